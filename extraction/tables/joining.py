"""One ranking drawn as several tables, and several rankings drawn as one."""

from itertools import groupby, pairwise

from extraction.clock import check_time
from extraction.tables.cells import EMPTY
from extraction.tables.columns import column_name
from extraction.tables.ranks import rank_column
from extraction.tables.sheets import Sheet
from extraction.values import read_column

_SHARED_COLUMNS = 0.6
_IN_ORDER = 0.9
_SEAM = 40  # rows looked at on each side
_FEWEST_JOINED_ROWS = 6


def with_continuations_joined(sheets: list[Sheet]) -> list[Sheet]:
    joined: list[Sheet] = []
    for sheet in sheets:
        check_time()
        columns = _matching_columns(joined[-1], sheet) if joined else None
        if columns is not None:
            first = joined[-1]
            rows = [row.with_cells([EMPTY if i is None else row.cells[i] for i in columns]) for row in sheet.body]
            if _continues(Sheet([], "", first.head, first.body[-_SEAM:]), Sheet([], "", first.head, rows[:_SEAM])):
                first.tables += [table for table in sheet.tables if table is not first.tables[-1]]
                first.body += rows
                continue
        joined.append(sheet)
    return joined


def restarted_rankings(sheet: Sheet) -> list[Sheet]:
    """A sheet for each section, if each counts from 1 again."""
    if sheet.body[0].section == sheet.body[-1].section:
        return [sheet]
    parts = [
        Sheet(sheet.tables, section or sheet.caption, sheet.head, list(rows))
        for section, rows in groupby(sheet.body, key=lambda row: row.section)
    ]
    return parts if all((ranks := rank_column(part)) and 1 in ranks.stated for part in parts) else [sheet]


def _matching_columns(first: Sheet, second: Sheet) -> list[int | None] | None:
    """For each column of the first sheet its place in the second, if the two are alike."""
    ours, theirs = ([column_name(sheet, index) for index in range(sheet.width)] for sheet in (first, second))
    if first.width == second.width and (ours == theirs or not second.head):
        return list(range(first.width))
    if not first.head or not second.head:
        return None
    unused: dict[str, list[int]] = {}
    for index, name in enumerate(theirs):
        unused.setdefault(name, []).append(index)
    columns = [unused[name].pop(0) if unused.get(name) else None for name in ours]
    if len(columns) - columns.count(None) < _SHARED_COLUMNS * max(first.width, second.width) or columns[0] != 0:
        return None
    # A column that is only renamed (City, Town) keeps its place.
    renamed = {index for indexes in unused.values() for index in indexes}
    columns = [index if column is None and index in renamed else column for index, column in enumerate(columns)]
    return columns if renamed <= set(columns) else None


def _continues(first: Sheet, second: Sheet) -> bool:
    before, after = rank_column(first), rank_column(second)
    if before and after:
        ours, theirs = ([rank for rank in ranks.stated if rank is not None] for ranks in (before, after))
        goes_on = ours[-1] < theirs[0] <= ours[-1] + ours.count(ours[-1]) and ours[0] <= ours[-1]
        counts_on_down = theirs[0] == ours[-1] - 1 and ours[0] >= ours[-1] and theirs[0] >= theirs[-1]
        return goes_on or counts_on_down
    if before or after or not first.head or len(first.body) + len(second.body) < _FEWEST_JOINED_ROWS:
        return False
    return _goes_on_alphabetically(first, second) or _goes_on_falling(first, second)


def _goes_on_alphabetically(first: Sheet, second: Sheet) -> bool:
    ours, theirs = ([cell.text[:1].upper() for cell in sheet.column(0)] for sheet in (first, second))
    return ours[-1].isalpha() and ours[-1] < theirs[0] and _in_order(list(pairwise(ours + theirs)))


def _goes_on_falling(first: Sheet, second: Sheet) -> bool:
    """Whether a measure that orders the first sheet keeps falling through the second."""
    for index in range(first.width):
        values = read_column(column_name(first, index), [c.text for c in first.column(index) + second.column(index)])
        sizes = [-value.magnitude if value and value.dimension != "date" else None for value in values]
        ours, theirs = (
            [s for s in part if s is not None] for part in (sizes[: len(first.body)], sizes[len(first.body) :])
        )
        if len(set(ours)) > 2 and theirs and max(ours) <= min(theirs) and _in_order(list(pairwise(ours + theirs))):
            return True
    return False


def _in_order(steps: list[tuple[float, float]] | list[tuple[str, str]]) -> bool:
    return sum(step[0] == min(step) for step in steps) >= _IN_ORDER * len(steps)
