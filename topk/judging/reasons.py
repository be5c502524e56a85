"""Why a list is refused, and what a reader must know of one that is shown. A reason is a code with its facts."""

from dataclasses import dataclass, field
from enum import StrEnum


class RefusalCode(StrEnum):
    OTHER_SUBJECT = "other_subject"
    OTHER_KIND = "other_kind"
    OTHER_PLACE = "other_place"
    OTHER_TIME = "other_time"
    OTHER_CRITERION = "other_criterion"
    NARROWER = "narrower"
    UNBOUND_ORDER = "unbound_order"
    UNBOUND_CONDITION = "unbound_condition"
    UNKNOWN_ROWS = "unknown_rows"
    MIXED_CURRENCIES = "mixed_currencies"
    CUT_OFF = "cut_off"
    NO_ROWS = "no_rows"
    NO_SUCH_ROW = "no_such_row"
    TOP_MISSING = "top_missing"
    STRICT = "strict"
    NO_LIST = "no_list"
    NO_PAGES = "no_pages"
    SEARCH_DOWN = "search_down"


class CautionCode(StrEnum):
    CUT_OFF = "cut_off"
    UNKNOWN_ROWS = "unknown_rows"
    CORRECTED = "corrected"
    INCOMPLETE = "incomplete"
    ONE_PART = "one_part"
    UNCERTAIN = "uncertain"
    STALE = "stale"
    SELF_RANKED = "self_ranked"
    SPONSORED = "sponsored"
    CATALOGUE = "catalogue"
    MISSING_COLUMN = "missing_column"
    UNFINISHED = "unfinished"
    REFRESH_FAILED = "refresh_failed"


_REWORD = "Try other words, or paste the address of a page that has the list."
_REFUSALS = {  # the reason, and the next step
    RefusalCode.OTHER_SUBJECT: ("it is not about {asked}", _REWORD),
    RefusalCode.OTHER_KIND: ("it lists {offered}, not {asked}", _REWORD),
    RefusalCode.OTHER_PLACE: ("it is about {offered}, not {asked}", "Try it with {offered}, or with a wider place."),
    RefusalCode.OTHER_TIME: ("it is about {offered}, not {asked}", "Try it without “{asked}”."),
    RefusalCode.OTHER_CRITERION: ("it gives “{offered}”, not “{asked}”", "Try it with “{offered}”."),
    RefusalCode.NARROWER: ("it covers only a part: {offered}", "Add “{offered}” if that part will do."),
    RefusalCode.UNBOUND_ORDER: ("nothing in it ranks by “{asked}”", "Name a measure that a table would have: “by …”."),
    RefusalCode.UNBOUND_CONDITION: ("nothing in it tells which rows meet “{asked}”", "Try it without “{asked}”."),
    RefusalCode.UNKNOWN_ROWS: ("it does not say whether “{asked}” holds for {rows}", "Try it without “{asked}”."),
    RefusalCode.MIXED_CURRENCIES: (
        "{offered} cannot be compared with {asked}, since currencies are never converted",
        "Ask in the page's own currency, or for another order.",
    ),
    RefusalCode.CUT_OFF: (
        "it has only {offered}, so rows that answer may be missing",
        "To rank only those rows, put that page's address before the question.",
    ),
    RefusalCode.NO_ROWS: ("none of its rows meets “{asked}”", "Try it without “{asked}”."),
    RefusalCode.NO_SUCH_ROW: ("it has no row for {asked}", "Ask for the whole list to see its rows."),
    RefusalCode.TOP_MISSING: ("it starts at rank {rank}", "Paste the address of the list's first page."),
    RefusalCode.STRICT: (
        "the weights differ by {difference}, and strict matching allows no difference",
        "Switch strict matching off: it accepts only a title with the same count and criterion.",
    ),
    RefusalCode.NO_LIST: ("no list was found", _REWORD),
    RefusalCode.NO_PAGES: ("the search found no pages", _REWORD),
    RefusalCode.SEARCH_DOWN: ("search is down", "Try again in a minute."),
}
_CAUTIONS = {
    CautionCode.CUT_OFF: "The source lists only {offered}; this is the ranking among those.",
    CautionCode.UNKNOWN_ROWS: "Left out, since the source gives no {column}: {rows}.",
    CautionCode.CORRECTED: "Answered as “{corrected}”.",
    CautionCode.INCOMPLETE: "The source has only {found} of the {wanted} asked for.",
    CautionCode.ONE_PART: "The page has several such tables, and this is the one headed “{heading}”.",
    CautionCode.UNCERTAIN: "This may not be the list that the page is about.",
    CautionCode.STALE: "This ranking {age}, and may have changed.",
    CautionCode.SELF_RANKED: "The publisher ranks itself or its own product in this list: {rows}.",
    CautionCode.SPONSORED: "The source marks {rows} as sponsored.",
    CautionCode.CATALOGUE: "This is a shop's own catalogue, not an independent ranking.",
    CautionCode.MISSING_COLUMN: "No page that was read gives “{column}” for these rows.",
    CautionCode.UNFINISHED: "The list continues on a page that was not read.",
    CautionCode.REFRESH_FAILED: "Refresh failed.",
}
_ROWS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Refusal:
    code: RefusalCode
    facts: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        """The reason as a clause: "it is about Bristol, not Leeds"."""
        return _REFUSALS[self.code][0].format_map(self.facts)

    @property
    def next_step(self) -> str:
        return _REFUSALS[self.code][1].format_map(self.facts)


@dataclass(frozen=True, slots=True)
class Caution:
    """A warning. Python has taken that name."""

    code: CautionCode
    facts: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return _CAUTIONS[self.code].format_map(self.facts)


class RefusedError(Exception):
    """Ends the judging of one list."""

    def __init__(self, code: RefusalCode, **facts: object) -> None:
        super().__init__(code)
        self.refusal = Refusal(code, {name: str(fact) for name, fact in facts.items()})


def some_of(names: list[str]) -> str:
    """“Ada, Ben, Cy and 4 more”."""
    more = len(names) - _ROWS_NAMED
    return ", ".join(names[:_ROWS_NAMED]) + (f" and {more} more" if more > 0 else "")
