"""The main job: search, read, weigh, choose. Start here to follow a query."""

import datetime
import hashlib
import time
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from django.conf import settings
from django.core.cache import cache

from extraction import VERSION
from extraction.records import Page
from extraction.titles.criteria import meaning_of
from topk.answers.answer import Answer, Progress, WeighedList
from topk.answers.choosing import ADD_A_WEB_SEARCH, choose, distinct, what_to_try, why_no_result
from topk.answers.intent import Intent
from topk.answers.question import Question
from topk.answers.spelling import corrected
from topk.answers.weighing import as_it_stands, weigh_page
from topk.deadline import Deadline
from topk.fetching.urls import site_of
from topk.library.lookup import related_lists
from topk.library.moderation import revision
from topk.library.store import remember
from topk.reading.gathering import Source, gather
from topk.reading.stored import read_sources, with_searched_pages
from topk.reading.triage import triage
from topk.search.results import Hit, SearchResults
from topk.search.samples import sample_hits
from topk.search.searching import provider_names, search
from topk.writes import optional_write
from vocab.snapshot import current_vocabulary, note_unknown_criterion

CACHE_FORMAT = 1  # raise it when `Answer` changes shape
_TROUBLED_TTL = 60  # seconds; a provider that was down or a page that failed may soon be back
_RELATED_LISTS = 3


def answer(question: Question) -> Answer:
    final = cached_answer(question) or deque(fresh_answer(question), maxlen=1)[0]
    assert isinstance(final, Answer)
    return final


def cached_answer(question: Question) -> Answer | None:
    clock = Deadline(0)
    found = None if question.refresh else cache.get(cache_key(question))
    return found and replace(found, cached=True, elapsed_ms=_ms(clock.elapsed))


def fresh_answer(question: Question) -> Iterator[Progress | Answer]:
    """The steps as they happen, then the answer."""
    deadline = Deadline(settings.TOPK.deadline)
    key = cache_key(question)  # taken first: an edit made while this runs must not adopt its answer
    laps = _Laps()
    intent = Intent.of(question.words, current_vocabulary(), question.strict)
    laps.end("parse")

    yield Progress(f"Searching {', '.join(provider_names())}")
    site = question.only_sites[0] if len(question.only_sites) == 1 else None
    results = search(question.words, intent.parse, intent.vocabulary, deadline, site)
    for report in results.reports:
        if report.problem:
            yield Progress(f"{report.name} is down: {report.problem}", failed=True)
    laps.end("search")

    sources = yield from _read(results.hits, question, intent, deadline)
    sources = with_searched_pages(sources, results, question, intent, deadline)
    laps.end("fetch and extract")

    found = replace(choose(question.text, sources, intent), providers=results.reports)
    found = _with_library_lists(found, found.winner) if found.winner else _without_winner(found, results, intent)
    if not found.winner and (sample := _from_samples(question, intent)):
        reason = found.reason if results.reports else "Only the samples are switched on."
        links = found.links + sample.links
        found = replace(sample, links=links, providers=results.reports, from_samples=True, reason=reason)
        found = replace(found, advice=() if results.web_search_works else (ADD_A_WEB_SEARCH,))
    laps.end("choose")

    _learn(sources, intent)
    laps.end("store")
    found = replace(found, timings=laps.times, elapsed_ms=_ms(deadline.elapsed))
    if results.storable:
        cache.set(key, found, _time_to_keep(found, sources))
    yield found


def answer_from_page(page: Page, text: str = "") -> Answer:
    """The list of one page, pasted or uploaded: its main list, or the one that answers `text`. Nothing is stored."""
    source = Source(Hit(page.url, page.title), 0, page=page)
    if text:
        intent = Intent.of(Question(text).words, current_vocabulary())
        source.lists = weigh_page(page, intent)
        found = choose(text, [source], intent)
        return found if found.winner else replace(found, reason=why_no_result(found))
    lists = tuple(as_it_stands(page, ranked) for ranked in page.lists)
    found = Answer(page.title, replace(page.parse, k=None), lists=lists, suggested=page.related)
    if page.main:
        return replace(found, winner=lists[0])
    return replace(found, reason=f"This page gave no list: {source.outcome().reason}.")


def _read(
    hits: Sequence[Hit], question: Question, intent: Intent, deadline: Deadline
) -> Generator[Progress, None, list[Source]]:
    sources = triage(hits, question, intent)
    to_read = [source for source in sources if not source.problem]
    for source in to_read:
        yield Progress(f"Reading {site_of(source.hit.url)}", source.hit.url)
    leader = None
    for source in read_sources(to_read, intent, deadline, question.refresh):
        preview = choose(question.text, sources, intent, final=False) if source.accepted else None
        if preview and preview.winner and preview.winner.extracted is not leader:
            leader = preview.winner.extracted
        else:
            preview = None
        message = f"{site_of(source.hit.url)}: {source.outcome().reason}"
        yield Progress(message, source.hit.url, failed=source.page is None, preview=preview)
    return sources


def _with_library_lists(found: Answer, winner: WeighedList) -> Answer:
    related = related_lists([item.name for item in found.items], winner.page.url, _RELATED_LISTS)
    titles = {link.title for link in found.suggested}
    return replace(found, suggested=distinct([*found.suggested, *(r for r in related if r.title not in titles)]))


def _without_winner(found: Answer, results: SearchResults, intent: Intent) -> Answer:
    return replace(
        found,
        reason=why_no_result(found),
        advice=what_to_try(found, results.web_search_works),
        did_you_mean=corrected(found.text, intent.vocabulary, (link.title for link in found.links)),
    )


def _from_samples(question: Question, intent: Intent) -> Answer | None:
    sources = triage(sample_hits(question.words), question, intent)
    deque(gather([source for source in sources if not source.problem], intent, Deadline(0), refresh=False), maxlen=0)
    found = choose(question.text, sources, intent)
    return found if found.winner else None


def _learn(sources: Sequence[Source], intent: Intent) -> None:
    remember([(source.page, source.fetched_at) for source in sources if source.page and source.fetched_at])
    criterion = intent.parse.criterion
    if criterion and not meaning_of(criterion, intent.vocabulary):
        with optional_write():
            note_unknown_criterion(criterion)


def _time_to_keep(found: Answer, sources: Sequence[Source]) -> int:
    page_failed = any(source.problem and not source.problem.startswith("not read") for source in sources)
    complete = found.winner and not found.shortfall
    troubled = any(report.problem for report in found.providers) or (page_failed and not complete)
    return min(settings.TOPK.answer_ttl, _TROUBLED_TTL) if troubled else settings.TOPK.answer_ttl


def cache_key(question: Question) -> str:
    setup = (*provider_names(), settings.TOPK.searxng_url, settings.TOPK.fetch_from, settings.TOPK.show_searched_lists)
    state = (CACHE_FORMAT, VERSION, current_vocabulary().version, revision(), datetime.date.today().year, *setup)
    return f"answer:{question.key}:{hashlib.sha256(repr(state).encode()).hexdigest()}"


def _ms(seconds: float) -> int:
    return round(1000 * seconds)


class _Laps:
    def __init__(self) -> None:
        self.times: dict[str, int] = {}
        self._last = time.monotonic()

    def end(self, stage: str) -> None:
        now = time.monotonic()
        self.times[stage] = _ms(now - self._last)
        self._last = now
