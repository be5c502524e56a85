"""What the judge makes of one list."""

import datetime
from dataclasses import dataclass

from extraction.records import Item, Page, RankedList
from topk.judging.reasons import Caution, Refusal, RefusalCode

_FOR_WANT_OF_A_COLUMN = (RefusalCode.UNBOUND_ORDER, RefusalCode.UNBOUND_CONDITION, RefusalCode.NO_SUCH_ROW)
_ABOUT_ROWS = (RefusalCode.TOP_MISSING, RefusalCode.CUT_OFF, RefusalCode.NO_ROWS, RefusalCode.NO_SUCH_ROW)


@dataclass(frozen=True, slots=True)
class ScorePart:
    name: str  # "match", "order", "search rank", ...
    factor: float  # among the lists that answer, the one with the greatest product wins
    note: str = ""


@dataclass(frozen=True, slots=True)
class Fact:
    """The rows that a question about one fact points at, the better first, or their number."""

    rows: tuple[Item, ...] = ()
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Judgement:
    page: Page  # its own lists are left out
    extracted: RankedList  # as the page has it
    items: tuple[Item, ...] = ()  # as they answer the plan: filtered and sorted, not yet cut to k
    page_ranks: tuple[int, ...] = ()  # the rank that the page gives each of `items`
    parts: tuple[ScorePart, ...] = ()
    score: float = 0.0
    refusal: Refusal | None = None
    warnings: tuple[Caution, ...] = ()
    fact: Fact | None = None
    relevance: float = 0.0  # the share of the subject that its titles say, whether or not it answers
    measure: str | None = None  # the column that it is ranked by
    derivation: str = ""  # "sorted by Depth, filtered to Calgary"
    needs_every_row: bool = False  # it was sorted, counted or read from the end, so a further page could change it
    account: tuple[tuple[str, str], ...] = ()  # each part of the question, and what it was matched to
    rows_dropped: int = 0  # from the end of a long refused list, to keep the answer small
    stored_at: datetime.datetime | None = None  # set when it came from the library

    @property
    def off_topic(self) -> bool:
        """Refused for what it is about, not for which of its rows are here."""
        return self.refusal is not None and self.refusal.code not in _ABOUT_ROWS

    @property
    def hangs_on_columns(self) -> bool:
        """Refused for want of a column, which a list with the same titles might have."""
        return self.refusal is not None and self.refusal.code in _FOR_WANT_OF_A_COLUMN

    @property
    def rejection(self) -> str | None:
        return self.refusal.text if self.refusal else None
