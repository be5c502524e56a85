"""The orders that the rules leave for the model to choose among."""

import re

from extraction.language import words as word_file
from extraction.records import Order
from extraction.values import YEAR
from topk.judging.case import Case
from topk.judging.criterion import own_direction
from topk.judging.figures import Figures
from topk.judging.headers import header_of
from topk.judging.limits import threshold_column
from topk.judging.ordering import Ordering, direction_for, has_criterions_dimension, orderings
from topk.judging.reasons import RefusedError
from topk.questions import Threshold

_AS_WELL_NAMED = 0.99  # of the best evidence


def allowed_orderings(case: Case) -> tuple[Ordering, ...]:
    """The columns that the words name best. The page's own order stands in only if there is none."""
    request, order = case.request, case.request.plan.order
    found = _of_the_right_year(case, list(orderings(case)))
    if request.about_one_page and order.text and not order.column:
        allowed = [each for each in found if each.evidence or (each.column and _is_conceivable(case, each.column))]
    elif best := max((each.evidence for each in found), default=0):
        named = [each for each in found if each.evidence >= _AS_WELL_NAMED * best]
        return tuple([each for each in named if each.column is case.claim.own_measure] or named)
    elif implied := _of_a_threshold(case):
        return (implied,)
    else:
        allowed = []
    try:
        return (*allowed, Ordering(direction=own_direction(case)))
    except RefusedError:
        if allowed:
            return tuple(allowed)
        raise


def _of_a_threshold(case: Case) -> Ordering | None:
    """“Moons larger than 3,000 km”, from a table in no order, begins with the largest."""
    plan = case.request.plan
    limits = [limit for limit in plan.conditions_of(Threshold) if limit.criterion and not limit.negated]
    if plan.order.text or not limits or case.claim.ranked.order is not Order.NONE or not case.claim.figures:
        return None
    column = threshold_column(case, limits[0], case.claim.own_measure)
    return Ordering(column, direction_for(case, column, limits[0].criterion))


def _of_the_right_year(case: Case, found: list[Ordering]) -> list[Ordering]:
    """Of columns that differ only in their year, that of the year asked for, or else the latest."""
    dated = [(each, each.column) for each in found if each.column and each.column.year]
    if case.year and any(column.year == case.year for _, column in dated):
        dropped = [each for each, column in dated if column.year != case.year]
    elif case.request.plan.order.column or re.search(YEAR, case.request.plan.text):
        dropped = []
    else:
        latest: dict[str, int] = {}
        for _, column in dated:
            latest[_undated(column)] = max(latest.get(_undated(column), 0), column.year or 0)
        dropped = [each for each, column in dated if column.year != latest[_undated(column)]]
    return [each for each in found if not any(each is other for other in dropped)]


def _undated(column: Figures) -> str:
    return re.sub(r"\(.*?\)|[\W\d]", "", column.header)


def _is_conceivable(case: Case, column: Figures) -> bool:
    """On a page that the asker chose, a part of the name or the right kind of figure is left to the model."""
    request, order, claim = case.request, case.request.plan.order, case.claim
    header, words = header_of(column.header, request.vocabulary), request.wording(order.measure, order.verb).content
    is_amount = not order.criterion or order.criterion.lower() in word_file("questions/amounts")
    if not is_amount and not (request.meaning and request.meaning.measures):
        return False
    if any(
        header.names(word, words)
        for word in (
            *words,
            *request.wording(*request.meaning.measures if request.meaning and column.computed else ()).content,
            *request.other_words,
        )
    ):
        return True
    if not header.words and (not words or any(claim.titles.says(word) or claim.mentions(word) for word in words)):
        return True
    return has_criterions_dimension(case, column, order.criterion) or (not order.measure and request.only_praises)
