"""A page from bytes to lists: survey it, rank its candidates, build the chosen ones."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from extraction.about import byline_date, common_words, data_date
from extraction.candidates import Survey, survey_page, survey_tree
from extraction.clock import time_limit
from extraction.embedded import embedded_lists, unwrap_held_back
from extraction.markup import read_document
from extraction.ranking import (
    SURE_ENOUGH,
    Models,
    Verdict,
    best_embedded,
    distinct,
    falls_short,
    ranked_list,
    rivals,
    shipped_models,
    sizes_wanted,
    verdicts_on,
)
from extraction.records import Page, RankedList
from extraction.thesis import Evidence, shipped_thesis
from extraction.titles.defaults import default_vocabulary
from extraction.titles.vocabulary import Vocabulary

SHELL_SIZE = 600  # characters; a page with scripts and no more text than this is drawn by them
SHELL_SIZE_WITH_NOTICE = 2000


def extract(
    body: bytes,
    *,
    url: str = "",
    content_type: str | None = None,
    vocabulary: Vocabulary | None = None,
    seconds: float | None = None,
) -> Page:
    """The lists of an HTML page. Raises PageError if `body` is empty, binary, past a limit or not read in `seconds`.

    `url` makes links absolute, and `content_type` is the HTTP header, for its charset.
    """
    vocabulary, models = vocabulary or default_vocabulary(), shipped_models()
    with time_limit(seconds), _collector_paused():
        page = read_page(survey_page(body, url, content_type, vocabulary), models, body, content_type)
        if seconds is not None:  # nothing may be left to do once the time is over
            page.finish()
        return page


def read_page(survey: Survey, models: Models, body: bytes, content_type: str | None = None) -> Page:
    """The surveyed page of `body`. Its other lists, keywords and `list_chance` are worked out when they are read."""
    verdicts = verdicts_on(survey, models)
    date = survey.date or byline_date(survey.outline.lines, survey.traits.heading_line)

    def dated(ranked: RankedList) -> RankedList:
        as_of = data_date(ranked, survey.outline.lines, survey.traits.heading_line, is_dated=date is not None)
        return replace(ranked, as_of=as_of)

    shown = _main_list(survey, verdicts, models)
    undrawn = _undrawn_list(survey, shown, models, body, content_type)
    main, doubtful = (undrawn, None) if undrawn and undrawn.confidence >= SURE_ENOUGH else (shown, undrawn)

    def others() -> tuple[RankedList, ...]:
        lists = [ranked_list(survey, verdict, models.namer) for verdict in distinct(verdicts)[bool(shown) :]]
        return tuple(sorted(map(dated, filter(None, (*lists, doubtful))), key=lambda each: -each.confidence))

    page = Page(
        url=survey.url,
        title=survey.subject.title,
        parse=survey.subject.parse,
        heading=survey.subject.heading,
        description=survey.metadata.description,
        date=date,
        publisher=survey.publisher,
        main=main and dated(main),
        rivals=rivals(verdicts),
        related=survey.related,
        next_url=survey.next_url,
        needs_javascript=main is None and _is_shell(survey),
    )
    page.defer(others=others, keywords=lambda: common_words(survey.outline), list_chance=lambda: _list_chance(survey))
    return page


def _main_list(survey: Survey, verdicts: Sequence[Verdict], models: Models) -> RankedList | None:
    is_sure = verdicts and verdicts[0].confidence >= SURE_ENOUGH
    return ranked_list(survey, verdicts[0], models.namer) if is_sure else None


def _undrawn_list(
    survey: Survey, shown: RankedList | None, models: Models, body: bytes, content_type: str | None
) -> RankedList | None:
    """The list that the page's scripts would draw, if it needs one. Cleaning drops scripts, so it is parsed again."""
    if not falls_short(survey, shown, body):
        return None
    root = read_document(body, content_type, comments=True)
    found = best_embedded(survey, shown, embedded_lists(root, survey.base, sizes_wanted(survey, shown)))
    if (found and found.confidence >= SURE_ENOUGH) or not (survey.metadata.scripts and unwrap_held_back(root)):
        return found
    unwrapped = survey_tree(root, survey.url, survey.subject.vocabulary)
    whole = _main_list(unwrapped, verdicts_on(unwrapped, models), models)
    is_longer = whole and len(whole.items) > (len(shown.items) if shown else 0)
    return replace(whole, span=None) if whole and is_longer else found


def _list_chance(survey: Survey) -> float:
    evidence = Evidence(survey.root, survey.outline, survey.subject, survey.metadata.description)
    return shipped_thesis().list_chance(evidence)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses Python's cycle collector.

    A page makes thousands of objects that die with it. Searching them for cycles took an eighth of the time.
    """
    # Only a thread that finds the collector running touches it, so it always ends up as it was.
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _is_shell(survey: Survey) -> bool:
    limit = SHELL_SIZE_WITH_NOTICE if survey.metadata.asks_for_javascript else SHELL_SIZE
    return survey.metadata.scripts > 0 and survey.content_size < limit
