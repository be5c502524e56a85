"""Periods against a list: met by its titles, bound to a column, or refused."""

import math
from collections.abc import Iterable
from itertools import pairwise

from extraction.language import words as word_file
from extraction.titles.places import is_demonym, known_place
from extraction.titles.words import lemmas
from topk.judging.case import Case, Filter
from topk.judging.figures import Figures
from topk.judging.headers import header_of
from topk.judging.months import month_filter, month_in
from topk.judging.reasons import RefusalCode, RefusedError
from topk.questions import Period

_YEARS_OF_GRACE = 1  # a list of 2025 still answers a question about 2026
RECENT_YEARS = 2  # a year this close to today names an edition, not the time that the things are from
_SPREAD_OF_ONE_EDITION = 3  # years; a column of dates no wider than this dates the figures, not the things


def period_filter(case: Case, period: Period, ranked_by: Figures | None) -> Filter | None:
    """None if the list as a whole is of that time."""
    claim = case.claim
    first, last = period.first, period.last
    if by_month := month_filter(case, period):
        return by_month.negated() if period.negated else by_month
    if first is None and last is None:
        is_passing = claim.years or is_about_the_new(case)
        if is_passing and not claim.is_by_figures and not case.request.about_one_page:
            raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time or "the present", asked=period.text)
        return None
    is_plain = first is not None and last is not None and not period.negated
    if is_plain and _is_of_that_time(case, period):
        case.imply(period.text)
        return None
    column = _date_column(case, period)
    if column is None:
        if is_plain and _may_be_of_that_time(case, period):
            case.note(period.text, "the page is of about that time")
            return None
        if claim.parse.time:
            raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time, asked=period.text)
        raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=period.text)
    if is_plain and first == last and not period.event and ranked_by and ranked_by.dimension in ("length", "area"):
        first = None  # the tallest buildings in 2010 are all those that stood by then
    least, most = (-math.inf if first is None else first), (math.inf if last is None else last + 1)
    verdicts = tuple((least <= value.magnitude < most) != period.negated if value else None for value in column.values)
    return Filter(
        period.text, period.text if period.event else f"{column.header} {period.text}", verdicts, column.header
    )


def is_about_the_new(case: Case) -> bool:
    """“New films this week”. A month in any other title only says when it was revised."""
    words = lemmas(" ".join(case.claim.title_texts))
    return any(
        word in word_file("judging/novelties")
        and not known_place(f"{word} {following}")
        and not is_demonym(f"{word} {following}")
        for word, following in pairwise([*words, ""])
    )


def asked_year(conditions: Iterable[object]) -> int | None:
    single = (each for each in conditions if isinstance(each, Period) and each.first == each.last and not each.event)
    return next((period.first for period in single if not period.negated), None)


def _is_of_that_time(case: Case, period: Period) -> bool:
    claim = case.claim
    assert period.first is not None and period.last is not None
    if case.year and any(column.year == case.year for column in claim.figures):
        return True
    if not claim.years:
        return case.request.about_one_page and any(str(period.first) in title for title in claim.title_texts)
    asked, own = (month_in(text) for text in (period.text, " ".join(claim.title_texts)))
    if own and asked != own and (asked or is_about_the_new(case)):
        raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time, asked=period.text)
    first, last = claim.years
    is_season = last - first <= 1 and first <= period.first <= last
    is_forecast = claim.written_on.year - RECENT_YEARS <= first and last > claim.written_on.year
    is_within = first <= period.first == period.last <= last
    return claim.years == (period.first, period.last) or is_season or (is_forecast and is_within)


def _may_be_of_that_time(case: Case, period: Period) -> bool:
    """A page a year older will do for this year, and so will an undated one."""
    claim, now = case.claim, case.request.today.year
    if period.first is None or period.last is None or period.event or period.last - period.first > 1:
        return False
    if any(column.year for column in claim.figures) and not case.request.about_one_page:
        return False
    if claim.years:
        return 0 < period.first - claim.years[1] <= _YEARS_OF_GRACE and period.first >= now - RECENT_YEARS
    if any(str(period.first) in text for text in (*claim.summary_texts, *claim.title_texts, *claim.columns)):
        return True
    if as_of := claim.page.as_of(claim.ranked):
        return abs(as_of.year - period.first) <= _YEARS_OF_GRACE
    return now - RECENT_YEARS <= period.first <= now + 1 and not claim.is_by_figures


def _date_column(case: Case, period: Period) -> Figures | None:
    """The column that dates the things. Of several, the one that the question's verb names, or their beginning."""
    request = case.request
    columns = [column for column in case.claim.figures if column.dimension == "date"]
    if not period.event and period.first == period.last and not request.about_one_page:
        columns = [column for column in columns if _spread(column) > _SPREAD_OF_ONE_EDITION]
        if period.first and period.first >= request.today.year - RECENT_YEARS and not case.claim.is_table:
            return None
    verbs = [
        *request.wording(period.event).words,
        *(term.word for term in case.open_terms if not case.claim.titles.says(term.word)),
    ]

    def preference(column: Figures) -> tuple[float, bool, bool]:
        header = header_of(column.header, request.vocabulary)
        begins = any(word.lemma in word_file("judging/beginnings") for word in header.wording.words)
        return (
            sum(map(header.names, verbs)),
            begins,
            all(word.lemma in ("year", "date", "season") for word in header.words),
        )

    best = max(columns, key=preference, default=None)
    if best is None or (
        not any(preference(best)) and (len(columns) > 1 or period.event) and not request.about_one_page
    ):
        return None
    case.settle_words_of(header_of(best.header, request.vocabulary).wording)
    return best


def _spread(column: Figures) -> float:
    known = [value for value in column.magnitudes if value is not None]
    return max(known) - min(known)
