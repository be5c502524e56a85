"""Thresholds and periods against a list: met by its titles, bound to a column, or refused."""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from extraction.language import words as word_file
from extraction.titles.words import lemmas
from extraction.values import Kind, Quantity, in_terms_of, read_month
from topk.judging.case import Case, Filter
from topk.judging.figures import Figures
from topk.judging.headers import header_of, holds
from topk.judging.ordering import criterion_fit, direction_for, has_criterions_dimension
from topk.judging.reasons import RefusalCode, RefusedError
from topk.questions import Period, Threshold

_PRICE, _OWN_MEASURE, _ONLY_ONE = 0.9, 0.8, 0.5  # the fit of a column that no word names
_FIRST_YEAR = 1000
_YEARS_OF_GRACE = 1  # a list of 2025 still answers a question about 2026
RECENT_YEARS = 2  # a year this close to today names an edition, not the time that the things are from
_SPREAD_OF_ONE_EDITION = 3  # years; a column of dates no wider than this dates the figures, not the things


def threshold_filter(case: Case, limit: Threshold, ranked_by: Figures | None) -> Filter | None:
    """None if the list's titles already promise it."""
    request = case.request
    if not limit.negated and any(is_same_limit(limit, own) for own in case.claim.limits if isinstance(own, Threshold)):
        case.imply(limit.text)
        return None
    column = _threshold_column(case, limit, ranked_by)
    low, high = (end and _for_column(case, column, end) for end in (limit.low, limit.high))
    meaning = request.meaning_of(limit.criterion)
    if meaning and direction_for(case, column, limit.criterion) != meaning.direction:
        low, high = high, low  # "older than 50" is the greater age
    header, hints = header_of(column.header, request.vocabulary), request.wording(limit.hint)
    case.settle(term for term in case.open_terms if hints.says(term.word) and header.names(term.word))
    within = (value and _within(value, low, high, limit.inclusive) for value in column.values)
    verdicts = tuple(None if verdict is None else verdict != limit.negated for verdict in within)
    names_it = limit.criterion or header.wording.share_of(request.wording(limit.text).words)
    label = f"those {limit.text}" if names_it else f"{column.header} {limit.text}"
    return Filter(limit.text, label, verdicts, column.header)


def is_same_limit(asked: Threshold, own: Threshold) -> bool:
    for mine, theirs in ((asked.low, own.low), (asked.high, own.high)):
        comparable = mine and theirs and in_terms_of(mine, theirs)
        if (mine or theirs) and not (comparable and theirs and comparable.magnitude == theirs.magnitude):
            return False
    return True


def _within(value: Quantity, low: Quantity | None, high: Quantity | None, inclusive: bool) -> bool | None:
    """None for a range that lies across an end."""
    floor, ceiling = (end and in_terms_of(end, value) for end in (low, high))
    if (low and not floor) or (high and not ceiling):
        return None
    least, most = (floor.magnitude if floor else -math.inf), (ceiling.magnitude if ceiling else math.inf)
    is_starting_price = value.kind is Kind.AT_LEAST and value.dimension.isupper()
    ends = (value.low, value.low if is_starting_price else value.high)
    inside = [
        least <= end <= most if inclusive else (least < end or not floor) and (end < most or not ceiling)
        for end in ends
    ]
    if inside[0] != inside[1] or (not any(inside) and ends[0] < least and most < ends[1]):
        return None
    return inside[0]


def _threshold_column(case: Case, limit: Threshold, ranked_by: Figures | None) -> Figures:
    amount = limit.low or limit.high
    assert amount
    fits = [(fit, column) for column in case.claim.figures if (fit := _fit(case, column, limit, amount, ranked_by))]
    named = [(fit, column) for fit, column in fits if fit > 1] or fits

    def preference(entry: tuple[float, Figures]) -> tuple[object, ...]:
        fit, column = entry
        same_unit = any(value and value.unit == amount.unit for value in column.values)
        return round(fit, 1), column.year == case.year, same_unit, column is ranked_by, column.year or 0, column.filled

    if usable := [(fit, column) for fit, column in named if _for_column(case, column, amount)]:
        return max(usable, key=preference)[1]
    limits = (own.high or own.low for own in case.claim.limits if isinstance(own, Threshold))
    theirs = {name for _, column in named for name in column.currencies} | {end.dimension for end in limits if end}
    if amount.dimension.isupper() and (others := sorted(filter(str.isupper, theirs - {amount.dimension}))):
        raise RefusedError(RefusalCode.MIXED_CURRENCIES, offered=" and ".join(others), asked=amount.dimension)
    raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=limit.text)


