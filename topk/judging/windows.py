"""A plan's window against a list: the shape of the answer, and the rows that the question means."""

import re

from extraction.titles.words import split_words
from topk.judging.case import Case
from topk.judging.headers import holds
from topk.judging.ordering import compares_places
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role
from topk.judging.rows import NamedRow, named_rows
from topk.judging.wording import RELATED
from topk.questions import Category, Condition, Place, Shape

_SURE_NAME = 0.3  # the share of a row's name that must be typed, when nothing else says that a row is meant


def bind_window(case: Case) -> tuple[Shape, tuple[int, ...], tuple[Condition, ...]]:
    """The shape of the answer, the rows that the question names, and the conditions that are no part of a name."""
    plan = case.request.plan
    named = _rows_meant(case)
    if not named:
        return plan.window.shape, (), plan.conditions
    words = {word for each in named for word in each.words}
    case.settle(term for term in case.request.terms if term.typed in words)
    for each in named:
        case.note(" ".join(each.words), f"the row {case.claim.items[each.row].name}")
    conditions = tuple(each for each in plan.conditions if not _is_inside(each, words))
    shape = (
        plan.window.shape if plan.window.shape is Shape.AHEAD_OF else Shape.VERSUS if len(named) == 2 else Shape.RANK_OF
    )
    return shape, tuple(each.row for each in named), conditions


def _rows_meant(case: Case) -> list[NamedRow]:
    """The less the question's form says that it names a row, the surer the name must be."""
    plan = case.request.plan
    shape = Shape.RANK_OF if _asks_for_a_cell(case) else plan.window.shape
    if shape in (Shape.RANK_OF, Shape.VERSUS, Shape.AHEAD_OF):
        needed = 2 if shape is Shape.VERSUS else 1
        if len(named := named_rows(case)) < needed:
            raise RefusedError(
                RefusalCode.NO_SUCH_ROW, asked="one of the two" if needed == 2 else "the one asked about"
            )
        return named[:needed]
    if plan.window.may_name_rows and shape is not Shape.COUNT:
        named = [each for each in named_rows(case) if each.is_proper or each.share >= _SURE_NAME][:2]
        is_half_a_choice = len(named) == 1 and "or" in split_words(plan.text)
        if is_half_a_choice and compares_places(case):
            raise RefusedError(RefusalCode.NO_SUCH_ROW, asked="one of the two")
        return (
            []
            if is_half_a_choice or (len(named) == 1 and shape is Shape.NTH and case.request.about_one_page)
            else named
        )
    if shape is not Shape.FIRST or plan.conditions_of(Category) or plan.window.k not in (None, case.claim.parse.k):
        return []
    subject = {term.typed for term in case.request.terms if term.role is not Role.MODIFIER}
    return [
        each for each in named_rows(case) if each.is_proper and each.share >= _SURE_NAME and subject & set(each.words)
    ][:2]


def _asks_for_a_cell(case: Case) -> bool:
    """“How many gold medals did China win” counts no rows, and "population of Lima" wants no list."""
    request, claim = case.request, case.claim
    opening = [term.word for term in request.terms if term.phrase == 0]
    counts = request.plan.window.shape is Shape.COUNT
    if (
        not opening
        or request.plan.order.text
        or request.plan.window.k
        or request.wording(claim.ranked.name_column, claim.parse.concept if counts else None).says(opening[0])
    ):
        return False
    is_a_measure = any(
        holds(case, column, request.plan.subject[0].text) >= RELATED
        for column in claim.figures
        if column.dimension != "date"
    )
    if counts:
        return is_a_measure
    return (
        is_a_measure
        and len(request.plan.subject) == 1
        and bool(re.search(rf"{re.escape(request.plan.subject[0].text)} of\b", request.plan.text))
    )


def _is_inside(condition: Condition, words: set[str]) -> bool:
    """“Mexico” is no filter in "where does Mexico rank"."""
    texts = condition.names if isinstance(condition, Place) else (condition.text,)
    return all(words.issuperset(split_words(text)) for text in texts)
