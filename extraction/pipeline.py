"""A page from bytes to lists: survey it, rank its candidates, build the chosen ones."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from extraction.about.data_dates import byline_date, data_date
from extraction.about.keywords import keywords
from extraction.candidates.survey import Survey, survey_page, survey_tree
from extraction.clock import time_limit
from extraction.embedded import embedded_lists, unwrap_held_back
from extraction.markup.document import read_document
from extraction.ranking.lists import distinct, ranked_list, rivals
from extraction.ranking.models import Models, shipped_models
from extraction.ranking.undrawn import best_embedded, falls_short, is_in_data
from extraction.ranking.verdicts import SURE_ENOUGH, weigh
from extraction.records import Page
from extraction.thesis.model import Evidence, shipped_thesis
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
        survey = survey_page(body, url, content_type, vocabulary)
        return with_undrawn(read_page(survey, models), survey, body, content_type, models)


def read_page(survey: Survey, models: Models) -> Page:
    verdicts = weigh(survey, models)
    lines, heading = survey.outline.lines, survey.traits.heading_line
    date = survey.date or byline_date(lines, heading)
    lists = [ranked_list(survey, verdict, models.namer) for verdict in distinct(verdicts)]
    lists = [replace(each, as_of=data_date(each, lines, heading, is_dated=date is not None)) for each in lists]
    main = lists.pop(0) if lists and lists[0].confidence >= SURE_ENOUGH else None
    return Page(
        url=survey.url,
        title=survey.subject.title,
        parse=survey.subject.parse,
        heading=survey.subject.heading,
        description=survey.metadata.description,
        date=date,
        publisher=survey.publisher,
        main=main,
        others=tuple(lists),
        rivals=rivals(verdicts),
        related=survey.related,
        next_url=survey.next_url,
        needs_javascript=main is None and _is_shell(survey),
        keywords=keywords(survey.outline),
        list_chance=shipped_thesis().list_chance(
            Evidence(survey.root, survey.outline, survey.subject, survey.metadata.description)
        ),
    )


def with_undrawn(page: Page, survey: Survey, body: bytes, content_type: str | None, models: Models) -> Page:
    """The page with the list that its scripts would draw, if it needs one and has one. It is parsed again for that."""
    shown, is_short = page.main, falls_short(survey, page.main)
    if not is_short and not (shown and not survey.subject.counts and is_in_data(body, shown)):
        return page
    root = read_document(body, content_type, comments=True)
    found = best_embedded(survey, shown, embedded_lists(root, survey.base))
    if (
        is_short
        and not (found and found.confidence >= SURE_ENOUGH)
        and survey.metadata.scripts
        and unwrap_held_back(root)
    ):
        whole = read_page(survey_tree(root, survey.url, survey.subject.vocabulary), models).main
        if whole and len(whole.items) > (len(shown.items) if shown else 0):
            found = replace(whole, span=None)
    if found is None:
        return page
    if found.confidence < SURE_ENOUGH:
        return replace(page, others=tuple(sorted((*page.others, found), key=lambda each: -each.confidence)))
    return replace(page, main=found, needs_javascript=False)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A page makes thousands of objects that die with it. Searching them for cycles took an eighth of the time."""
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
