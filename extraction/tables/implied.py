"""Columns that a table shows without having them: years in names, sections, flags, counts in bylines and footnotes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from extraction.clock import check_time
from extraction.markup import RAISED_SIGNS, Element, meanings, read_legend, signs_in, visible_text
from extraction.tables.cells import Cell, read_cell
from extraction.tables.columns import SheetColumn, column_name
from extraction.tables.grid import Row
from extraction.tables.icons import flags_in, is_country
from extraction.tables.sheets import Sheet
from extraction.values import YEAR, read_column

_YEAR_REMARK = re.compile(rf"\(({YEAR})\)")
_COUNT = re.compile(r"(?<!\S)\d[\d.,]*[kKM]? ([a-z]{3,})\b(?! ago)")
_SAMPLE = 8  # rows that show whether a column has flags
_LEGEND_REACH = 6  # elements on each side of a table, and rows at each end of it
_LEGEND_SIZE = 300  # elements
_WRAPPERS = 2


def year_column(remarks: list[str]) -> SheetColumn | None:
    """The years of names like "Vertigo (1958)"."""
    years = [found[1] if (found := _YEAR_REMARK.fullmatch(remark)) else "" for remark in remarks]
    only_years = all(year or not remark for year, remark in zip(years, remarks, strict=True))
    return _measured("Year", years) if only_years and _mostly_filled(years) else None


def implied_columns(sheet: Sheet, name: int) -> Iterator[SheetColumn]:
    sections = [row.section for row in sheet.body]
    if len(set(sections)) > 1:
        yield _worded("Section", sections)
    yield from _count_columns([row.note for row in sheet.body])
    yield from _flag_columns(sheet, name)
    if any(footnotes := _footnotes(sheet)):
        yield _worded("Footnote", footnotes)


def _measured(name: str, texts: list[str]) -> SheetColumn:
    return SheetColumn(name, texts, read_column(name, texts))


def _worded(name: str, texts: list[str]) -> SheetColumn:
    return SheetColumn(name, texts, [None] * len(texts))


def _mostly_filled(texts: list[str]) -> bool:
    return 2 * texts.count("") < len(texts)


def _count_columns(notes: list[str]) -> Iterator[SheetColumn]:
    """Votes and Replies, from lines such as "412 votes · 96 replies" under most rows."""
    counts = [{found[1]: found[0] for found in _COUNT.finditer(note)} for note in notes]
    for noun, rows in Counter(noun for row in counts for noun in row).items():
        if 2 * rows > len(notes):
            yield _measured(noun.capitalize(), [row.get(noun, "") or row.get(noun[:-1], "") for row in counts])


def _flag_columns(sheet: Sheet, name: int) -> Iterator[SheetColumn]:
    """The countries that only a flag beside a name gives."""
    for index in range(sheet.width):
        cells = sheet.column(index)
        if not _mostly_filled([_unnamed_flags(cell) for cell in cells[:_SAMPLE]]):
            continue
        places = [_unnamed_flags(cell) for cell in cells]
        is_said = sum(
            any(place == cell.text for cell in row.cells) for place, row in zip(places, sheet.body, strict=True)
        )
        if 2 * sum(map(is_country, places)) > len(places) > 2 * is_said:
            yield _worded("Country" if index == name else f"{column_name(sheet, index)} country".strip(), places)


def _unnamed_flags(cell: Cell) -> str:
    check_time()
    flags = flags_in(cell.element) if cell.element is not None else []
    return ", ".join(flag for flag in flags if flag not in cell.text)


def _footnotes(sheet: Sheet) -> list[str]:
    signs = [_signs_of(row) for row in sheet.body]
    legend = read_legend(text for table in sheet.tables for text in _texts_around(table)) if any(signs) else {}
    return [meanings(own, legend) for own in signs]


def _signs_of(row: Row) -> list[str]:
    check_time()
    raised = (each.get(RAISED_SIGNS, "") for each in row.element.iterfind(f".//*[@{RAISED_SIGNS}]"))
    return signs_in(" ".join((*(cell.text for cell in row.cells), *raised)))


def _texts_around(table: Element) -> Iterator[str]:
    """The table's caption and its first and last rows, then what follows it and what precedes it."""
    rows = list(table.iter("tr"))
    near = [*table.iter("caption"), *rows[-_LEGEND_REACH:], *rows[:1]]
    for preceding in (False, True):
        for wrapper in (table, *islice(table.iterancestors(), _WRAPPERS)):
            near += islice(wrapper.itersiblings(preceding=preceding), _LEGEND_REACH)
    yield (table.tail or "").strip()
    for element in near:
        if len(list(islice(element.iter(), _LEGEND_SIZE))) < _LEGEND_SIZE:
            parts = list(element.iter("tr", "li", "p", "dd")) or [element]
            yield from (text for part in parts for text in _lines(part))


def _lines(element: Element) -> list[str]:
    """Returns the element's lines of text.

    A row's cells make one line, since a legend may have the sign in one and the meaning in the next.
    """
    if element.tag == "tr" and len(element) > 1:
        return [visible_text(element)] if len(element) == 2 else []
    return read_cell(element).lines
