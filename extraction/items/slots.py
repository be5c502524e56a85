"""Facts with no label that stand in the same place in most items: a town, a date, a rating, a maker, tags."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate

from extraction.clock import check_time
from extraction.language import pattern
from extraction.markup import Line
from extraction.titles.addresses import read_places
from extraction.titles.words import split_words
from extraction.values import YEAR, read_month

_LINES_READ = 12  # of one item
_ITEMS_SAMPLED = 20
_LONGEST_FACT, _LONGEST_RUN = 80, 30  # characters
_FILLED_SHARE, _RECOGNISED_SHARE = 0.6, 0.7
_FEWEST_ITEMS = 3
_LONGEST_TAG = 3  # words
_FEWEST_TAGS = 3
_USES_A_TAG = 2  # on average; texts that do not recur are no tags
_EVERYWHERE = 0.9  # a text that this share of the items have is a heading or a button

_GRADE = r"\d{1,2}(?:\.\d{1,2})?"
_RATING = re.compile(  # a bare "2/5" may number a slide
    rf"(?<![\d.,/])(?P<grade>{_GRADE})(?: out of |(?<=\.\d) ?/ ?)(?P<scale>5|10)(?![\d/])"
    r"|^(?P<bare>[0-5]\.\d) [A-Z][a-z]+$"
)
_TAG = re.compile(r"[^\W\d_][^\d:]*[^\W\d_]")
_REVIEWS = re.compile(r"(\d[\d,]*) (?:reviews|ratings)\b|\bstars \(?(\d[\d,]*)\)?$")
_MAKER = re.compile(rf"{pattern('items/made_by')} by (?P<maker>[A-Z\d][^.:;]*)", re.IGNORECASE)

Attributes = dict[str, str]


def with_slot_facts(
    attributes: Sequence[Attributes], remarks: Sequence[str], items: Sequence[Sequence[Line]]
) -> list[Attributes]:
    """Returns the attributes with the facts in the rest of each name's line and in the item's first lines."""
    facts = [dict(row) for row in attributes]
    items = [
        [line for line in lines[:_LINES_READ] if not _is_known(line, row)]
        for lines, row in zip(items, facts, strict=True)
    ]
    slots, labels = _slots(remarks, items), {label.lower() for row in facts for label in row}
    for label, read in _READERS.items():
        if label.lower() in labels or not (slot := next((each for each in slots if _is_read_by(read, each)), None)):
            continue
        for place, lines in enumerate(items):
            # A badge may push a fact down a line. The gazetteer lacks small towns, but their slot says what they are.
            texts = (slot.get(place, ""), *(line.text for line in lines if len(line.text) <= _LONGEST_FACT))
            if fact := next(
                filter(None, map(read, filter(None, texts))), texts[0] if read in (_place, _runtime) else ""
            ):
                facts[place][label] = fact
    return [
        row | {"Tags": tags} if tags and "tags" not in labels else row
        for row, tags in zip(facts, _tags(items, facts), strict=True)
    ]


def _is_known(line: Line, row: Attributes) -> bool:
    return line.is_data_row or line.text.rstrip(":") in row or line.text in row.values()


def _slots(remarks: Sequence[str], items: Sequence[Sequence[Line]]) -> list[dict[int, str]]:
    """Each slot's texts by item. A slot is the Nth short line on one tag path."""
    slots: dict[Hashable, dict[int, str]] = defaultdict(dict)
    for place, (remark, lines) in enumerate(zip(remarks, items, strict=True)):
        check_time()
        seen: Counter[Hashable] = Counter()
        for path, text in (("", remark), *((line.block.path, text) for line in lines for text in _texts(line))):
            if 0 < len(text) <= _LONGEST_FACT and ": " not in text:
                seen[path] += 1
                slots[path, seen[path]][place] = text
    least = max(_FEWEST_ITEMS, _FILLED_SHARE * len(items))
    return [texts for texts in slots.values() if len(texts) >= least and len(set(texts.values())) > 1]


def _texts(line: Line) -> list[str]:
    """The line, or its parts where only a style sheet sets them apart: "1994", "2h 22m", "R"."""
    parts = [piece.text.strip() for piece in line.pieces] if len(line.text) <= _LONGEST_RUN else []
    return parts if len(parts) > 1 and _year(parts[0]) else [line.text]


def _is_read_by(read: Callable[[str], str], texts: dict[int, str]) -> bool:
    sample = list(texts.values())[:_ITEMS_SAMPLED]
    allowed_misses = (1 - _RECOGNISED_SHARE) * len(sample)
    misses = accumulate(not read(text) for text in sample)
    return all(count <= allowed_misses for count in misses)


def _place(text: str) -> str:
    is_short = text[0].isupper() and all(len(part.split()) <= _LONGEST_TAG for part in text.split(","))
    return text if is_short and (places := read_places(text)) and all(places) else ""


def _date(text: str) -> str:
    words = split_words(text)
    others = [word for word in words if not word[0].isdigit()]
    return text if 0 < len(others) < len(words) and all(read_month(word, "en") for word in others) else ""


def _rating(text: str) -> str:
    found = _RATING.search(text)
    return (found["bare"] or f"{found['grade']}/{found['scale']}") if found else ""


def _reviews(text: str) -> str:
    found = _REVIEWS.search(text)
    return (found[1] or found[2]) if found else ""


def _maker(text: str) -> str:
    found = _MAKER.fullmatch(text)
    return found["maker"] if found else ""


def _year(text: str) -> str:
    return text if re.fullmatch(YEAR, text) else ""


def _runtime(text: str) -> str:
    return text if re.fullmatch(r"\d{1,2}h(?: \d{1,2}m)?|\d{1,3} ?min", text) else ""


_READERS = {
    "Location": _place,
    "Date": _date,
    "Year": _year,
    "Runtime": _runtime,
    "Rating": _rating,
    "Reviews": _reviews,
    "By": _maker,
}


def _tags(items: Sequence[Sequence[Line]], facts: Sequence[Attributes]) -> list[str]:
    """The short plain texts that recur among the items, on the tag path that has most of them."""
    by_path: dict[Hashable, list[list[str]]] = defaultdict(lambda: [[] for _ in items])
    for place, lines in enumerate(items):
        for line in lines:
            if _is_tag(line) and line.text not in facts[place].values():
                by_path[line.block.path][place].append(line.text)
    found = []
    for rows in by_path.values():
        uses = Counter(tag for row in rows for tag in set(row))
        telling = {tag for tag, count in uses.items() if count < _EVERYWHERE * len(items)}
        is_filled = sum(not telling.isdisjoint(row) for row in rows) >= max(_FEWEST_ITEMS, _FILLED_SHARE * len(items))
        if (
            is_filled
            and len(telling) >= _FEWEST_TAGS
            and sum(uses[tag] for tag in telling) >= _USES_A_TAG * len(telling)
        ):
            found.append(rows)
    return ["; ".join(dict.fromkeys(tag for rows in found for tag in rows[place])) for place in range(len(items))]


def _is_tag(line: Line) -> bool:
    is_plain = line.link is None and not line.block.level and line.block.element.tag not in ("td", "th", "tr")
    return is_plain and len(line.text.split()) <= _LONGEST_TAG and bool(_TAG.fullmatch(line.text))
