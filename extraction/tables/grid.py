"""A table's cells in the slots where a browser draws them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from extraction.clock import check_time
from extraction.limits import MAX_COLSPAN, MAX_ROWSPAN, MAX_TABLE_CELLS
from extraction.markup import Element
from extraction.records import PageError
from extraction.tables.cells import EMPTY, Cell, read_cell

_TABLE_ROLES = ("table", "grid", "treegrid")
_CELL_ROLES = ("cell", "gridcell", "columnheader", "rowheader")
_GROUP_ORDER = {"thead": 0, "tbody": 1, "tfoot": 2}
_LEADING_DIGITS = re.compile(r"\s*\+?0*(\d{1,9})")


@dataclass(slots=True, eq=False)
class Row:
    element: Element
    cells: list[Cell]
    group: str = "tbody"  # or thead, tfoot
    section: str = ""  # the label of the section row above it
    note: str = ""  # the text of a full-width row that belongs to it

    def filled(self) -> list[Cell]:
        """The cells with text, each once however far it spans."""
        return [cell for cell in dict.fromkeys(self.cells) if cell.text]

    def with_cells(self, cells: list[Cell]) -> "Row":
        return Row(self.element, cells, self.group, self.section, self.note)


class CellBudget:
    """Bounds the slots of one page, since a few bytes of spans can ask for millions."""

    def __init__(self) -> None:
        self._left = MAX_TABLE_CELLS

    def spend(self, slots: int) -> None:
        self._left -= slots
        if self._left < 0:
            raise PageError(f"The page's tables have more than {MAX_TABLE_CELLS:,} cells.")


def is_table(element: Element) -> bool:
    return element.tag == "table" or element.get("role") in _TABLE_ROLES


def row_elements(table: Element) -> list[Element]:
    """The table's own rows in the order drawn, also those that faulty markup wraps in a form or div.

    Cells without a tr make a row, for which their parent stands.
    """
    parts = _parts(table, ("tr", "td", "th"), ("row",))
    rows = dict.fromkeys(part.getparent() if part.tag in ("td", "th") else part for part in parts)
    return sorted((row for row in rows if row is not None), key=lambda row: _GROUP_ORDER[_group_of(row)])


def cell_elements(row: Element) -> list[Element]:
    cells = [part for part in _parts(row, ("td", "th", "tr"), _CELL_ROLES) if part.tag != "tr"]
    return cells if cells or row.tag == "tr" else list(row)


def read_grid(rows: list[Element], budget: CellBudget) -> list[Row]:
    """Rows of equal width, with spanning cells repeated."""
    grid: list[Row] = []
    starts: set[int] = set()
    # A span ends with its row group.
    for _, members in groupby(rows, key=lambda row: row.getparent() if row.tag == "tr" else None):
        hanging: dict[int, tuple[Cell, int]] = {}  # column -> a cell from above and the last row it covers
        for element in members:
            check_time()
            cells = _place(element, len(grid), hanging, starts, budget)
            grid.append(Row(element, cells, _group_of(element)))
    columns = sorted(starts)
    budget.spend(sum(max(0, len(columns) - len(row.cells)) for row in grid))
    has_body = any(row.group == "tbody" for row in grid)
    for row in grid:
        row.group = row.group if has_body else "tbody"  # some pages put every row in thead
        row.cells = [row.cells[column] if column < len(row.cells) else EMPTY for column in columns]
    return grid


def _place(
    row: Element, index: int, hanging: dict[int, tuple[Cell, int]], starts: set[int], budget: CellBudget
) -> list[Cell]:
    cells: list[Cell] = []
    for column in [column for column, (_, last) in hanging.items() if last < index]:
        del hanging[column]
    for element in cell_elements(row):
        while len(cells) in hanging:
            cells.append(hanging[len(cells)][0])
        cell, start = read_cell(element), len(cells)
        starts.add(start)
        if not element.attrib:
            cells.append(cell)
            continue
        width, height = _span(element, "colspan", MAX_COLSPAN) or 1, _span(element, "rowspan", MAX_ROWSPAN)
        budget.spend(width - 1)
        cells += [cell] * width
        if height != 1:  # 0 reaches to the end of the group
            hanging.update(dict.fromkeys(range(start, start + width), (cell, index + (height or MAX_ROWSPAN) - 1)))
    cells += [hanging.get(column, (EMPTY,))[0] for column in range(len(cells), max(hanging, default=-1) + 1)]
    budget.spend(len(cells))
    return cells


def _span(cell: Element, name: str, limit: int) -> int:
    """Returns a colspan or rowspan as a browser reads it, by its leading digits: 3 for "3px"."""
    value = cell.get(name) or cell.get(f"aria-{name}")
    digits = _LEADING_DIGITS.match(value) if value else None
    return min(int(digits[1]), limit) if digits else 1


def _group_of(row: Element) -> str:
    group = row if row.tag in _GROUP_ORDER else row.getparent()
    return str(group.tag) if group is not None and group.tag in _GROUP_ORDER else "tbody"


def _parts(parent: Element, tags: tuple[str, ...], roles: tuple[str, ...]) -> Iterator[Element]:
    pending = list(reversed(parent))
    while pending:
        element = pending.pop()
        if element.tag in tags or element.get("role") in roles:
            yield element
        elif not is_table(element):
            pending.extend(reversed(element))
