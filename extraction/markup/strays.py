"""Records that stand among a list's items and look like them, but are none: paid entries and a carousel's copies."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from extraction.clock import check_time
from extraction.language import ANY, words
from extraction.markup.index import TreeIndex
from extraction.markup.numbering import split_number
from extraction.markup.text import Element, squeeze, visible_text

PAID, NOTICES = words("items/sponsored", ANY), words("lists/advert_notices", ANY)
LABELS = PAID | NOTICES
LONGEST_LABEL = 60  # characters, with the white space around it
LABEL_MARKS = " \t\r\n\xa0:·•|()[]*"
PAID_CLASS = re.compile(r"(?<![a-z])(?<!no-)(?<!not-)(?<!non-)(?<!tag-)(?<!category-)(?:sponsored|promoted)(?![a-z])")
COPY_CLASS = re.compile(r"(?<![a-z])(?:cloned?|duplicate)(?![\w-])")
CLASS_WORDS = ("sponsored", "promoted", "clone", "duplicate")  # quicker to look for than the two patterns
LABEL_DEPTH = 6  # elements between a record and its label
SIBLINGS_COMPARED = 4  # on each side
FEWEST_ALIKE = 2
ELEMENTS_COMPARED = 40
LABEL_WITHIN = 100  # characters from a record's start; a label further down belongs to an advertisement inside it


def stray_records(index: TreeIndex) -> list[Element]:
    labels: list[Element] = []
    copies: list[Element] = []
    named = index.class_contains(*CLASS_WORDS)
    for element in index.root.iter():
        if element in named and (kind := _named_as(element.get("class", ""))):
            (copies if kind is COPY_CLASS else labels).append(element)
        elif (text := element.text) and len(text) <= LONGEST_LABEL and text.strip(LABEL_MARKS).lower() in LABELS:
            labels.append(element)
    paid = (record for record in map(_paid_record, labels) if record is not None)
    return [*paid, *_with_an_original(copies)]


def _named_as(classes: str) -> re.Pattern[str] | None:
    lower = classes.lower()
    if any(map(lower.__contains__, CLASS_WORDS)):
        return next((kind for kind in (COPY_CLASS, PAID_CLASS) if kind.search(lower)), None)
    return None


def _bare(text: str) -> str:
    return text.strip(LABEL_MARKS).lower()


def _with_an_original(copies: list[Element]) -> Iterator[Element]:
    by_parent = defaultdict(set)
    for copy in copies:
        by_parent[copy.getparent()].add(copy)
    for parent, own in by_parent.items():
        check_time()
        originals = {visible_text(child) for child in (() if parent is None else parent) if child not in own}
        yield from (copy for copy in own if visible_text(copy) in originals)


def _paid_record(label: Element) -> Element | None:
    """The record that the label sets apart from its unlabelled siblings, if any."""
    check_time()
    for record in (label, *islice(label.iterancestors(), LABEL_DEPTH)):
        if record.tag not in ("td", "th") and len(record) and len(others := _unlabelled_like(record)) >= FEWEST_ALIKE:
            return record if _is_set_apart(record, label, others) else None
    return None


def _unlabelled_like(record: Element) -> list[Element]:
    """The siblings nearby that are built of much the same elements."""
    own = set(_looks(record))
    near = (each for back in (True, False) for each in islice(record.itersiblings(preceding=back), SIBLINGS_COMPARED))
    return [
        sibling
        for sibling in near
        if sibling.tag == record.tag
        and 2 * len(own & (looks := set(_looks(sibling)))) > len(looks)
        and not any(_named_as(each.get("class", "")) or _bare(each.text or "") in PAID for each in _start(sibling))
    ]


def _is_set_apart(record: Element, label: Element, others: list[Element]) -> bool:
    if _is_numbered(record):  # the page ranks it: "Promoted" is what became of a football club
        return False
    if record.tag == "tr" and record.getprevious() is None and label.getprevious() is not None:
        return False  # a header row, with a column for each team's sponsor
    if all(map(_is_numbered, others)) or label is record:
        return True
    text, look = _bare(label.text or ""), (label.tag, label.get("class"))
    # Where the others have an element of the same look, the label is a value: AD is Andorra's code.
    is_extra = all(_looks(record).count(look) > _looks(other).count(look) for other in others)
    if record.get("class") not in {other.get("class") for other in others}:
        return is_extra or text in PAID
    stands_early = text in _opening(record).lower()
    return is_extra and stands_early and text not in NOTICES


def _is_numbered(record: Element) -> bool:
    return split_number(_opening(record))[0] is not None


def _opening(record: Element) -> str:
    return squeeze(" ".join(map(str, islice(record.itertext(), ELEMENTS_COMPARED))))[:LABEL_WITHIN]


def _start(record: Element) -> Iterator[Element]:
    return islice(record.iter(), ELEMENTS_COMPARED)


def _looks(record: Element) -> list[tuple[object, str | None]]:
    return [(element.tag, element.get("class")) for element in _start(record) if element is not record]
