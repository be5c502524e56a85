"""The main job: plan, search, read, judge, choose. Start here to follow a query."""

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
from extraction.titles.words import lemmas
from topk.answers.answer import Answer, Progress
from topk.answers.choosing import choose, distinct
from topk.answers.columns import search_for_columns, with_columns
from topk.answers.refusing import ADD_A_WEB_SEARCH, refused
from topk.deadline import Deadline
from topk.fetching.urls import site_of
from topk.judging import Caution, CautionCode, Judge, Judgement, as_it_stands
from topk.library.bans import Bans
from topk.library.lookup import related_lists
from topk.library.moderation import revision
from topk.questions import MAX_K, Plan, Question, corrected, read_plan
from topk.reading.gathering import Source, gather
from topk.reading.stored import read_sources, store_fetched, with_searched_pages
from topk.reading.triage import triage
from topk.search.results import Hit, SearchResults
from topk.search.samples import sample_hits
from topk.search.searching import provider_names, search
from topk.writes import optional_write
from vocab.snapshot import current_vocabulary, note_unknown_criterion

CACHE_FORMAT = 3  # raise it when `Answer` changes shape
_TROUBLED_TTL = 60  # seconds; a page that failed may soon be back
_RELATED_LISTS = 3


def answer(question: Question) -> Answer:
    final = cached_answer(question) or deque(fresh_answer(question), maxlen=1)[0]
    assert isinstance(final, Answer)
    return final


def cached_answer(question: Question) -> Answer | None:
    clock = Deadline(0)
    found = None if question.refresh else cache.get(cache_key(question))
    if found:
        _count_unknown_criterion(found)
    return found and replace(found, cached=True, elapsed_ms=_ms(clock.elapsed))


def fresh_answer(question: Question) -> Iterator[Progress | Answer]:
    """The steps as they happen, then the answer."""
    deadline = Deadline(settings.TOPK.deadline)
    key = cache_key(question)  # taken first: an edit made while this runs must not adopt its answer
    laps = _Laps()
    plan = question.plan or read_plan(question.words, current_vocabulary(), question.strict)
    laps.end("parse")

    yield Progress(f"Searching {', '.join(provider_names())}")
    plan, results = _search(question, plan, deadline)
    judge = Judge(plan, current_vocabulary())
    for report in results.reports:
        if report.problem:
            yield Progress(f"{report.name} is down: {report.problem}", failed=True)
    laps.end("search")

    sources = yield from _read(results.hits, question, judge, deadline)
    sources = with_searched_pages(sources, results, question, judge, deadline)
    if plan.text != question.words and not question.plan and _is_named_in_rows(question.words, plan.text, sources):
        plan = read_plan(question.words, judge.vocabulary, question.strict)
        judge = Judge(plan, judge.vocabulary)
        for source in sources:
            if source.page:
                source.lists = judge.lists_of(
                    source.page, source.position, source.lists[0].stored_at if source.lists else None
                )
    laps.end("fetch and extract")

    found = replace(choose(question.text, sources, plan), providers=results.reports)
    found = _with_library_lists(found, found.winner) if found.winner else refused(found, results)
    if not found.winner:
        found = _or_from_samples(found, results, question, judge)
    if plan.text != question.words and not question.plan:
        correction = Caution(CautionCode.CORRECTED, {"corrected": plan.text})
        found = replace(found, cautions=(correction,), did_you_mean=None if found.winner else plan.text)
    found = yield from search_for_columns(found, question, judge.vocabulary, deadline)
    laps.end("choose")

    store_fetched(sources)
    _count_unknown_criterion(found)
    laps.end("store")
    found = replace(found, lists=tuple(map(_cut_if_refused, found.lists)))
    found = replace(found, timings=laps.times, elapsed_ms=_ms(deadline.elapsed))
    refresh_failed = any(warning.code is CautionCode.REFRESH_FAILED for warning in found.warnings)
    if results.storable and not results.outage and not refresh_failed:
        cache.set(key, found, _time_to_keep(found, sources))
    yield found


def answer_from_page(page: Page, question: str | Plan = "") -> Answer:
    """The list of one page, pasted or uploaded: its main list, or the one that answers. Nothing is stored."""
    source = Source(Hit(page.url, page.title), 0, page=page)
    if not question:
        lists = tuple(as_it_stands(page, ranked) for ranked in page.lists)
        winner = next((each for each in lists if each.extracted is (page.main or page.guess)), None)
        found = Answer(page.title, replace(page.parse, k=None), None, winner, lists, suggested=page.related)
        return found if winner else refused(replace(found, links=(source.outcome(),)))
    vocabulary = current_vocabulary()
    plan = question if isinstance(question, Plan) else read_plan(Question(question).words, vocabulary)
    source.lists = Judge(plan, vocabulary, about_one_page=True).lists_of(page)
    if (
        not source.accepted
        and isinstance(question, str)
        and (respelt := corrected(plan.text, vocabulary, _words_of(page)))
    ):
        found = answer_from_page(page, read_plan(respelt, vocabulary))
        if found.winner:
            return replace(found, cautions=(Caution(CautionCode.CORRECTED, {"corrected": respelt}),))
    found = choose(plan.text, [source], plan)
    return with_columns(found, found.lists, vocabulary) if found.winner else refused(found)


