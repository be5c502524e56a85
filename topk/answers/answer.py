"""The answer that the page, the API, the exports and the command all present."""

import datetime
from dataclasses import dataclass, field

from extraction.records import Item, Link, Page, RankedList
from extraction.titles.parse import Parse
from topk.search.results import ProviderReport


@dataclass(frozen=True, slots=True)
class ScorePart:
    name: str  # "concept", "criterion", "place", "search rank", ...
    factor: float  # a list's score is the product of its parts; 1 costs nothing
    note: str = ""


@dataclass(frozen=True, slots=True)
class WeighedList:
    page: Page  # address, title, parse, date and rivals; its own lists are left out
    extracted: RankedList  # as the page has it
    items: tuple[Item, ...]  # as they answer the query: filtered and sorted, not yet cut to k
    parts: tuple[ScorePart, ...] = ()
    score: float = 0.0
    rejection: str | None = None  # why it does not answer the query
    relevance: float = 0.0  # the share of the query's words that it matches, whether or not it answers
    measure: str | None = None  # the column that it is ranked by
    derivation: str = ""  # "sorted by Depth, filtered to Calgary"
    stored_at: datetime.datetime | None = None  # set when it came from the library

    @property
    def off_topic(self) -> bool:
        """Ruled out by what it is about, not by which of its rows are here."""
        return any(not part.factor and part.name != "ranks" for part in self.parts)


@dataclass(frozen=True, slots=True)
class LinkOutcome:
    url: str
    title: str
    kept: bool
    reason: str


@dataclass(frozen=True, slots=True)
class Vote:
    url: str
    rank: int
    name: str
    value: str | None = None  # the ranked measure as this source gives it


@dataclass(frozen=True, slots=True)
class ConsensusRow:
    rank: int
    name: str
    score: float
    sources: tuple[Vote, ...]


@dataclass(frozen=True, slots=True)
class Answer:
    text: str  # the query as typed
    query: Parse
    winner: WeighedList | None = None
    lists: tuple[WeighedList, ...] = ()  # every list weighed: the winner, the other accepted ones, the rejected
    links: tuple[LinkOutcome, ...] = ()
    consensus: tuple[ConsensusRow, ...] = ()  # empty with fewer than two independent sources
    voters: tuple[Link, ...] = ()  # the independent sources, the winner's first
    agreement: tuple[int, ...] = ()  # for each of the winner's items, how many voters list it
    suggested: tuple[Link, ...] = ()  # with no result: the near misses
    providers: tuple[ProviderReport, ...] = ()
    from_samples: bool = False
    reason: str | None = None  # why there is no result, or why the samples had to answer
    advice: tuple[str, ...] = ()  # what to try, a line each
    did_you_mean: str | None = None
    strict: bool = False
    timings: dict[str, int] = field(default_factory=dict)  # stage -> milliseconds
    elapsed_ms: int = 0
    answered_at: datetime.datetime = field(default_factory=lambda: datetime.datetime.now(datetime.UTC))
    cached: bool = False

    @property
    def items(self) -> tuple[Item, ...]:
        return self.winner.items[: self.query.k] if self.winner else ()

    @property
    def shortfall(self) -> str | None:
        found, wanted = len(self.items), self.query.k or 0
        return f"{found} of {wanted} found" if 0 < found < wanted else None


@dataclass(frozen=True, slots=True)
class Progress:
    """One step on the way to an answer. A later step with the same `url` replaces an earlier one."""

    message: str
    url: str | None = None
    failed: bool = False
    preview: Answer | None = None  # the best table so far, whenever that changes
