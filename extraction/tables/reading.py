"""From a page's tables to items with ranks, names and columns."""

from dataclasses import dataclass
from itertools import groupby
from math import isclose

from extraction.clock import check_time
from extraction.markup import Element, TreeIndex, absolute_url, is_uncounted, picture_url, visible_text
from extraction.records import Item
from extraction.tables.cells import Cell
from extraction.tables.columns import SheetColumn, column_name, read_columns
from extraction.tables.finding import data_tables
from extraction.tables.grid import CellBudget, Row, read_grid
from extraction.tables.icons import is_icon
from extraction.tables.implied import implied_columns, year_column
from extraction.tables.joining import restarted_rankings, with_continuations_joined
from extraction.tables.names import name_column, read_names
from extraction.tables.ranks import (
    Ranks,
    is_total,
    leading_ranks,
    rank_column,
    ranked_rows,
)
from extraction.tables.reshaping import column_groups, upright, with_frozen_parts_joined, with_full_names
from extraction.tables.sheets import Sheet, read_sheet

_EDGE_ROWS = 3
_FEWEST_SUMMED = 4
_ROUNDING = 0.002


@dataclass(frozen=True, slots=True)
class Table:
    items: tuple[Item, ...]  # rank 1 first
    unranked: tuple[Item, ...]
    elements: tuple[Element, ...]  # each item's row; its header cell where items are columns
    tables: tuple[Element, ...]  # more than one if the ranking is split
    caption: str  # the caption or title row, if any
    name_column: str  # its header, if any
    has_header: bool
    numbered: bool  # the page states the ranks


def read_tables(index: TreeIndex, base_url: str, concept: str | None = None) -> list[Table]:
    """Every data table of a cleaned tree, in page order. `concept` ("buildings") helps to find the names.

    Raises PageError if the page's tables have too many cells.
    """
    budget = CellBudget()
    drawn = [sheet for table, rows in data_tables(index) if (sheet := read_sheet(table, read_grid(rows, budget)))]
    groups = [group for sheet in with_frozen_parts_joined(drawn) for group in column_groups(sheet)]
    sheets = with_continuations_joined([with_full_names(sheet) for sheet in map(upright, groups) if sheet])
    rankings = [ranking for sheet in sheets for ranking in restarted_rankings(sheet)]
    return [table for sheet in rankings if (table := _read_table(sheet, base_url, concept))]


def _read_table(sheet: Sheet, base_url: str, concept: str | None) -> Table | None:
    ranks = rank_column(sheet)
    name = name_column(sheet, ranks.column if ranks else None, concept)
    if name is None:
        return None
    in_names = leading_ranks([cell.text for cell in sheet.column(name)])
    if ranks and in_names and ranks.stated != in_names.stated:
        in_names = None
    ranks = ranks or in_names
    entries = _entries(sheet, name, ranks)
    size = sum(rank is not None for rank, _ in entries)
    if size < (2 if sheet.head or ranks else 3):
        return None
    body = Sheet(sheet.tables, sheet.caption, sheet.head, [row for _, row in entries])
    names, remarks = map(list, zip(*read_names(body, name, in_names is not None), strict=True))
    columns = read_columns(body, name, ranks.column if ranks else None)
    for extra in (year_column(remarks), *implied_columns(body, name)):
        if extra and all(column.name != extra.name for column in columns):
            columns.append(extra)
            remarks = [""] * len(remarks) if extra.name == "Year" else remarks
    if ranks is None and size == len(entries) and _ends_with_sums(columns):
        size -= 1
    items = tuple(
        Item(
            rank=rank if rank is not None and index < size else 0,
            name=names[index],
            url=_link(row.cells[name], base_url),
            image=_picture(row, base_url),
            description=" ".join(filter(None, (remarks[index], row.note))) or None,
            attributes={column.name: column.texts[index] for column in columns if column.texts[index]},
            values={column.name: value for column in columns if (value := column.values[index])},
        )
        for index, (rank, row) in enumerate(entries)
    )
    return Table(
        items[:size],
        unranked=items[size:],
        elements=tuple(row.element for row in body.body[:size]),
        tables=tuple(sheet.tables),
        caption=sheet.caption,
        name_column=column_name(sheet, name),
        has_header=bool(sheet.head),
        numbered=ranks is not None,
    )


def _entries(sheet: Sheet, name: int, ranks: Ranks | None) -> list[tuple[int | None, Row]]:
    """Each item's rank and row, the unranked ones last, without totals and nameless rows."""
    stated = ranks.stated if ranks else [None] * len(sheet.body)
    kept = [
        (rank, row)
        for index, (rank, row) in enumerate(zip(stated, sheet.body, strict=True))
        if row.cells[name].text
        and (rank is not None or not is_total(row, name, not _EDGE_ROWS <= index < len(stated) - _EDGE_ROWS))
    ]
    # An item whose name spans rows has several values in some columns. With ranks of their own, the rows stay apart.
    merged = [
        (rank, _merged([row for _, row in run]))
        for (rank, _), run in groupby(kept, key=lambda entry: (entry[0], entry[1].cells[name]))
    ]
    counted = [(rank, row) for rank, row in merged if rank is not None or not is_uncounted(row.element)]
    rows = [row for _, row in counted]
    if ranks is None:
        ranked = list(enumerate(rows, start=1))
    else:
        ranked = ranked_rows(Sheet([], "", sheet.head, rows), Ranks([rank for rank, _ in counted], ranks.column))
    placed = {row for _, row in ranked}
    return [*ranked, *((None, row) for _, row in merged if row not in placed)]


def _ends_with_sums(columns: list[SheetColumn]) -> bool:
    """Whether the last row adds up the others, whatever it is called: "Career", "40 opponents"."""
    sums = counted = 0
    for column in columns:
        *above, last = column.values
        if last and last.dimension != "date" and len(parts := [each.value for each in above if each]) >= _FEWEST_SUMMED:
            counted += 1
            sums += last.value > max(parts) and isclose(last.value, sum(parts), rel_tol=_ROUNDING)
    return 2 * sums > counted


def _merged(rows: list[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    cells = []
    for stack in zip(*(row.cells for row in rows), strict=True):
        texts = list(dict.fromkeys(cell.text for cell in stack if cell.text))
        cells.append(stack[0] if texts in ([], [stack[0].text]) else Cell(stack[0].element, texts, "; ".join(texts)))
    return rows[0].with_cells(cells)


def _link(cell: Cell, base_url: str) -> str | None:
    """The link on the name, not the one on a flag beside it or to an article that is yet to be written."""
    check_time()
    for link in cell.element.iter("a") if cell.element is not None else ():
        target = link.get("href", "")
        if target and visible_text(link):
            return None if "redlink=1" in target or target == "#" else absolute_url(target, base_url)
    return None


def _picture(row: Row, base_url: str) -> str | None:
    for cell in row.cells if row.element.tag != "tr" or row.element.find(".//img") is not None else ():
        for image in cell.element.iter("img") if cell.element is not None else ():
            if not is_icon(image) and (address := picture_url(image, base_url)):
                return address
    return None
