"""Filters, another ranking and other units for a list that answered. The judge runs them, as a plan of their own."""

import datetime
from dataclasses import replace

from extraction.records import Order as ListOrder
from extraction.records import Page
from extraction.titles.parse import Parse
from extraction.values import System, unit_named
from topk.answers.filters import Where, columns_are, conditions_of
from topk.judging import CautionCode, Judge, Judgement
from topk.judging.claim import Claim
from topk.public.errors import InvalidQuestion
from topk.public.options import Selection
from topk.questions import Order, Plan, Window
from vocab.snapshot import current_vocabulary


def columns_of(shown: Judgement) -> list[str]:
    return list(dict.fromkeys(column for item in shown.items for column in item.attributes))


def column_and_direction(parameter: str, columns: list[str]) -> tuple[str, bool]:
    """Returns the column that `sort` or `by` names, and whether it is to fall: ("Floors", True) for "-Floors"."""
    if parameter in columns:
        return parameter, False
    if parameter.removeprefix("-") in columns:
        return parameter.removeprefix("-"), True
    raise InvalidQuestion(f"There is no column “{parameter.removeprefix('-')}”. {columns_are(columns)}")


def refined(shown: Judgement, selection: Selection, k: int | None) -> Judgement:
    """Returns the list under the selection's `where`, `by` and `units`, or the judge's refusal with no items."""
    plan = _plan(shown, selection, k)
    extent = _extent(shown)
    [found] = Judge(plan, current_vocabulary(), about_one_page=True).lists_of(_page(shown, selection, extent))
    if found.refusal:
        return replace(shown, items=(), refusal=found.refusal)
    if not selection.reranks:
        return replace(shown, items=found.items)
    # The judge saw only the rows that answered, and so does not know how long the source's list is.
    warnings = [
        replace(warning, facts={"offered": extent}) if warning.code is CautionCode.CUT_OFF else warning
        for warning in found.warnings
        if warning.code is not CautionCode.INCOMPLETE  # the filter left few rows, not the source
    ]
    page_rank = dict(zip((item.rank for item in shown.items), shown.page_ranks, strict=False))
    return replace(
        shown,
        items=found.items,
        page_ranks=tuple(page_rank.get(rank, rank) for rank in found.page_ranks),
        warnings=(*shown.warnings, *(warning for warning in warnings if warning not in shown.warnings)),
        fact=None,  # its sentence was about the whole ranking
        measure=plan.order.column or shown.measure,
        derivation=", ".join(filter(None, (shown.derivation, *_steps(plan, shown)))),
        account=(*shown.account, *found.account),
    )


def _plan(shown: Judgement, selection: Selection, k: int | None) -> Plan:
    columns, order = columns_of(shown), Order()
    if selection.by:
        column, falls = column_and_direction(selection.by, columns)
        order = Order(column=column, direction="desc" if falls else "asc")
    if selection.units and selection.units not in list(System) and not unit_named(selection.units):
        raise InvalidQuestion(f"units: “{selection.units}” is not metric, imperial or a unit such as feet.")
    conditions = conditions_of([Where.read(text, columns) for text in selection.where], shown.items)
    return Plan("", Parse(), order=order, conditions=conditions, window=Window(k=k), units=selection.units)


def _extent(shown: Judgement) -> str:
    """Returns what the source cut its list down to, such as "the 100 tallest"; "" if it is whole."""
    page = replace(shown.page, main=shown.extracted)
    return Claim(page, shown.extracted, current_vocabulary(), datetime.date.today()).extent or ""


def _page(shown: Judgement, selection: Selection, extent: str) -> Page:
    """The rows that answered, as a page that says only whether it is cut off: its titles are already accounted for."""
    numbered = shown.extracted.numbered and selection.reranks
    rows = replace(shown.extracted, title="", sections=(), items=shown.items, numbered=numbered, order=ListOrder.PAGE)
    return Page("", "", Parse(criterion="top" if extent else None), main=rows)


def _steps(plan: Plan, shown: Judgement) -> list[str]:
    steps = [f"only where {' and '.join(each.text for each in plan.conditions)}"] if plan.conditions else []
    if column := plan.order.column:
        dimension = next(item.values[column].dimension for item in shown.items if column in item.values)
        steps.append(f"ranked anew by {column}, {ends_of(dimension)[plan.order.direction == 'asc']} first")
    return steps


def ends_of(dimension: str) -> tuple[str, str]:
    """Returns the words for a column's greatest and least figures."""
    return ("latest", "earliest") if dimension == "date" else ("highest", "lowest")