def _fit(case: Case, column: Figures, limit: Threshold, amount: Quantity, ranked_by: Figures | None) -> float:
    """Above 1 for a column that the words name, and below for one that only has the right kind of figure."""
    request, claim = case.request, case.claim
    header = header_of(column.header, request.vocabulary)
    rows = request.wording(claim.ranked.name_column, claim.parse.concept)
    hints = [word for word in request.wording(limit.hint).content if not rows.says(word)]
    hinted = sum(map(header.names, hints)) if len(column.header) > 1 else 0
    if limit.measure:
        return 2 + named + hinted if (named := holds(case, column, limit.measure)) else 0.0
    is_count = not amount.unit and amount.value < _FIRST_YEAR
    if (header.derivatives(request.whole) and amount.dimension != "percent") or (
        is_count and column.dimension == "date"
    ):
        return 0.0
    if named := criterion_fit(case, column, limit.criterion) + hinted:
        return 1 + named
    if limit.criterion:
        return _OWN_MEASURE * (column is ranked_by and has_criterions_dimension(case, column, limit.criterion))
    if (amount.dimension.isupper() or not (amount.unit or claim.is_by_figures)) and holds(case, column, "price"):
        return _PRICE
    if column is ranked_by and column.dimension != "date":
        return _OWN_MEASURE
    alike = {other.header.partition(" (")[0] for other in claim.figures if other.kind == column.kind}
    return _ONLY_ONE * bool((amount.unit and len(alike) == 1) or (is_count and holds(case, column, "age")))


def _for_column(case: Case, column: Figures, amount: Quantity) -> Quantity | None:
    """The amount if the column's figures can be compared with it. A bare price is in the table's one currency."""
    currencies = {name for other in case.claim.figures for name in other.currencies}
    if not column.dimension and (currencies == {amount.dimension} or amount.unit.casefold() in lemmas(column.header)):
        return replace(amount, unit="", dimension="", magnitude=amount.value)
    return amount if in_terms_of(amount, next(value for value in column.values if value)) else None


def period_filter(case: Case, period: Period, ranked_by: Figures | None) -> Filter | None:
    """None if the list as a whole is of that time."""
    claim = case.claim
    first, last = period.first, period.last
    if first is None and last is None:
        if claim.years and not claim.is_by_figures and not case.request.about_one_page:
            raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time, asked=period.text)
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
    verdicts = tuple(value and (least <= value.magnitude < most) != period.negated for value in column.values)
    return Filter(
        period.text, period.text if period.event else f"{column.header} {period.text}", verdicts, column.header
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
    asked, own = (_month(case, text) for text in (period.text, " ".join(claim.title_texts)))
    if asked and own and asked != own:
        raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time, asked=period.text)
    is_season = claim.years[1] - claim.years[0] <= 1 and claim.years[0] <= period.first <= claim.years[1]
    looks_ahead = claim.years[0] == period.first == period.last >= case.request.today.year
    return claim.years == (period.first, period.last) or is_season or looks_ahead


def _month(case: Case, text: str) -> int | None:
    dated = (word for word, following in pairwise(case.request.wording(text).words) if following.lemma[0].isdigit())
    return next(filter(None, (read_month(word.lemma) for word in dated)), None)


def _may_be_of_that_time(case: Case, period: Period) -> bool:
    """A page a year older will do for this year, and so will an undated one."""
    claim, now = case.claim, case.request.today.year
    if period.first is None or period.last is None or period.event or period.last - period.first > 1:
        return False
    if any(column.year for column in claim.figures) and not case.request.about_one_page:
        return False
    if claim.years:
        return 0 < period.first - claim.years[1] <= _YEARS_OF_GRACE and period.first >= now - RECENT_YEARS
    if case.request.about_one_page or any(str(period.first) in text for text in claim.summary_texts):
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
