"""Where rankings come from: the one part of this room that asks for answers."""

import datetime
from collections.abc import Iterator
from http import HTTPStatus

from django.conf import settings
from django.utils import timezone

from extraction.records import PageError
from topk.answers.answer import Answer
from topk.answers.asking import answer, answer_from_page
from topk.deadline import Deadline
from topk.fetching.urls import canonical, pasted_address
from topk.library.lookup import dated_copies
from topk.questions import Question
from topk.reading.addresses import NotFetched, read_address
from topk.watching.problems import Code, WatchError
from topk.watching.ranking import Ranking


def find_source(query: str) -> tuple[str, str]:
    """The query's plan as JSON, and the address of the page that answers it."""
    first, _, words = query.partition(" ")
    if url := pasted_address(first):
        return words, url
    found = answer(Question(query))
    if not found.winner:
        raise WatchError(Code.NO_LIST, f"There is nothing to watch. {found.reason}")
    return query, found.winner.page.url


def read_ranking(plan: str, url: str, last: Ranking | None = None) -> Ranking:
    """What the page gives for the plan now, past every cache."""
    try:
        page = read_address(url, Deadline(settings.TOPK.deadline), refresh=True)
    except NotFetched as error:
        if error.failed.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise WatchError(Code.GONE, f"The source is gone: {error.failed.reason}.") from error
        raise WatchError(Code.UNREACHABLE, str(error)) from error
    except PageError as error:
        raise WatchError(Code.NO_LIST, str(error)) from error
    found = answer_from_page(page, plan)
    if not (ranking := _ranking(found, url, timezone.now())):
        raise WatchError(Code.NO_LIST, f"The source has no list that answers this. {found.reason}")
    return ranking


def other_source(query: str, last: Ranking) -> str:
    """The address of another page that answers the query, or ""."""
    found = answer(Question(query, refresh=True))
    urls = (weighed.page.url for weighed in found.lists if not weighed.rejection and not found.from_samples)
    return next((url for url in urls if canonical(url) != canonical(last.url)), "")


def archived_rankings(url: str) -> Iterator[Ranking]:
    """The main list of each copy of a page that the library holds, oldest first."""
    for fetched_at, page in dated_copies(url):
        if ranking := _ranking(answer_from_page(page), url, fetched_at):
            yield ranking


def _ranking(found: Answer, url: str, taken_at: datetime.datetime) -> Ranking | None:
    if not (winner := found.winner):
        return None
    return Ranking(
        taken_at=taken_at,
        url=url,
        title=winner.page.title,
        items=found.items,
        source_rows=len(winner.extracted.items),
        measure=winner.measure,
        name_column=winner.extracted.name_column,
        as_of=winner.page.date,
        ends_early=bool(winner.page.next_url),
    )
