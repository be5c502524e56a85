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
from topk.sources import Borrowed, Consensus, DataDate, Versus, cautions_about, data_date, own_names


@dataclass(frozen=True, slots=True)
class Answer:
    text: str  # the query as typed
    query: Parse
    plan: Plan | None = None  # None for a page that was shown with no question
    winner: Judgement | None = None
    lists: tuple[Judgement, ...] = ()  # every list judged: the winner, the other accepted ones, the refused
    links: tuple[LinkOutcome, ...] = ()
    consensus: Consensus = field(default_factory=Consensus)
    borrowed: tuple[Borrowed, ...] = ()  # the winner's columns that are from other lists
    borrowable: tuple[str, ...] = ()  # the names of further columns that the lists could lend
    versus: Versus | None = None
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
        return direct_answer(self.plan, self.winner, self.versus) if self.plan and self.winner else None

    @property
    def fact_rows(self) -> set[tuple[int, str]]:
        """The rank and name of each row that `direct` speaks of."""
        return {(row.rank, row.name) for row in self.winner.fact.rows} if self.winner and self.winner.fact else set()

    @property
    def warnings(self) -> tuple[Caution, ...]:
        if not self.winner:
            return self.cautions
        today = self.answered_at.date()
        about_source = () if self.from_samples else cautions_about(self.winner, self.items, self.plan, today)
        return (*self.cautions, *self.winner.warnings, *about_source)

    @property
    def data_date(self) -> DataDate | None:
        return data_date(self.winner) if self.winner else None

    @property
    def own_names(self) -> tuple[str, ...]:
        """The rows that are the winner's publisher, or its products."""
        return own_names(self.winner) if self.winner else ()

    @property
    def agreement(self) -> tuple[int, ...]:
        """For each item, how many voters list it. Empty if another list than the chosen one is shown."""
        votes = dict(self.consensus.agreement)
        is_first = self.winner and self.lists and self.winner.extracted is self.lists[0].extracted
        return tuple(votes.get(item.name, 0) for item in self.items) if votes and is_first else ()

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
