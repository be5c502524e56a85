"""The rules, in their order: bind each part of the plan to a list, run it, and refuse where that fails."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from extraction.language import words as word_file
from extraction.records import Item, Order
from extraction.titles.words import phrase_key, readings, split_words
from topk.judging.allowing import allowed_orderings
from topk.judging.case import Case, Filter
from topk.judging.categories import above_zero, category_filter, filters_from_subject, stated_category_filter
from topk.judging.extent import check_extent
from topk.judging.headers import any_column_names, header_of
from topk.judging.limits import threshold_filter
from topk.judging.ordering import Ordering, orderings
from topk.judging.periods import asked_year, period_filter
from topk.judging.places import place_filter, territories_to_leave_out
from topk.judging.reasons import Caution, CautionCode, RefusalCode, RefusedError, some_of
from topk.judging.rows import makers_in_subject
from topk.judging.running import Ranking, run
from topk.judging.siblings import check_siblings
from topk.judging.subject import check_properties, check_related, check_subject
from topk.judging.windows import bind_window
from topk.questions import Category, Condition, Period, Place, Shape, Threshold

_CURRENCY = re.compile(r"\w+ ?\$|\bUS dollars?")  # "US$" says nothing of where the rows are
_OF_NAMED_ROWS = (Shape.RANK_OF, Shape.VERSUS)
_SUMMARY_ROWS = 4  # at the foot of a table


@dataclass(frozen=True, slots=True)
class Opening:
    """What is settled before an order is chosen."""

    shape: Shape
    named: tuple[int, ...]  # the rows that the question names
    conditions: tuple[Condition, ...]
    orderings: tuple[Ordering, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    ordering: Ordering
    filters: tuple[Filter, ...]
    ranking: Ranking
    warnings: tuple[Caution, ...]


def open_case(case: Case) -> Opening:
    if not case.request.about_one_page:
        check_related(case)
    _read_by_as_maker(case)
    case.year = asked_year(case.request.plan.conditions)
    shape, named, conditions = bind_window(case)
    return Opening(shape, named, conditions, allowed_orderings(case))


def _read_by_as_maker(case: Case) -> None:
    """“By George Orwell” names no measure but a value, in a list that has it."""
    request, plan = case.request, case.request.plan
    maker = Category(f"by {plan.order.measure}", (plan.order.measure,))
    is_a_name = not plan.order.measure.islower() or not all(map(readings, split_words(plan.order.measure)))
    if (
        is_a_name
        and plan.order.measure
        and maker.text in plan.text
        and not any(each.evidence for each in orderings(case))
    ):
        found = category_filter(case, maker, names_too=True)
        if found and False in found.verdicts:
            changed = replace(plan, order=replace(plan.order, measure=""), conditions=(*plan.conditions, maker))
            case.request = replace(request, plan=changed)


def hear(case: Case, opening: Opening, ordering: Ordering) -> Outcome:
    """Raises RefusedError unless the list, in this order, answers the whole plan."""
    request, claim, column = case.request, case.claim, ordering.column
    if column and len(column.currencies) > 1:
        raise RefusedError(RefusalCode.MIXED_CURRENCIES, offered=column.currencies[0], asked=column.currencies[1])
    if column:
        case.settle(ordering.named_by)
        case.settle_words_of(header_of(column.header, request.vocabulary).wording)
    elif claim.ranked.order is Order.STATED:  # "medal table" names what the page's own ranking is of
        case.settle(
            term
            for term in case.open_terms
            if not term.is_light and any_column_names(case, term.word) and not claim.titles.says(term.word)
        )
    if request.plan.order.text:
        case.note(request.plan.order.text, f"the column {column.header}" if column else "the page's own order")
    bound = (_bind(case, condition, ordering) for condition in opening.conditions)
    filters = [*filter(None, bound), *filters_from_subject(case), *makers_in_subject(case)]
    if (
        opening.shape is Shape.COUNT
        and column
        and ordering.named_by
        and not any(each.column == column.header for each in filters)
    ):
        filters.append(above_zero(column, " ".join(term.typed for term in ordering.named_by)))  # "how many won gold"
    for each in filters:
        case.note(each.asked, f"the column {each.column or 'of names'}")
    if request.about_one_page:
        check_properties(case)
    else:
        check_subject(case, ordering, opening.shape)
    needs_the_top = not request.about_one_page if column else bool(filters) or opening.shape not in _OF_NAMED_ROWS
    if claim.items[0].rank > 1 and claim.ranked.numbered and needs_the_top:
        raise RefusedError(RefusalCode.TOP_MISSING, rank=claim.items[0].rank)
    eligible = _eligible(case, opening)
    if _is_the_pages_order(case, ordering):
        ranking = run(claim.items, Ordering(), [*filters, eligible], numbered=True)
    else:
        numbered = column is None or (claim.ranked.numbered and claim.items[0].rank == 1)
        ranking = run(claim.items, ordering, [*filters, eligible], numbered)
    _check_rows(case, opening, filters, ranking)
    ranking = ranking.while_known()
    if opening.shape is Shape.AHEAD_OF and not (ranking := ranking.ahead_of(opening.named[0])).rows:
        raise RefusedError(RefusalCode.NO_ROWS, asked=request.plan.text)
    warnings = check_siblings(case, opening.shape, ordering, ranking)
    warnings += check_extent(case, opening.shape, ordering, filters, ranking)
    if column and ranking.without_figure:
        rows = some_of([claim.items[row].name for row in ranking.without_figure])
        warnings.append(Caution(CautionCode.UNKNOWN_ROWS, {"column": column.header, "rows": rows}))
    return Outcome(ordering, tuple(filters), ranking, tuple(warnings))


def _bind(case: Case, condition: Condition, ordering: Ordering) -> Filter | None:
    ranked_by = ordering.column or case.claim.own_measure
    if ordering.column and _is_part_of_the_header(case, condition, ordering.column.header):
        case.note(condition.text, f"the column {ordering.column.header}")
        return None
    match condition:
        case Threshold():
            return threshold_filter(case, condition, ranked_by)
        case Period():
            return period_filter(case, condition, ranked_by)
        case Place():
            return place_filter(case, condition)
        case Category():
            return stated_category_filter(case, condition)


def _is_part_of_the_header(case: Case, condition: Condition, header: str) -> bool:
    """As "in the UK" is of "UK sales", and "from 2001 to 2011" of "Growth 2001–2011"."""
    if condition.negated or not isinstance(condition, Place | Period):
        return False
    texts = condition.names if isinstance(condition, Place) else (str(condition.first), str(condition.last))
    return case.request.wording(_CURRENCY.sub("", header)).says_all(case.request.wording(*texts).content)


def _is_the_pages_order(case: Case, ordering: Ordering) -> bool:
    """The page ranks its rows by this column, so one that has no figure still has its place."""
    known = [value for value in ordering.column.magnitudes if value is not None] if ordering.column else []
    return (
        bool(known)
        and case.claim.ranked.order is Order.STATED
        and ordering.column is case.claim.own_measure
        and known == sorted(known, reverse=ordering.direction == "desc")
    )


def _eligible(case: Case, opening: Opening) -> Filter:
    """The rows to start from: no total, territory or row that took no place, and only the top ones if so asked."""
    claim, among = case.claim, case.request.plan.window.among
    may_have_a_total = claim.is_table and not claim.ranked.numbered
    wholes = {"world", phrase_key(claim.place_name)}
    openings, last_rows = tuple(f"{word} " for word in word_file("judging/summaries")), len(claim.items) - _SUMMARY_ROWS
    needs_a_place = case.request.plan.window.shape is Shape.LAST and not case.request.about_one_page
    if territories := territories_to_leave_out(case, opening.named):
        case.note(case.subject, f"leaving out {some_of([claim.items[row].name for row in sorted(territories)])}")

    def is_eligible(row: int, item: Item) -> bool:
        name = phrase_key(item.name)
        sums_up = item.rank > last_rows and f"{name} ".startswith(openings)
        is_unplaced = needs_a_place and not word_file("judging/unplaced").isdisjoint(
            map(phrase_key, item.attributes.values())
        )
        return (
            not (may_have_a_total and (name in wholes or sums_up))
            and not is_unplaced
            and row not in territories
            and (not among or item.rank <= among)
        )

    return Filter("", "", tuple(is_eligible(row, item) for row, item in enumerate(claim.items)))


def _check_rows(case: Case, opening: Opening, filters: Sequence[Filter], ranking: Ranking) -> None:
    """The rows asked for must be there, and no row that may fit may stand among them."""
    window, items = case.request.plan.window, case.claim.items
    asked = ", ".join(each.asked for each in filters) or case.subject
    if not ranking.rows:
        raise RefusedError(RefusalCode.NO_ROWS, asked=asked)
    if missing := [items[row].name for row in opening.named if row not in ranking.rows]:
        raise RefusedError(RefusalCode.NO_SUCH_ROW, asked=some_of(missing))
    if opening.shape is Shape.NTH and window.nth > len(ranking.rows):
        raise RefusedError(RefusalCode.NO_SUCH_ROW, asked=f"place {window.nth}")
    shown = {Shape.FIRST: window.k, Shape.NTH: window.nth}.get(opening.shape)
    if opening.named:
        shown = 1 + max(map(ranking.rows.index, opening.named))
    if unknown := [row for row, before in ranking.undecided if shown is None or before < shown]:
        doubtful = next(each for each in filters if each.verdicts[unknown[0]] is None)
        raise RefusedError(
            RefusalCode.UNKNOWN_ROWS, asked=doubtful.asked, rows=some_of([items[row].name for row in unknown])
        )
