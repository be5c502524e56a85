"""The fallback for a page whose markup holds less than it promises: the lists that it leaves to its scripts."""

import json
from collections.abc import Container, Iterable
from dataclasses import replace

from extraction.candidates import Survey
from extraction.limits import MAX_ELEMENTS
from extraction.ranking.order import order_of
from extraction.records import RankedList

SHORT_PAGE, BARE_PAGE = 2000, 600  # characters; beside more text, an uncounted array is rarely the page's subject
NAMES_COMPARED = 3
# Too few labelled pages have such a list to learn these from. Only the last is under the bar for a main list.
COUNTED, ALONE, DOUBTFUL = 0.85, 0.6, 0.2


def falls_short(survey: Survey, shown: RankedList | None, body: bytes) -> bool:
    """Whether the markup seems to hold less than the page's list. `shown` is the main list found in it."""
    if counts := survey.subject.counts:
        return shown is None or len(shown.items) < min(counts)
    is_short = survey.content_size < SHORT_PAGE
    return is_short if shown is None else (is_short or shown.numbered) and _is_in_data(shown, body)


def sizes_wanted(survey: Survey, shown: RankedList | None) -> Container[int]:
    """The lengths of the arrays that are worth reading."""
    counts = survey.subject.counts
    if shown:
        return range(len(shown.items) + 1, max(counts, default=MAX_ELEMENTS) + 1)
    signs = survey.features
    promises = (signs["promised"] or signs["title_list"]) and not (signs["title_guide"] or signs["declares_thread"])
    return counts or (range(MAX_ELEMENTS) if promises else ())


def _is_in_data(shown: RankedList, body: bytes) -> bool:
    """A quick sign that a script holds the list too, and perhaps more of it: the first name is a JSON value."""
    name = json.dumps(shown.items[0].name)[1:-1].encode()
    return any(opening + name in body for opening in (b':"', b': "', b':\\"'))


def best_embedded(survey: Survey, shown: RankedList | None, found: Iterable[RankedList]) -> RankedList | None:
    """The embedded list that is likeliest to be the page's, with its confidence. `shown` is the main list so far."""
    scored = (replace(each, confidence=_confidence(survey, shown, each)) for each in found)
    best = max(scored, key=lambda each: (each.confidence, each.numbered, len(each.items)), default=None)
    if best is None or not best.confidence:
        return None
    order, sorted_by = order_of(best, survey)
    return replace(best, title=survey.subject.heading or survey.subject.title, order=order, sorted_by=sorted_by)


def _confidence(survey: Survey, shown: RankedList | None, embedded: RankedList) -> float:
    if shown:
        return shown.confidence if _opens_with(embedded, shown) else 0.0
    if _is_menu(embedded):
        return 0.0
    if survey.subject.counts:
        return COUNTED
    return ALONE if embedded.numbered or survey.content_size < BARE_PAGE else DOUBTFUL


def _is_menu(embedded: RankedList) -> bool:
    """Links and nothing more."""
    bare = (item.url and not (item.attributes or item.image or item.description) for item in embedded.items)
    return not embedded.numbered and all(bare)


def _opens_with(embedded: RankedList, shown: RankedList) -> bool:
    pairs = zip(shown.items[:NAMES_COMPARED], embedded.items, strict=False)
    return all(ours.name.casefold() in theirs.name.casefold() for ours, theirs in pairs)
