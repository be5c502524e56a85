"""Sheets that are not drawn one item to a row: frozen columns, side-by-side groups, items as columns."""

import re
from itertools import islice, zip_longest

from extraction.language import pattern
from extraction.tables.cells import EMPTY, Cell
from extraction.tables.grid import Row
from extraction.tables.ranks import read_rank
from extraction.tables.sheets import Sheet, is_number
from extraction.values import read_column

_CORNER = re.compile(pattern("tables/corners"), re.I)
_PROPERTY = re.compile(rf"\b{pattern('tables/properties')}\b", re.I)
_VERDICTS = re.compile(rf"\W*{pattern('tables/verdicts')}\W*", re.I)
_LEGEND = re.compile(pattern("tables/legends"), re.I)
_NAME_PARTS = (re.compile(pattern("tables/given_names"), re.I), re.compile(pattern("tables/family_names"), re.I))
_WRAPPER_DEPTH = 4
_LONGEST_PROPERTY = 30  # characters
_ROWS_PER_PROPERTY = 5  # at most, in a table whose items are its columns


def with_frozen_parts_joined(sheets: list[Sheet]) -> list[Sheet]:
    """Returns the sheets with each separate header or first column joined to its table.

    Sites keep the header, or the ranks and names, in view by putting them in a table of their own.
    """
    joined: list[Sheet] = []
    for sheet in sheets:
        if joined and _is_frozen_header(joined[-1], sheet):
            top = joined.pop()
            sheet = Sheet(top.tables + sheet.tables, top.caption or sheet.caption, top.body, sheet.body)
        if joined and _is_frozen_column(joined[-1], sheet):
            left = joined.pop()
            head = [row.with_cells([_label_cell(left, i) for i in range(left.width)] + row.cells) for row in sheet.head]
            body = [a.with_cells(a.cells + b.cells) for a, b in zip(left.body, sheet.body, strict=True)]
            sheet = Sheet(left.tables + sheet.tables, left.caption or sheet.caption, head, body)
        joined.append(sheet)
    return joined


def _label_cell(sheet: Sheet, column: int) -> Cell:
    return sheet.head[-1].cells[column] if sheet.head else EMPTY


def _is_frozen_header(top: Sheet, below: Sheet) -> bool:
    only_header = len(top.body) == 1 and not top.head and all(cell.is_header for cell in top.body[0].filled())
    return only_header and not below.head and top.width == below.width


def _is_frozen_column(left: Sheet, right: Sheet) -> bool:
    if left.width > 2 or len(left.body) != len(right.body) or len(left.body) < 3:
        return False
    wrappers = [set(islice(sheet.tables[0].iterancestors(), _WRAPPER_DEPTH)) for sheet in (left, right)]
    return _has_words(left) != _has_words(right) and not wrappers[0].isdisjoint(wrappers[1])


def _has_words(sheet: Sheet) -> bool:
    return any(re.search(r"[^\W\d]{3}", cell.text) for row in sheet.body[:3] for cell in row.cells)


