"""Reads the pages behind the hits as they arrive, and judges their lists."""

import datetime
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from extraction import PageError, extract
from extraction.archives.continuation import joined
from extraction.records import Page
from topk.deadline import Deadline
from topk.fetching.pages import Failed, Fetched, PageFetcher
from topk.judging import GOOD_SCORE, Judge, Judgement
from topk.library.bans import Bans
from topk.library.copies import StoredCopy
from topk.reading.extracting import PageExtractor
from topk.reading.paging import wants_next_page
from topk.search.results import Hit

BLOCKED = "blocked by this site's admin"
_OUTCLASSED = "a good answer was ready, from a page closer to the query"
# Once a good answer exists the other pages get this long, or half the time taken so far if that is more.
STRAGGLER_SECONDS = 0.5
_LEAST_PROMISE = 0.7  # of a good answer's; a page with less is not worth the time that extraction takes
_SECONDS_FOR_A_CLOSER_PAGE = 0.03  # less than it takes to extract a page that may prove needless
_RESERVED_SECONDS = 0.1  # for choosing and fusing, inside the deadline

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class LinkOutcome:
    url: str
    title: str
    kept: bool
    reason: str


@dataclass(slots=True, eq=False)
class Source:
    """One hit and what became of it."""

    hit: Hit
    position: int  # among the search results, from 0
    problem: str | None = None  # why it was not read
    passed_over: bool = False  # it was not read because other hits are better, not because it failed
    promise: float = 0  # how much of the query its search title, address and summary have
    page: Page | None = None
    fetched_at: datetime.datetime | None = None  # None for a page from the library or the samples
    lists: list[Judgement] = field(default_factory=list)  # best first
    pages_read: int = 0
    least_rows: int = 0  # next pages are read until the list is as long as its stored copy

    @property
    def accepted(self) -> Judgement | None:
        return next((judged for judged in self.lists if not judged.refusal), None)

    @property
    def needs_fetching(self) -> bool:
        return not self.hit.stored and self.hit.body is None

    def pass_over(self, why: str) -> None:
        self.page, self.fetched_at, self.lists = None, None, []
        self.problem, self.passed_over = f"not read: {why}", True

    def outcome(self) -> LinkOutcome:
        title = (self.page and self.page.title) or self.hit.title
        return LinkOutcome(self.hit.url, title, self.accepted is not None, self._reason())

    def _reason(self) -> str:
        if accepted := self.accepted:
            trouble = f"; its next page: {self.problem}" if self.problem and self.pages_read else ""
            return f"a list of {len(accepted.items)} that matches the query{trouble}"
        if self.lists:
            return self.lists[0].rejection or ""
        if self.page:
            return "needs JavaScript" if self.page.needs_javascript else "no list on the page"
        return self.problem or "not read"


