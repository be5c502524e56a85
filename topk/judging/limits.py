"""Thresholds against a list: met by its titles, bound to a column, or refused."""

import math
from dataclasses import replace

from extraction.titles.words import can_be, lemmas
from extraction.values import Kind, Quantity, in_terms_of
from topk.judging.case import Case, Filter
from topk.judging.figures import Figures
from topk.judging.headers import dimensions, header_of, holds, is_a_measure
from topk.judging.ordering import criterion_fit, direction_for, has_criterions_dimension
from topk.judging.reasons import RefusalCode, RefusedError
from topk.questions import Threshold

_PRICE, _OWN_MEASURE, _ONLY_ONE = 0.9, 0.8, 0.5  # the fit of a column that no word names
_NAMED = 2.0
_FIRST_YEAR = 1000


def threshold_filter(case: Case, limit: Threshold, ranked_by: Figures | None) -> Filter | None:
    """None if the list's titles already promise it."""
    request = case.request
    if not limit.negated and any(is_same_limit(limit, own) for own in case.claim.limits if isinstance(own, Threshold)):
        case.imply(limit.text)
        return None
    column = threshold_column(case, limit, ranked_by)
    low, high = (end and _for_column(case, column, end) for end in (limit.low, limit.high))
    meaning = request.meaning_of(limit.criterion)
    if meaning and direction_for(case, column, limit.criterion) != meaning.direction:
        low, high = high, low  # "older than 50" is the greater age
    header, hints = header_of(column.header, request.vocabulary), request.wording(limit.hint)
    case.settle(term for term in case.open_terms if hints.says(term.word) and header.names(term.word))
    within = [_within(value, low, high, limit.inclusive) if value else None for value in column.values]
    if column.order and case.claim.ranked.numbered and not (low and high):
        within = _between_neighbours(within)
    verdicts = tuple(None if verdict is None else verdict != limit.negated for verdict in within)
    names_it = limit.criterion or header.wording.share_of(request.wording(limit.text).words)
    label = f"those {limit.text}" if names_it else f"{column.header} {limit.text}"
    return Filter(limit.text, label, verdicts, column.header)


def _between_neighbours(verdicts: list[bool | None]) -> list[bool | None]:
    """Where a page ranks its rows by the column, one with no figure that follows a row that fails it fails too."""
    first, cut = verdicts[0], verdicts.index(False) if False in verdicts else len(verdicts)
    return [False if first and verdict is None and row > cut else verdict for row, verdict in enumerate(verdicts)]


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


def threshold_column(case: Case, limit: Threshold, ranked_by: Figures | None) -> Figures:
    amount = limit.low or limit.high
    assert amount
    fits = [(fit, column) for column in case.claim.figures if (fit := _fit(case, column, limit, amount, ranked_by))]
    named = [(fit, column) for fit, column in fits if fit > 1] or fits

    def preference(entry: tuple[float, Figures]) -> tuple[object, ...]:
        fit, column = entry
        same_unit = any(value and value.unit == amount.unit for value in column.values)
        return round(fit, 1), column.year == case.year, same_unit, column.year or 0, column is ranked_by, column.filled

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
    if limit.measure in claim.columns:
        return _NAMED * (column.header == limit.measure)
    header = header_of(column.header, request.vocabulary)
    rows = request.wording(claim.ranked.name_column, None if claim.ranked_by else claim.parse.concept)
    hints = [word for word in request.wording(limit.hint).content if not rows.says(word)]
    hinted = sum(map(header.names, hints))
    if limit.measure and (named := holds(case, column, limit.measure)):
        return _NAMED + named + hinted
    is_count = not amount.unit and amount.value < _FIRST_YEAR
    is_derivative = any(
        not any(map(header_of(word.lemma, request.vocabulary).names, hints))
        for word in header.derivatives(request.whole)
    )
    if (is_derivative and amount.dimension != "percent") or (is_count and column.dimension == "date"):
        return 0.0
    if limit.measure:  # "hold more than 900 inmates": the verb may name what the noun does not
        return (
            1 + hinted
            if hinted and not column.dimension and not amount.unit and can_be(limit.hint.split()[-1], "VERB")
            else 0.0
        )
    if named := criterion_fit(case, column, limit.criterion) + hinted:
        return 1 + named
    rivals = (header_of(other.header, request.vocabulary) for other in claim.figures if other.kind == column.kind)
    is_alone = (
        len({tuple(word.stem for word in other.words) for other in rivals}) == 1
    )  # but for the same measure in another unit
    if limit.criterion:
        fits_the_criterion = column is ranked_by and has_criterions_dimension(case, column, limit.criterion)
        return _ONLY_ONE * (fits_the_criterion or (is_alone and amount.dimension == "percent"))
    if amount.dimension in ("", "percent") and hints and not claim.titles.says(hints[-1]) and is_a_measure(hints[-1]):
        return 0.0  # "rated over 4" is of no other column
    if (amount.dimension.isupper() or not (amount.unit or claim.is_by_figures)) and holds(case, column, "price"):
        return _PRICE
    if column is ranked_by and column.dimension != "date":
        return _OWN_MEASURE
    return _ONLY_ONE * bool((amount.unit and is_alone) or (is_count and holds(case, column, "age")))


def _for_column(case: Case, column: Figures, amount: Quantity) -> Quantity | None:
    """The amount as the column's figures compare with it, or None. A bare price is in the table's one currency."""
    if not column.dimension and amount.unit:
        words, currencies = lemmas(column.header), {name for other in case.claim.figures for name in other.currencies}
        is_a_share = amount.dimension == "percent" and all(0 <= each <= 100 for each in column.magnitudes if each)
        is_an_age = amount.unit == "years" and "age" in words
        if is_a_share or is_an_age or currencies == {amount.dimension} or amount.unit.casefold() in words:
            return replace(amount, unit="", dimension="", magnitude=amount.value)
        if any(dimensions().get(word) == amount.dimension for word in words):
            return None  # a height in no stated unit; and its "200 m" is not 200 million
    return amount if in_terms_of(amount, next(value for value in column.values if value)) else None
