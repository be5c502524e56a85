"""The form above a table that filters it, ranks it anew and hides columns, and its fields as an address."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.http import QueryDict

from extraction.records import Item
from extraction.values import System
from topk.answers.filters import ANY_VALUE, Where
from topk.answers.follow_ups import repeated_values
from topk.answers.refining import columns_of, ends_of
from topk.judging import Figures, Judgement, figure_columns
from topk.judging.running import in_units
from topk.public.options import Selection
from topk.web.state import REFINEMENTS, changed

MAX_CHOICES = 200  # values of one column, the commonest
_ROWS_FOR_UNITS = 20
_SIGN_OF_FIELD = {"is": "=", "from": ">=", "to": "<="}


@dataclass(frozen=True, slots=True)
class ColumnFields:
    column: str
    is_shown: bool
    typed: dict[str, str]  # field -> the value of the filter that is on
    choices: list[tuple[str, int]]  # for a column of kinds: each value, with its number of rows
    ends: tuple[str, str] | None  # for a column of figures: its least and its greatest cell


@dataclass(frozen=True, slots=True)
class RefineForm:
    columns: list[ColumnFields]
    rankings: tuple[tuple[str, str], ...]  # values of `by`, with their labels
    other_filters: list[str]  # those that are on and have no field, such as `!=`
    systems: list[System]  # that would add a converted column


def refine_form(shown: Judgement, selection: Selection) -> RefineForm:
    """Returns the fields of "Filter and rank".

    `shown` is the list before any refinement, so that a filter can be widened again.
    """
    figures = {column.header: column for column in figure_columns(shown.items)}
    unplaced, columns = list(selection.where), []
    for column in columns_of(shown):
        counts = repeated_values(shown.items, column)
        choices, ends = sorted(counts.most_common(MAX_CHOICES)), None
        if not counts and column in figures:
            ends = _ends(shown.items, figures[column])
        typed = {}
        for field in ("from", "to") if ends else ("is",) if choices else ():
            opening = f"{column}{_SIGN_OF_FIELD[field]}"
            on = [text for text in unplaced if text.startswith(opening)]
            if len(on) == 1 and (ends or on[0].removeprefix(opening) in dict(choices)):
                typed[field] = on[0].removeprefix(opening)
                unplaced.remove(on[0])
        columns.append(ColumnFields(column, column not in selection.hide, typed, choices, ends))
    return RefineForm(columns, tuple(_rankings(list(figures.values()))), unplaced, _systems(shown.items))


def refined_address(form: QueryDict) -> str:
    """Returns the query string for the submitted form. Its fields are named like "from:Height"."""
    filters = form.getlist("where")
    for name in form:
        field, _, column = name.partition(":")
        if field in _SIGN_OF_FIELD and (value := str(form[name]).strip()):
            filters.append(str(Where(column, _SIGN_OF_FIELD[field], value)))
    hidden = [column for column in form.getlist("column") if column not in form.getlist("show")]
    is_ranked_anew = form.get("by") != form.get("was-by")  # an earlier sort would hide the new order
    return changed(form, where=filters, hide=hidden, sort=None if is_ranked_anew else form.get("sort"))


def ways_back(params: QueryDict, shown: Judgement, selection: Selection) -> list[tuple[str, str]]:
    """Returns (label, address) for each way out of refinements that were refused, the mildest first."""
    ways = [("Show the table as it was", changed(params, **dict.fromkeys((*REFINEMENTS, "units"))))]
    gappy = [column.header for column in figure_columns(shown.items) if column.filled < 1]
    ranged = [name for name in gappy if any(text.startswith((f"{name}>", f"{name}<")) for text in selection.where)]
    if added := [text for name in ranged if (text := str(Where(name, "=", ANY_VALUE))) not in selection.where]:
        label = f"Leave out the rows with no {' or '.join(ranged)}"
        ways.insert(0, (label, changed(params, where=[*selection.where, *added])))
    return ways


def _ends(items: Sequence[Item], column: Figures) -> tuple[str, str]:
    cells = sorted(
        (size, item.attributes.get(column.header, ""))
        for size, item in zip(column.magnitudes, items, strict=True)
        if size is not None
    )
    return cells[0][1], cells[-1][1]


def _rankings(figures: Sequence[Figures]) -> Iterator[tuple[str, str]]:
    for column in figures:
        high, low = ends_of(column.dimension)
        yield f"-{column.header}", f"{column.header}, {high} first"
        yield column.header, f"{column.header}, {low} first"


def _systems(items: Sequence[Item]) -> list[System]:
    figures = figure_columns(items[:_ROWS_FOR_UNITS])
    return [system for system in System if any(added.filled for added in in_units(figures, system))]
