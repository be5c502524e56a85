"""A page from bytes to lists: survey it, rank its candidates, build the chosen ones."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from extraction.about.data_dates import byline_date, data_date
from extraction.about.keywords import keywords
from extraction.candidates.survey import Survey, survey_page
from extraction.clock import time_limit
from extraction.ranking.lists import distinct, ranked_list, rivals
from extraction.ranking.models import Models, shipped_models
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
        return read_page(survey_page(body, url, content_type, vocabulary), models)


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