def gather(sources: Sequence[Source], judge: Judge, deadline: Deadline, refresh: bool) -> Iterator[Source]:
    """Yields each source once it is settled."""
    limit = Deadline(deadline.remaining - _RESERVED_SECONDS)
    waiting = sorted(((source, source.hit.url) for source in sources if source.needs_fetching), key=_closest_first)
    arrived: dict[str, Fetched | Failed] = {}  # one list's second page may also be a hit of its own
    patience, bans = None, Bans()
    with PageFetcher(limit, refresh=refresh) as fetcher, PageExtractor(judge.vocabulary, limit) as extractor:
        fetcher.add(*(url for _, url in waiting))
        for source in sources:
            if not source.needs_fetching:
                judge_at_hand(source, judge)
                yield source
        while waiting and limit.remaining:
            while arrival := fetcher.next(0):
                arrived[arrival.url] = arrival
            good = [source for source in sources if source.fetched_at and _is_good(source)]
            waiting.sort(key=_closest_first)
            closest = waiting[0][0]
            ready = [(source, url) for source, url in waiting if url in arrived]
            for source, url in ready:  # a page that nothing can outclass will be read, so it need not wait its turn
                if isinstance(fetched := arrived[url], Fetched) and not _is_outclassed(source, [*good, closest]):
                    extractor.start(fetched)
            if all(_is_needless(source, good) for source, _ in waiting):
                ready = waiting
            if not ready:
                if good and not patience:
                    patience = Deadline(max(STRAGGLER_SECONDS, deadline.elapsed / 2))
                if (arrival := fetcher.next(patience.remaining if patience else None)) is None:
                    break
                arrived[arrival.url] = arrival
                continue
            source, url = ready[0]
            if not good and _is_outclassed(source, [closest]) and (arrival := fetcher.next(_SECONDS_FOR_A_CLOSER_PAGE)):
                arrived[arrival.url] = arrival
                continue
            waiting.remove((source, url))
            if _is_needless(source, good) and not isinstance(arrived.get(url), Failed):
                source.pass_over(_OUTCLASSED)
                yield source
            elif next_url := _read_arrival(source, arrived[url], judge, extractor, bans):
                fetcher.add(next_url)
                waiting.append((source, next_url))
                patience = patience and Deadline(max(patience.remaining, deadline.elapsed / source.pages_read))
            else:
                yield source
    for source, _ in waiting:
        source.problem = "too slow" + (": a good answer was ready" if limit.remaining else "")
        yield source


def pass_over_outclassed(sources: Sequence[Source]) -> None:
    """Forgets the pages that were read only because they arrived early, as those cached by an earlier question do."""
    good = [source for source in sources if source.fetched_at and _is_good(source)]
    for source in sources:
        if source.fetched_at and _is_outclassed(source, good):
            source.pass_over(_OUTCLASSED)


def _closest_first(waiting: tuple[Source, str]) -> float:
    return -waiting[0].promise


def _is_good(source: Source) -> bool:
    return source.accepted is not None and source.accepted.score >= GOOD_SCORE


def _is_needless(source: Source, good: Sequence[Source]) -> bool:
    return not source.page and _is_outclassed(source, good)


def _is_outclassed(source: Source, good: Sequence[Source]) -> bool:
    return any(source.promise < _LEAST_PROMISE * other.promise for other in good)


def judge_at_hand(source: Source, judge: Judge, copy: StoredCopy | None = None) -> None:
    """Gives the source the lists of a stored copy, or of the sample that it brought."""
    hit = source.hit
    with _problems_noted(source):
        page = copy.page if copy else extract(hit.body or b"", url=hit.url, vocabulary=judge.vocabulary)
        source.page, source.lists = page, judge.lists_of(page, source.position, copy.fetched_at if copy else None)


def _read_arrival(
    source: Source, arrival: Fetched | Failed, judge: Judge, extractor: PageExtractor, bans: Bans
) -> str | None:
    """Returns the address of the list's next page, if the query needs it."""
    if isinstance(arrival, Failed):
        source.problem = arrival.reason
        return None
    with _problems_noted(source):
        read = extractor.page(arrival)
        if bans.covers(arrival.final_url) or bans.covers_list_of(read):
            source.problem = BLOCKED
        elif page := joined(source.page, read) if source.page and source.pages_read else read:
            source.page, source.lists = page, judge.lists_of(page, source.position)
            source.fetched_at = source.fetched_at or arrival.fetched_at
            source.pages_read += 1
            wanted = wants_next_page(page, source.lists, judge, source.pages_read, source.least_rows)
            if wanted and page.next_url and not bans.covers(page.next_url):
                return page.next_url
    return None


@contextmanager
def _problems_noted(source: Source) -> Iterator[None]:
    try:
        yield
    except PageError as error:
        source.problem = str(error)
    except Exception:  # whatever a stranger's page does to this code, the query goes on
        logger.exception("Could not read %s", source.hit.url)
        source.problem = "the page could not be read"
