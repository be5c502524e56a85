"""A list as its page shows it, without the advertisements, menus and other lists around it."""

import re
from itertools import dropwhile, islice

from lxml import etree

from extraction.candidates import Survey, survey_page
from extraction.markup import DROPPED, Element, Line, absolute_url, picture_url, regions
from extraction.records import RankedList
from extraction.titles import phrases
from extraction.titles.defaults import default_vocabulary
from extraction.titles.vocabulary import Vocabulary

ADVERT = re.compile(r"(?<![a-z])(?:ads?|advert\w*|adsbygoogle|sponsor\w*|promo|share|sharing|social)(?![a-z])")
TOOLTIP = re.compile(r"tool-?tip|popover")
TRIGGER_REACH = 3  # wrappers between a tooltip and its trigger
CLUTTER = regions.FURNITURE & ~regions.FAQ | regions.FORM


def original_form(
    body: bytes,
    ranked_list: RankedList,
    *,
    url: str = "",
    content_type: str | None = None,
    vocabulary: Vocabulary | None = None,
) -> str:
    """The HTML of a list that `extract` found with the same arguments; "" for one that the page does not show.

    Links and pictures are absolute. It is still a stranger's HTML: sanitise it before showing it.
    """
    survey = survey_page(body, url, content_type, vocabulary or default_vocabulary())
    lines = survey.outline.lines[slice(*ranked_list.span)] if ranked_list.span else []
    if not lines:
        return ""
    holder, strays = _holder(lines, ranked_list)
    for element in [*strays, *_clutter(survey, holder, lines, len(ranked_list.items)), *_tooltips(holder)]:
        element.tag = DROPPED
    etree.strip_elements(holder, DROPPED, with_tail=False)
    _make_absolute(holder, survey.base)
    if holder.tag not in ("table", "ol", "ul", "dl"):
        holder.tag = "div"
    return etree.tostring(holder, method="html", encoding="unicode", with_tail=False)


def _holder(lines: list[Line], ranked_list: RankedList) -> tuple[Element, list[Element]]:
    """The smallest element that holds the list, and what else is in it."""
    first, last = lines[0].block.element, lines[-1].block.element
    if ranked_list.layout == "table":
        first, last = (next(row.iterancestors("table"), row) for row in (first, last))
    around_first, around_last = ([element, *element.iterancestors()] for element in (first, last))
    shared = set(around_last)
    place = next(place for place, element in enumerate(around_first) if element in shared)
    holder = around_first[place]
    before = [other for element in around_first[:place] for other in element.itersiblings(preceding=True)]
    after = [other for element in around_last[: around_last.index(holder)] for other in element.itersiblings()]
    # A picture has no line, so one beside the first or last line is kept unless text comes between.
    return holder, [*dropwhile(_has_no_text, before), *dropwhile(_has_no_text, after)]


def _has_no_text(element: Element) -> bool:
    return not any(text.strip() for text in element.itertext())


def _clutter(survey: Survey, holder: Element, lines: list[Line], items: int) -> list[Element]:
    usual = lines[0].block.regions
    found = [
        line.block.element
        for line in lines[1:]
        if (line.block.regions & ~usual & CLUTTER or _is_notice(line)) and not line.block.children
    ]
    own = set(lines[0].block.element.iterancestors()) | {lines[0].block.element}
    own_classes = {element.get("class") for element in own}
    for element in holder.iterdescendants():
        start, stop = survey.outline.extents.get(element, (0, 0))
        named = ADVERT.search(f"{element.get('class', '')} {element.get('id', '')}".lower())
        if (
            named
            and element not in own
            and element.get("class", "") not in own_classes
            and stop - start <= len(lines) / items
        ):
            found.append(element)
    return [element for element in found if element is not holder]


def _tooltips(holder: Element) -> list[Element]:
    """The bubbles that a stylesheet hides until the pointer comes. Their triggers bear the same word, and stay."""
    named = {element for element in holder.iterdescendants() if TOOLTIP.search(element.get("class", "").lower())}
    return [element for element in named if not named.isdisjoint(islice(element.iterancestors(), TRIGGER_REACH))]


def _is_notice(line: Line) -> bool:
    return phrases.ADVERT_NOTICE.is_all_of(line.text) or phrases.PAID.is_all_of(line.text)


def _make_absolute(holder: Element, base: str) -> None:
    etree.strip_tags(holder, "source", "noscript")
    previous = None
    for element in list(holder.iter("a", "img")):
        if element.tag == "a":
            element.set("href", absolute_url(element.get("href"), base) or "#")
            continue
        address, alt = picture_url(element, base), element.get("alt", "")
        element.attrib.clear()
        if address and address != previous:
            element.attrib.update({"src": address, "alt": alt})
        else:
            element.tag = DROPPED
        previous = address or previous
    etree.strip_elements(holder, DROPPED, with_tail=False)
