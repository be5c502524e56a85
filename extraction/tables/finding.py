"""Tells the tables that hold data from those that lay out a page, navigate or describe one thing."""

import re
from collections.abc import Iterator
from itertools import islice

from extraction.tables.grid import TABLE_ROLES, cell_elements, row_elements
from extraction.text import Element

_FURNITURE = re.compile(
    r"(?:vertical-)?navbox[\w-]*|infobox[\w-]*|sidebar|toc|[a-z]?mbox(?:-small)?|metadata|succession-box|persondata"
    r"|[\w-]*calendar[\w-]*|[\w-]*datepicker[\w-]*|pagination|gallery"
)
_LAYOUT_CELL = 3000  # characters; a cell of more holds an article
_SAMPLED_ROWS = 12
_MAX_NESTING = 8


def data_tables(root: Element) -> Iterator[tuple[Element, list[Element]]]:
    """Each table that may hold data, with its rows, in document order."""
    by_role = " or ".join(f".='{role}'" for role in TABLE_ROLES)
    settled: set[Element] = set()
    for table in root.xpath(f"//table | //@role[{by_role}]/.."):
        if table in settled:
            continue
        if _is_furniture(table):
            settled.update(table.iter("table"))
            continue
        rows = row_elements(table)
        if table.find(".//table") is not None:
            rows = _unfolded(rows, settled)
        if rows and table.get("role") not in ("presentation", "none") and not _lays_out(rows):
            yield table, rows


def _is_furniture(table: Element) -> bool:
    classes = table.get("class", "").lower().split()
    parent = table.getparent()
    in_navbox = parent is not None and "navbox" in parent.get("class", "").split()
    return in_navbox or any(_FURNITURE.fullmatch(name) for name in classes)


def _unfolded(rows: list[Element], settled: set[Element]) -> list[Element]:
    """Rows that fold out are tables of their own, whose first rows line up with each other."""
    inner = {row: table for row in rows if len(row) == 1 and (table := row.find("*/table")) is not None}
    firsts = {row: first for row, table in inner.items() for first in row_elements(table)[:1]}
    widths = {len(first) for first in firsts.values()}
    if (
        len(firsts) < max(3, len(rows) - 2)
        or len(widths) > 1
        or not any("collaps" in t.get("class", "") for t in inner.values())
    ):
        return rows
    settled.update(nested for table in inner.values() for nested in table.iter("table"))
    return [firsts.get(row, row) for row in rows]


def _lays_out(rows: list[Element]) -> bool:
    """Decided before any text is read, so that nested layout tables are not read once for each level."""
    if len(list(islice(rows[0].iterancestors("table"), _MAX_NESTING))) == _MAX_NESTING:
        return True
    sample = [cell_elements(row) for row in rows[:_SAMPLED_ROWS]]
    if any(sum(cell.tag == "th" for cell in cells) > 1 for cells in sample[:2]):
        return False
    nesting = sum(any(cell.find(".//table") is not None for cell in cells) for cells in sample)
    return 3 * nesting >= len(sample) or any(_holds_article(cell) for cells in sample for cell in cells)


def _holds_article(cell: Element) -> bool:
    return len(cell) > 0 and (cell.find(".//h1") is not None or sum(map(len, cell.itertext())) > _LAYOUT_CELL)