def _is_named_in_rows(typed: str, respelt: str, sources: Sequence[Source]) -> bool:
    """What looked like a typo is a name on a page: "Eyre" is no "eye"."""
    doubted = set(lemmas(typed)) - set(lemmas(respelt))
    rows = (item for source in sources if source.page for ranked in source.page.lists for item in ranked.items)
    return doubted <= {word for item in rows for word in lemmas(item.name)}


def _words_of(page: Page) -> list[str]:
    return [page.title, *(column for ranked in page.lists for column in ranked.columns), *page.keywords]


def _search(question: Question, plan: Plan, deadline: Deadline) -> tuple[Plan, SearchResults]:
    """The hits, and the plan with its typos corrected. A word that the hits have is no typo."""
    vocabulary = current_vocabulary()
    site = question.only_sites[0] if len(question.only_sites) == 1 else None
    results = search(plan, vocabulary, deadline, site)

    def respelt(guess: bool) -> Plan | None:
        seen = [text for hit in (*results.hits, *sample_hits(plan.text)) for text in (hit.title, hit.snippet)]
        text = None if question.plan else corrected(plan.text, vocabulary, seen, guess)
        return read_plan(text, vocabulary, plan.strict) if text else None

    if not (guessed := respelt(guess=True)):
        return plan, results
    first, results = results, search(guessed, vocabulary, deadline, site)
    confirmed = respelt(guess=False)
    return (confirmed, results) if confirmed else (plan, first)


def _read(
    hits: Sequence[Hit], question: Question, judge: Judge, deadline: Deadline
) -> Generator[Progress, None, list[Source]]:
    sources = triage(hits, question, judge)
    to_read = [source for source in sources if not source.problem]
    for source in to_read:
        yield Progress(f"Reading {site_of(source.hit.url)}", source.hit.url)
    leader = None
    for source in read_sources(to_read, judge, deadline, question.refresh):
        preview = choose(question.text, sources, judge.plan, final=False) if source.accepted else None
        if preview and preview.winner and preview.winner.extracted is not leader:
            leader = preview.winner.extracted
        else:
            preview = None
        message = f"{site_of(source.hit.url)}: {source.outcome().reason}"
        yield Progress(message, source.hit.url, failed=source.page is None, preview=preview)
    return sources


def _with_library_lists(found: Answer, winner: Judgement) -> Answer:
    related = related_lists([item.name for item in found.items], winner.page.url, _RELATED_LISTS)
    titles = {link.title for link in found.suggested}
    bans = Bans()
    permitted = [link for link in found.suggested if not bans.covers(link.url)]
    return replace(found, suggested=distinct([*permitted, *(r for r in related if r.title not in titles)]))


def _cut_if_refused(judged: Judgement) -> Judgement:
    """Returns a refused list with at most MAX_K rows, so that a huge unrelated table does not slow the cache."""
    rows = judged.extracted.items
    if not judged.refusal or len(rows) <= MAX_K:
        return judged
    return replace(judged, extracted=replace(judged.extracted, items=rows[:MAX_K]), rows_dropped=len(rows) - MAX_K)


def _or_from_samples(found: Answer, results: SearchResults, question: Question, judge: Judge) -> Answer:
    """Returns the samples' answer if they have one, or their refusal if they are all that was searched."""
    sources = triage(sample_hits(f"{judge.plan.text} {judge.plan.keywords}"), question, judge)
    deque(gather([source for source in sources if not source.problem], judge, Deadline(0), refresh=False), maxlen=0)
    sample = choose(question.text, sources, judge.plan)
    if not sample.winner:
        return found if results.reports else refused(sample, results)
    return replace(
        sample,
        links=found.links + sample.links,
        providers=results.reports,
        from_samples=True,
        reason=found.reason if results.reports else "Only the samples are switched on.",
        advice=() if results.web_search_works else (ADD_A_WEB_SEARCH,),
    )


def _count_unknown_criterion(found: Answer) -> None:
    criterion = found.query.criterion
    if criterion and not meaning_of(criterion, current_vocabulary()):
        with optional_write():
            note_unknown_criterion(criterion)


def _time_to_keep(found: Answer, sources: Sequence[Source]) -> int:
    page_failed = any(source.problem and not source.passed_over for source in sources)
    complete = found.winner and not found.shortfall
    lacks_column = any(caution.code is CautionCode.MISSING_COLUMN for caution in found.cautions)
    troubled = (page_failed and not complete) or lacks_column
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
