"""Where rankings come from: the one part of this room that asks for answers."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from http import HTTPStatus

from django.conf import settings
from django.utils import timezone

from extraction.records import Item, Page, PageError
from topk.answers.answer import Answer
from topk.answers.asking import answer, answer_from_page
from topk.deadline import Deadline
from topk.fetching.urls import address_and_question, canonical, is_web_address
from topk.judging import Judge, Judgement
from topk.library.lookup import dated_copies
from topk.public.table import SAMPLE_NOTE
from topk.questions import MAX_K, MAX_QUERY_LENGTH, Plan, Question
from topk.reading.addresses import NotFetched, read_address
from topk.samples import sample_page
from topk.watching.matching import earlier_places
from topk.watching.problems import Code, WatchError
from topk.watching.ranking import Ranking
from vocab.snapshot import current_vocabulary


def first_ranking(query: str, strict: bool) -> tuple[Plan | None, Ranking]:
    """The query's plan, which an address alone does not have, and what its source gives now."""
    url, about = address_and_question(query)
    found = answer_from_page(_fresh_page(url), about) if url else answer(Question(query, strict))
    if not found.winner:
        raise WatchError(Code.NO_LIST, f"There is nothing to watch. {found.reason}")
    if url:
        return found.plan, _ranking(found, found.winner, url, timezone.now())
    # The answer may be cached, or draw on several pages. The first check must compare like with like.
    return found.plan, read_ranking(query, found.plan, found.winner.page.url, found.items)


def read_ranking(query: str, plan: Plan | None, url: str, known: Sequence[Item]) -> Ranking:
    """What the page gives for the plan now. The `known` rows tell which of its lists is meant."""
    page = _fresh_page(url)
    found = (
        _as_in_a_search(page, plan)
        if plan and not address_and_question(query)[0]
        else answer_from_page(page, plan or "")
    )
    if not (winner := found.winner):
        reason = next((each.rejection for each in found.lists if each.rejection), "the page has no list")
        raise WatchError(Code.NO_LIST, f"The source does not answer this: {reason}.")
    # The judge's choice stands while it has most of the rows: a page may keep last year's table below the new one.
    if 2 * _shared(found, winner, known) <= len(known):
        accepted = (each for each in found.lists if not each.refusal)
        winner = max((winner, *accepted), key=lambda each: _shared(found, each, known))
    return _ranking(found, winner, url, timezone.now())


def other_source(query: str, plan: Plan | None, last: Ranking) -> str:
    """The address of the best other page that answers the query and has some of the last rows, or ""."""
    if address_and_question(query)[0]:  # its question, if any, need not name the subject
        query, plan = last.title[:MAX_QUERY_LENGTH], None
    found = answer(Question(query, refresh=True, plan=plan))
    alike = (each for each in found.lists if not each.refusal and _shared(found, each, last.items))
    urls = (each.page.url for each in alike if not found.from_samples and is_web_address(each.page.url))
    return next((url for url in urls if canonical(url) != canonical(last.url)), "")


def archived_rankings(url: str) -> Iterator[Ranking]:
    """The main list of each copy of a page that the library holds, oldest first. One copy is no history."""
    copies = dated_copies(url)
    for fetched_at, page in copies if len(copies) > 1 else ():
        if winner := (found := answer_from_page(page)).winner:
            yield _ranking(found, winner, url, fetched_at)


def _fresh_page(url: str) -> Page:
    try:
        return read_address(url, Deadline(settings.TOPK.deadline), refresh=True)
    except NotFetched as error:
        if error.failed.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise WatchError(Code.GONE, f"The source is gone: {error.failed.reason}.") from error
        raise WatchError(Code.UNREACHABLE, str(error)) from error
    except PageError as error:
        raise WatchError(Code.NO_LIST, str(error)) from error


def _as_in_a_search(page: Page, plan: Plan) -> Answer:
    """Returns the page's answer as a search would judge it, which is stricter than for a pasted page."""
    lists = tuple(Judge(plan, current_vocabulary()).lists_of(page))
    return Answer(plan.text, plan.parse, plan, next((each for each in lists if not each.refusal), None), lists)


def _shared(found: Answer, judged: Judgement, known: Sequence[Item]) -> int:
    return len(earlier_places(known[:MAX_K], judged.items[: found.query.k or MAX_K]))


def _ranking(found: Answer, judged: Judgement, url: str, taken_at: datetime.datetime) -> Ranking:
    page, extracted, items = judged.page, judged.extracted, replace(found, winner=judged).items
    notes = [warning.text for warning in judged.warnings]
    notes += [f"{SAMPLE_NOTE}."] if sample_page(url) else []
    notes += [f"Only the first {MAX_K:,} rows are followed."] if len(items) > MAX_K else []
    return Ranking(
        taken_at=taken_at,
        url=url,
        title=page.title,
        items=items[:MAX_K],
        source_rows=len(extracted.items),
        measure=judged.measure,
        name_column=extracted.name_column,
        tag_path=extracted.tag_path,
        as_of=page.as_of(extracted),
        derivation=judged.derivation,
        ends_early=bool(page.next_url),
        notes=tuple(notes),
    )
