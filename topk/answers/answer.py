"""The answer that the page, the API, the exports and the command all present."""

import datetime
from dataclasses import dataclass, field

from extraction.records import Item, Link
from extraction.titles.parse import Parse
from topk.answers.direct import Direct, direct_answer
from topk.judging import Caution, Judgement, Refusal
from topk.questions import Plan
from topk.reading.gathering import LinkOutcome
from topk.search.results import ProviderReport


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
    plan: Plan | None = None  # None for a page that was shown with no question
    winner: Judgement | None = None
    lists: tuple[Judgement, ...] = ()  # every list judged: the winner, the other accepted ones, the refused
    links: tuple[LinkOutcome, ...] = ()
    consensus: tuple[ConsensusRow, ...] = ()  # empty with fewer than two independent sources
    voters: tuple[Link, ...] = ()  # the independent sources, the winner's first
    agreement: tuple[int, ...] = ()  # for each of the winner's items, how many voters list it
    suggested: tuple[Link, ...] = ()  # with no result: the near misses
    providers: tuple[ProviderReport, ...] = ()
    from_samples: bool = False
    refusal: Refusal | None = None  # why there is no result
    cautions: tuple[Caution, ...] = ()  # about the question or the search; the winner has its own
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
    def direct(self) -> Direct | None:
        return direct_answer(self.plan, self.winner) if self.plan and self.winner else None

    @property
    def warnings(self) -> tuple[Caution, ...]:
        return (*self.cautions, *(self.winner.warnings if self.winner else ()))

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