def column_groups(sheet: Sheet) -> list[Sheet]:
    """Parts Rank, Name, Rank, Name into one sheet for each group of columns."""
    if not sheet.head:
        return _numbered_groups(sheet)
    used = [index for index in range(sheet.width) if sheet.labels(index) or any(c.text for c in sheet.column(index))]
    labels = [sheet.head[-1].cells[index].text for index in used]
    for size in range(2, len(used) // 2 + 1):
        if labels == labels[:size] * (len(used) // size) and len(set(labels[:size])) > 1:
            return _groups(sheet, [used[start : start + size] for start in range(0, len(used), size)])
    return [sheet]


def _numbered_groups(sheet: Sheet) -> list[Sheet]:
    """Returns a sheet for each group of columns, where a column of ranks counts on from the end of the first."""
    last = sheet.body[-1].cells[0].text.rstrip(".")
    if last == str(len(sheet.body)):
        for size, cell in enumerate(sheet.body[0].cells):
            if size > 1 and sheet.width % size == 0 and cell.text.rstrip(".") == str(len(sheet.body) + 1):
                return _groups(sheet, [list(range(start, start + size)) for start in range(0, sheet.width, size)])
    return [sheet]


def _groups(sheet: Sheet, columns: list[list[int]]) -> list[Sheet]:
    groups = [sheet.with_columns(each) for each in columns]
    for group in groups:
        group.body = [row for row in group.body if row.filled()]
        if len(group.head) > 1 and len(above := group.head[0].filled()) == 1:
            group.caption, group.head = above[0].text, group.head[1:]
    groups = [group for group in groups if group.body]
    if groups and [read_rank(group.body[0].cells[0].text) for group in groups] == list(range(1, len(groups) + 1)):
        groups[0].body = [row for across in zip_longest(*(group.body for group in groups)) for row in across if row]
        return groups[:1]  # the ranks run across the page
    return groups


def with_full_names(sheet: Sheet) -> Sheet:
    """First name and Last name as one column."""
    headers = [" ".join(sheet.labels(index)) for index in range(sheet.width)]
    given, family = (next((i for i, text in enumerate(headers) if part.fullmatch(text)), None) for part in _NAME_PARTS)
    if given is None or family is None:
        return sheet
    for row in sheet.head + sheet.body:
        name = "Name" if row in sheet.head else f"{row.cells[given].text} {row.cells[family].text}".strip()
        row.cells[given], row.cells[family] = Cell(row.cells[family].element, [name], name), EMPTY
    return sheet


def upright(sheet: Sheet) -> Sheet | None:
    """The sheet with an item in each row, or None if it describes one thing or explains signs."""
    labels = [cell.text for cell in sheet.head[-1].cells] if sheet.head else []
    if labels and all(_VERDICTS.fullmatch(label) for label in labels):
        return None
    first = [cell.text for cell in sheet.column(0)]
    if sheet.width == 2 and (_is_legend(labels, first) or (not labels and _is_fact_sheet(sheet))):
        return None
    properties = sum(len(text) < _LONGEST_PROPERTY and bool(_PROPERTY.search(text)) for text in first)
    lists_properties = (
        bool(labels and _CORNER.fullmatch(labels[0]))
        or (properties > 1 and _ROWS_PER_PROPERTY * properties >= len(first))
        or all(text.endswith(":") and not is_number(text) for text in first)
    )
    if not lists_properties:
        return sheet
    if not labels or sheet.width < 3:
        return None
    if any(_PROPERTY.search(label) or label.lower() in ("description", "details") for label in labels[1:]):
        return sheet
    return _transposed(sheet)


def _is_legend(labels: list[str], keys: list[str]) -> bool:
    signs = any(keys) and not any(character.isalnum() for key in keys for character in key)
    return signs or any(_LEGEND.fullmatch(label) for label in labels)


def _is_fact_sheet(sheet: Sheet) -> bool:
    """Whether two columns are facts about one thing: unlinked labels beside values of mixed kinds."""
    labels, values = sheet.column(0), sheet.column(1)
    if any(not any(map(str.isalpha, cell.text[:2])) for cell in labels[:2]):
        return False
    linked = any(cell.is_linked for cell in labels)
    dimensions = {value.dimension for value in read_column("", [cell.text for cell in values]) if value}
    return not linked and len(dimensions) != 1


def _transposed(sheet: Sheet) -> Sheet:
    rows = [sheet.head[-1], *sheet.body]
    turned = [
        Row(rows[0].element if cells[0].element is None else cells[0].element, list(cells))
        for cells in zip(*(row.cells for row in rows), strict=True)
    ]
    turned[0].cells[0] = Cell(None, ["Name"], "Name", is_header=True)
    return Sheet(sheet.tables, sheet.caption, turned[:1], turned[1:])
