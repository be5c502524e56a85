"""Stored pages as sources: which copy stands, when its page is read again, and who may see what a search stored."""

import datetime
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.conf import settings
from django.utils import timezone

from topk.deadline import Deadline
from topk.fetching.urls import canonical, is_web_address
from topk.judging import Judge
from topk.library.bans import Bans
from topk.library.copies import StoredCopy
from topk.library.searched import remember
from topk.questions import Question
from topk.reading.gathering import Source, gather, judge_at_hand, pass_over_outclassed
from topk.reading.old_copies import Cause, warn_of_old_copy
from topk.reading.paging import wants_next_page
from topk.reading.triage import triage
from topk.search.results import SearchResults
from topk.search.searching import is_offline

AS_GOOD = 0.9  # of an earlier copy's score, which a later copy needs in order to stand
TEASER_SHARE = 0.5  # a page with no more than this share of the stored rows does not displace them


def read_sources(sources: Sequence[Source], judge: Judge, deadline: Deadline, refresh: bool) -> Iterator[Source]:
    """Yields each source once it is settled: from its stored copy if that will do, else from its page."""
    to_gather = [source for source in sources if not source.hit.stored]
    revisited: dict[int, tuple[Source, StoredCopy]] = {}  # by the id of the source that reads today's page
    for source in (source for source in sources if source.hit.stored):
        copy = _judge_copies(source, judge)
        if source.problem:
            warn_of_old_copy(source, copy, Cause.UNREAD, refresh, source.problem)
        elif _is_worth_reading_again(source, copy, judge, refresh):
            today = Source(replace(source.hit, stored=()), source.position, promise=source.promise)
            today.least_rows = len(copy.page.main.items) if copy.page.main else 0
            to_gather.append(today)
            revisited[id(today)] = source, copy
            continue
        elif refresh and not is_web_address(source.hit.url):
            warn_of_old_copy(source, copy, Cause.NO_ADDRESS, refresh)
        elif _is_old(copy) and is_offline() and is_web_address(source.hit.url):
            warn_of_old_copy(source, copy, Cause.OFFLINE, refresh)
        yield source
    for done in gather(to_gather, judge, deadline, refresh):
        yield _settle(*revisited[id(done)], done, judge, refresh) if id(done) in revisited else done
    pass_over_outclassed([source for source in to_gather if id(source) not in revisited])


def with_searched_pages(
    sources: list[Source], results: SearchResults, question: Question, judge: Judge, deadline: Deadline
) -> list[Source]:
    """Returns the sources, joined by the pages that earlier searches stored and that answer this question.

    Those reveal what was asked, so one that does not answer leaves no trace. They are tried only where today's
    search gave no answer or could not run, so they never change an answer that it gives.
    """
    if results.reached_out and any(source.accepted for source in sources):
        return sources
    known = {canonical(source.hit.url): source for source in sources}
    read = {canonical(url) for source in sources if source.page for url in (source.hit.url, source.page.url)}
    hits = [hit for hit in results.searched_before() if canonical(hit.url) not in read]
    bans = Bans()
    private = [
        source
        for source in triage(hits, question, judge)
        if not source.problem and not bans.covers_list_of(source.hit.stored[0].page)
    ]
    for source in private:
        failed = known.get(canonical(source.hit.url))
        source.position, source.problem = (failed.position, failed.problem) if failed else (len(sources), None)
    deque(read_sources(private, judge, deadline, question.refresh), maxlen=0)
    answering = {canonical(source.hit.url): source for source in private if source.accepted}
    return [*(answering.pop(canonical(source.hit.url), source) for source in sources), *answering.values()]


def store_fetched(sources: Sequence[Source]) -> None:
    """Puts the pages that were fetched into the library."""
    remember([(source.page, source.fetched_at) for source in sources if source.page and source.fetched_at])


def _judge_copies(source: Source, judge: Judge) -> StoredCopy:
    """Gives the source the newest copy that answers about as well as any, and returns that copy."""
    judged = [(copy, replace(source)) for copy in source.hit.stored]
    for copy, each in judged:
        judge_at_hand(each, judge, copy)
    scores = [each.accepted.score if each.accepted else 0 for _, each in judged]
    copy, chosen = next(pair for pair, score in zip(judged, scores, strict=True) if score >= AS_GOOD * max(scores))
    source.page, source.lists, source.problem = chosen.page, chosen.lists, chosen.problem
    return copy


def _is_old(copy: StoredCopy) -> bool:
    return timezone.now() - copy.fetched_at >= datetime.timedelta(seconds=settings.TOPK.page_ttl)


def _is_worth_reading_again(source: Source, copy: StoredCopy, judge: Judge, refresh: bool) -> bool:
    if not is_web_address(source.hit.url) or (is_offline() and not refresh):
        return False
    found_on_the_web = len(source.hit.providers) > 1
    if not found_on_the_web and all(judged.off_topic for judged in source.lists):
        return False
    goes_on = bool(copy.page.next_url) and wants_next_page(copy.page, source.lists, judge, pages_read=1)
    return refresh or goes_on or _is_old(copy)


def _settle(source: Source, copy: StoredCopy, today: Source, judge: Judge, refresh: bool) -> Source:
    """Returns the source with today's page in it, or with its copy and the reason for that."""
    if not today.page or (today.problem and _falls_short(today, source, judge)):
        warn_of_old_copy(source, copy, Cause.UNREAD, refresh, today.problem)
    elif copy.harvested and _falls_short(today, source, judge):
        warn_of_old_copy(source, copy, Cause.CHANGED, refresh)
    else:
        source.page, source.lists, source.problem = today.page, today.lists, today.problem
        source.fetched_at, source.pages_read = today.fetched_at, today.pages_read
    return source


def _falls_short(today: Source, stored: Source, judge: Judge) -> bool:
    """Returns whether the copy answers, while today's page does not or has only a teaser's worth of its rows."""
    if not stored.accepted or not today.accepted:
        return bool(stored.accepted)
    rows, rows_stored = len(today.accepted.items), len(stored.accepted.items)
    return rows <= TEASER_SHARE * rows_stored and rows < (judge.plan.window.k or rows_stored)
