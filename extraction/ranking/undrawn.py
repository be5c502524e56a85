"""The fallback for a page whose markup holds less than it promises: the lists that it leaves to its scripts."""

import json
from collections.abc import Iterable
from dataclasses import replace

from extraction.candidates.survey import Survey
from extraction.ranking.order import order_of
from extraction.records import RankedList

THIN_PAGE = 600  # characters; beside more text than this, an uncounted array is rarely the page's subject
NAMES_COMPARED = 3
# Too few labelled pages have such a list to learn these from. Only the last is under the bar for a main list.
COUNTED, ALONE, DOUBTFUL = 0.85, 0.6, 0.2


def falls_short(survey: Survey, main: RankedList | None) -> bool:
    """Whether the page promises a list and shows none, or fewer items than it counts."""
    counts = survey.subject.counts
    if main is None:
        return not survey.features["unpromised"] or survey.content_size < THIN_PAGE
    return bool(counts) and len(main.items) < min(counts)


def is_in_data(body: bytes, main: RankedList) -> bool:
    """A quick sign that a script holds the list too, and perhaps more of it: the first name is a JSON value."""
    name = json.dumps(main.items[0].name)[1:-1].encode()
    return any(opening + name in body for opening in (b':"', b': "', b':\\"'))


def best_embedded(survey: Survey, shown: RankedList | None, found: Iterable[RankedList]) -> RankedList | None:
    """The embedded list that is likeliest to be the page's, with its confidence. `shown` is the main list so far."""
    weighed = (replace(each, confidence=_confidence(survey, shown, each)) for each in found)
    best = max(weighed, key=lambda each: (each.confidence, each.numbered, len(each.items)), default=None)
    if best is None or not best.confidence:
        return None
    order, sorted_by = order_of(best, survey)
    return replace(best, title=survey.subject.heading or survey.subject.title, order=order, sorted_by=sorted_by)


def _confidence(survey: Survey, shown: RankedList | None, embedded: RankedList) -> float:
    counts, size, is_thin = survey.subject.counts, len(embedded.items), survey.content_size < THIN_PAGE
    if shown:
        is_cut_off = bool(counts) or embedded.numbered or shown.numbered or is_thin
        has_room = len(shown.items) < size <= max(counts, default=size)
        return shown.confidence if is_cut_off and has_room and _opens_with(embedded, shown) else 0.0
    if _is_menu(embedded):
        return 0.0
    if counts:
        return COUNTED if size in counts else DOUBTFUL * embedded.numbered
    signs = survey.features
    promises = (signs["promised"] or signs["title_list"]) and not (signs["title_guide"] or signs["declares_thread"])
    return 0.0 if not promises else ALONE if is_thin else DOUBTFUL * embedded.numbered


def _is_menu(embedded: RankedList) -> bool:
    """Links and nothing more."""
    bare = (item.url and not (item.attributes or item.image or item.description) for item in embedded.items)
    return not embedded.numbered and all(bare)


def _opens_with(embedded: RankedList, shown: RankedList) -> bool:
    pairs = zip(shown.items[:NAMES_COMPARED], embedded.items, strict=False)
    return all(ours.name.casefold() in theirs.name.casefold() for ours, theirs in pairs)
