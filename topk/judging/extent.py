"""What a list that is cut off can and cannot answer."""

from collections.abc import Sequence

from extraction.language import words as word_file
from topk.judging.case import Case, Filter
from topk.judging.figures import Direction, Figures
from topk.judging.headers import holds
from topk.judging.ordering import Ordering, criterion_fit, direction_for
from topk.judging.reasons import Caution, CautionCode, RefusalCode, RefusedError
from topk.judging.running import Ranking
from topk.questions import Shape, Threshold

_FEWEST_ROWS = 3  # that make a ranking of a place or a kind, when a list of the leaders happens to have them


def check_extent(
    case: Case, shape: Shape, ordering: Ordering, filters: Sequence[Filter], ranking: Ranking
) -> list[Caution]:
    """Raises RefusedError if rows beyond the cut could change the answer; warns if it holds only among those listed."""
    claim, window = case.claim, case.request.plan.window
    if not claim.extent or window.among:
        return []
    warning = [Caution(CautionCode.CUT_OFF, {"offered": claim.extent})]
    cut_by = _direction_of_the_cut(case, ordering.column) if ordering.column else "desc"
    follows_the_page = cut_by == ordering.direction
    if _is_closed(case, filters):
        return []
    if case.request.about_one_page or not claim.is_measured:
        is_whole = follows_the_page and not filters
        return [] if is_whole or (case.request.about_one_page and not claim.parse.criterion) else warning
    wanted = window.k if shape is Shape.FIRST else window.nth if shape is Shape.NTH else None
    is_about_the_list = case.request.plan.order.criterion or any(
        term.word.lemma in word_file("judging/selections") for term in case.request.terms
    )
    is_sparse = (
        shape is Shape.FIRST
        and not wanted
        and len(ranking.rows) < _FEWEST_ROWS
        and not case.implied
        and not any(term.word.lemma in word_file("judging/selections") for term in case.request.terms)
    )
    is_short = bool(filters) and (
        len(ranking.rows) < (wanted or 0) != claim.parse.k
        or (is_sparse and bool(claim.meaning and claim.meaning.measures))
    )
    is_other_end = (cut_by is not None and not follows_the_page) or shape is Shape.LAST
    if is_other_end or is_short or (shape is Shape.COUNT and not is_about_the_list):
        raise RefusedError(RefusalCode.CUT_OFF, offered=claim.extent)
    return [] if follows_the_page and (wanted or not filters) else warning


def _direction_of_the_cut(case: Case, column: Figures) -> Direction | None:
    """The end of this column that the list holds; None if its rows were not picked by it."""
    claim = case.claim
    criterion = claim.parse.criterion or ""
    is_limited = any(
        isinstance(own, Threshold) and own.low and own.low.dimension == column.dimension for own in claim.limits
    )
    is_titled = criterion_fit(case, column, criterion) and (column.order or not claim.own_measure)
    is_unexplained = not criterion and not claim.own_measure and column.dimension != "date"
    if (
        column is claim.own_measure
        or is_titled
        or is_limited
        or is_unexplained
        or (claim.ranked_by and holds(case, column, claim.ranked_by))
    ):
        return direction_for(case, column, criterion if claim.meaning and claim.meaning.measures else "")
    return None


def _is_closed(case: Case, filters: Sequence[Filter]) -> bool:
    """A floor on the list's own measure that its last row fails: every row that meets it is here."""
    floors = {
        each.text
        for each in case.request.plan.conditions
        if isinstance(each, Threshold) and each.low and not each.negated
    }
    falling = {column.header for column in case.claim.figures if column.order == "desc"}
    return any(each.asked in floors and each.column in falling and each.verdicts[-1] is False for each in filters)
