"""Tells the tables that hold data from those that lay out a page, navigate or describe one thing."""

import re
from collections.abc import Iterator

from extraction.clock import check_time
from extraction.markup import Element, TreeIndex
from extraction.tables.grid import cell_elements, is_table, row_elements

_FURNITURE = re.compile(
    r"(?:vertical-)?navbox[\w-]*|infobox[\w-]*|sidebar|toc|[a-z]?mbox(?:-small)?|metadata|succession-box|persondata"
    r"|[\w-]*calendar[\w-]*|[\w-]*datepicker[\w-]*|pagination|gallery"
)
_DIV_ROW = re.compile(r"table[-_]*(?:body[-_]*)?row(?![\w-])|(?<!\S)tr(?!\S)", re.I)
_FEWEST_DIV_ROWS = 4
_LAYOUT_CELL = 3000  # characters; a cell of more holds an article
_SAMPLED_ROWS = 12
_MAX_NESTING = 8


def data_tables(index: TreeIndex) -> Iterator[tuple[Element, list[Element]]]:
    """Each table that may hold data, with its rows, in document order."""
    settled: set[Element] = set()
    tables = _tables(index)
    for table, div_rows in tables.items():
        check_time()
        # Text is read once for each table around it, so depth has to be bounded.
        if table in settled or sum(outer in tables for outer in table.iterancestors()) >= _MAX_NESTING:
            continue
        if _is_furniture(table):
            settled.update(table.iter("table"))
            continue
        rows = div_rows or row_elements(table)
        if table.find(".//table") is not None:
            rows = _unfolded(rows, settled)
        if rows and not _lays_out(table, rows):
            yield table, rows


def _tables(index: TreeIndex) -> dict[Element, list[Element]]:
    """Tables by tag or role, and parents of divs whose class calls them table rows. Only those come with rows."""
    tables: dict[Element, list[Element]] = {}
    named = index.class_contains("table") | index.with_class(["tr"])
    possible = {*index.root.iter("table"), *index.having("role"), *named}
    for element in index.in_order(possible, "table", "div", "section", "ul"):
        if is_table(element):
            tables[element] = []
        elif _DIV_ROW.search(index.classes.get(element, "")) and not element.get("role"):
            parent = element.getparent()
            if parent is not None and parent not in tables:
                tables[parent] = _div_rows(parent, len(element))
    return {table: rows for table, rows in tables.items() if len(rows) >= _FEWEST_DIV_ROWS or is_table(table)}


def _div_rows(parent: Element, width: int) -> list[Element]:
    rows = [child for child in parent if len(child) == width > 1]
    # The header row may have a wrapper of its own.
    before = parent.getprevious()
    if before is not None and "head" in before.get("class", "").lower():
        header = before[0] if len(before) == 1 else before
        return [header, *rows] if len(header) == width else rows
    return rows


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


def _lays_out(table: Element, rows: list[Element]) -> bool:
    sample = [cell_elements(row) for row in rows[:_SAMPLED_ROWS]]
    if any(sum(cell.tag == "th" for cell in cells) > 1 for cells in sample[:2]):
        return False
    if table.get("role") in ("presentation", "none"):
        return True
    nesting = sum(any(cell.find(".//table") is not None for cell in cells) for cells in sample)
    return 3 * nesting >= len(sample) or any(_holds_article(cell) for cells in sample for cell in cells)


def _holds_article(cell: Element) -> bool:
    return len(cell) > 0 and (cell.find(".//h1") is not None or sum(map(len, cell.itertext())) > _LAYOUT_CELL)
