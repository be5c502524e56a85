"""What a list that is cut off can and cannot answer."""

import re
from collections.abc import Sequence

from extraction.language import words as word_file
from extraction.titles.words import lemmas, phrase_key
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
    request, claim, window = case.request, case.claim, case.request.plan.window
    if not claim.extent or window.among or _is_closed(case, filters):
        return []
    column = ordering.column
    is_picked_by_it = column is None or _is_picked_by(case, column)
    follows_the_page = is_picked_by_it and ordering.direction == (_leading_end(case, column) if column else "desc")
    wanted = window.k if shape is Shape.FIRST else window.nth if shape is Shape.NTH else None
    if not request.about_one_page and not _is_asked_of_the_list(case):
        worst = request.meaning_of("worst")  # no selection holds the worst, whatever it was picked by
        is_akin = is_picked_by_it or bool(column and criterion_fit(case, column, claim.parse.criterion or ""))
        is_other_end = is_akin and ordering.direction != (_leading_end(case, column) if column else "desc")
        is_other_end |= bool(request.meaning and worst and request.meaning.weight == worst.weight and column)
        if is_other_end or (claim.is_measured and _needs_more_rows(case, shape, wanted, filters, ranking)):
            raise RefusedError(RefusalCode.CUT_OFF, offered=claim.extent)
    is_whole = follows_the_page and shape is not Shape.LAST and (not filters or bool(wanted and claim.is_measured))
    return [] if is_whole else [Caution(CautionCode.CUT_OFF, {"offered": claim.extent})]


def _is_asked_of_the_list(case: Case) -> bool:
    """“Which of the largest has the fewest staff” and "last of the 100 tallest" ask nothing beyond its rows."""
    plan, own = case.request.plan, case.claim.parse
    text, criterion = f" {phrase_key(plan.text)} ", phrase_key(own.criterion or "")
    is_another_order = criterion != phrase_key(plan.order.criterion) and re.search(r" (?:which of|among) ", text)
    has_its_count = plan.window.shape is Shape.LAST and f" {own.k} " in text
    return bool(criterion and f" {criterion} " in text and (is_another_order or has_its_count))


def _needs_more_rows(case: Case, shape: Shape, wanted: int | None, filters: Sequence[Filter], ranking: Ranking) -> bool:
    request, claim = case.request, case.claim
    names_the_list = any(term.word.lemma in word_file("judging/selections") for term in request.terms)
    if shape is Shape.COUNT:  # "how many of the largest" counts within the list
        return not (request.plan.order.criterion or names_the_list)
    if shape is Shape.LAST or not filters:
        return shape is Shape.LAST
    if wanted:
        return len(ranking.rows) < wanted != claim.parse.k
    return shape is Shape.FIRST and len(ranking.rows) < _FEWEST_ROWS and not (case.implied or names_the_list)


def _is_picked_by(case: Case, column: Figures) -> bool:
    claim = case.claim
    if column is claim.own_measure or (claim.ranked_by and holds(case, column, claim.ranked_by)):
        return True
    if any(own.low.dimension == column.dimension for own in claim.limits if isinstance(own, Threshold) and own.low):
        return True
    if not claim.parse.criterion:  # a table of records that is not in their order
        return not claim.own_measure and column.dimension != "date"
    if case.request.is_praise(claim.meaning):
        return not word_file("judging/grades").isdisjoint(lemmas(column.header))
    return bool(criterion_fit(case, column, claim.parse.criterion) and (column.order or not claim.own_measure))


def _leading_end(case: Case, column: Figures) -> Direction:
    claim = case.claim
    return direction_for(case, column, claim.parse.criterion or "" if claim.meaning and claim.meaning.measures else "")


def _is_closed(case: Case, filters: Sequence[Filter]) -> bool:
    """A floor on the measure that the list was cut by, which one of its rows fails: every row that meets it is here."""
    floors = {each.text for each in case.request.plan.conditions_of(Threshold) if each.low and not each.negated}
    cut_by = {
        column.header: column
        for column in case.claim.figures
        if column.order == "desc" or (_is_picked_by(case, column) and _leading_end(case, column) == "desc")
    }
    for each in filters:
        if each.asked in floors and (column := cut_by.get(each.column)):
            least = min(figure for figure in column.magnitudes if figure is not None)
            if each.verdicts[column.magnitudes.index(least)] is False:
                return True
    return False
