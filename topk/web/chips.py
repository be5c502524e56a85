"""The plan and the refinements as chips, and edited chips as an address again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django import forms
from django.http import QueryDict

from topk.answers.filters import ANY_VALUE, SIGNS, Where
from topk.answers.rewording import COUNT, Part, parts_of, reworded
from topk.public.errors import InvalidQuestion
from topk.public.options import MAX_ROWS
from topk.questions import MAX_K, Plan, Shape, check_length, read_plan
from topk.web.inquiry import Inquiry
from topk.web.state import REFINEMENTS, changed, for_another_table
from vocab.snapshot import current_vocabulary

BAD_COUNT = "The count is a whole number from 1 up. Leave it empty for all rows."


@dataclass(frozen=True, slots=True)
class Chip:
    label: str
    value: str
    name: str = ""  # of its field; a chip without one cannot be typed in
    without: str = ""  # the address of the answer without it
    is_required: bool = False
    choices: tuple[tuple[str, str], ...] = ()


class BadCount(InvalidQuestion):
    pass


def chips_of(inquiry: Inquiry, params: QueryDict, plan: Plan | None) -> list[Chip]:
    """Returns a chip for each part of the question, in its order. The count has one even if none was typed."""
    parts, fresh = parts_of(plan) if plan else [], for_another_table(params)
    chips = []
    if not plan or plan.window.shape is Shape.FIRST:
        chips.append(Chip(COUNT, _count_shown(inquiry, plan), COUNT))
    for number, part in enumerate(parts):
        if part.label == COUNT:
            continue
        chip = Chip(part.label, part.text, f"part-{number}" if part.span else "", is_required=part.is_needed)
        if plan and part.span and not part.is_needed:
            chip = replace(chip, without=changed(fresh, q=inquiry.asking(reworded(plan.text, {part: ""}))))
        chips.append(chip)
    if plan and (sites := inquiry.operators):
        chips.append(Chip("sites", sites, "sites", changed(fresh, q=plan.text)))
    return chips


def refinement_chips(
    inquiry: Inquiry, params: QueryDict, columns: list[str], rankings: tuple[tuple[str, str], ...]
) -> Iterator[Chip]:
    selection = inquiry.selection
    for number, text in enumerate(selection.where):
        others = changed(params, where=[other for other in selection.where if other != text])
        try:
            where = Where.read(text, columns)
        except InvalidQuestion:
            yield Chip("filter", text, without=others)
        else:
            is_fixed = where.value == ANY_VALUE
            label, value = ("", where.test) if is_fixed else (SIGNS[where.sign], where.value)
            yield Chip(f"{where.column} {label}", value, "" if is_fixed else f"where-{number}", others)
    if by := selection.by:
        is_offered = by in dict(rankings)
        yield Chip("ranked by", by, "by" * is_offered, changed(params, by=None), choices=rankings * is_offered)
    if sort := selection.sort:
        yield Chip("sorted by", sort.removeprefix("-"), without=changed(params, sort=None))
    if units := selection.units:
        choices = tuple((name, name) for name in dict.fromkeys((units, "metric", "imperial")))
        yield Chip("units", units, "units", changed(params, units=None), choices=choices)
    if selection.hide:
        yield Chip("hidden", ", ".join(selection.hide), without=changed(params, hide=None))


def edited_address(form: QueryDict) -> str:
    """Returns the query string of the answer that the submitted chips describe. Raises `BadCount`."""
    inquiry, words = Inquiry.of(form), form.get("words", "")
    check_length(words)
    plan = read_plan(words, current_vocabulary()) if words else None
    parts = parts_of(plan) if plan else []
    typed = {part: _typed(form, f"part-{number}", part.text) for number, part in enumerate(parts)}
    edits = {part: text for part, text in typed.items() if text != part.text}
    rows = _edit_count(form, inquiry, plan, parts, edits)
    new_words = reworded(words, edits) if edits else words
    if more := _typed(form, "more", ""):
        new_words = f"{new_words.rstrip('?.')} {more}"
    sites = _typed(form, "sites", inquiry.operators)
    if (new_words, sites) != (words, inquiry.operators):
        return changed(for_another_table(form), q=inquiry.asking(new_words, sites), rows=rows)
    return changed(form, rows=rows, where=list(_edited_filters(form)))


def _edit_count(
    form: QueryDict, inquiry: Inquiry, plan: Plan | None, parts: list[Part], edits: dict[Part, str]
) -> int | None:
    """Returns `rows`. A count that stands in the question's words is changed there instead, through `edits`."""
    shown = _count_shown(inquiry, plan)
    if (typed := _typed(form, COUNT, shown)) == shown:
        return inquiry.selection.rows
    try:
        count = forms.IntegerField(required=False, min_value=1, max_value=MAX_ROWS).clean(typed)
    except forms.ValidationError:
        raise BadCount(BAD_COUNT) from None
    stated = next((part for part in parts if part.label == COUNT and part.span), None)
    is_refined = any(form.get(name) for name in REFINEMENTS)  # new words would lose the refinements
    if stated and not is_refined and (count or 0) <= MAX_K:
        edits[stated] = str(count or "")
        return None
    return count or (MAX_ROWS if plan and plan.window.k else None)


def _edited_filters(form: QueryDict) -> Iterator[str]:
    for number, text in enumerate(form.getlist("where")):
        old = form.get(f"was-where-{number}", "")
        if new := _typed(form, f"where-{number}", old):
            yield text.removesuffix(old) + new
        elif not old:
            yield text


def _count_shown(inquiry: Inquiry, plan: Plan | None) -> str:
    count = inquiry.selection.rows or (plan and plan.window.k)
    return str(count) if count and count < MAX_ROWS else ""


def _typed(form: QueryDict, name: str, default: str) -> str:
    return " ".join(form[name].split()) if name in form else default  # type: ignore[union-attr]
