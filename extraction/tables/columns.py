"""A sheet's columns under clean, unique names, with their quantities."""

import re
from collections import Counter
from dataclasses import dataclass

from extraction.clock import check_time
from extraction.language import pattern
from extraction.tables.cells import Cell
from extraction.tables.icons import is_answer
from extraction.tables.sheets import Sheet
from extraction.values import Quantity, read_column, unit_named, uses_decimal_comma

_ORNAMENTS = " :*†‡▲▼△▽↑↓↕⇅▴▾"
_BROKEN_WORD = re.compile(r"(?<=[a-z])- (?=[a-z])(?!and |or )")
_APPARATUS = re.compile(pattern("tables/apparatus"), re.I)
_CHANGE = re.compile(pattern("tables/changes"), re.I)
_DOWN = re.compile(pattern("tables/falls"), re.I)
_SAMPLE = 30


@dataclass(frozen=True, slots=True)
class SheetColumn:
    name: str
    texts: list[str]
    values: list[Quantity | None]


def column_name(sheet: Sheet, index: int) -> str:
    """Stacked header cells as one name: Height over m is "Height (m)"."""
    labels = [label for each in sheet.labels(index) if (label := _BROKEN_WORD.sub("", each).strip(_ORNAMENTS))]
    if len(labels) > 1 and _is_unit(labels[-1]):
        labels[-1] = f"({labels[-1]})"
    return " ".join(labels)


def _is_unit(label: str) -> bool:
    """Whether a lower header cell is a unit: "m" under Height is, but not "W" under Home or "Year" under Built."""
    unit = unit_named(label)
    return unit is not None and (unit.is_currency or (label not in ("y", "d") and not label[0].isupper()))


def read_columns(sheet: Sheet, name: int, rank: int | None) -> list[SheetColumn]:
    """The columns other than name and rank that say something."""
    decimal_comma = bool(uses_decimal_comma(cell.text for row in sheet.body[:_SAMPLE] for cell in row.cells))
    taken = {tuple(sheet.column(index)) for index in (name, rank) if index is not None}
    names = sheet.column(name)
    columns = []
    for index in range(sheet.width):
        check_time()
        header, cells = column_name(sheet, index), sheet.column(index)
        if tuple(cells) in taken or _APPARATUS.fullmatch(header) or _is_control(cells):
            continue
        taken.add(tuple(cells))
        texts = [
            "" if cell is own or (cell.is_icon and _repeats(cell.text, own.text)) else cell.text
            for cell, own in zip(cells, names, strict=True)
        ]
        if _CHANGE.search(header):
            texts = [f"▼{text}" if _points_down(cell) else text for cell, text in zip(cells, texts, strict=True)]
        if any(texts):
            values = read_column(header, texts, decimal_comma)
            columns.append(SheetColumn(header or f"Column {index + 1}", texts, values))
    return _uniquely_named(columns)


def _repeats(label: str, name: str) -> bool:
    """Whether a picture's label only says the row's name again, as a flag's or a logo's does."""
    return not is_answer(label) and label in name


def _points_down(cell: Cell) -> bool:
    """Whether the cell has a picture of a falling arrow, which is then the number's only sign."""
    arrow = cell.element.find(".//img") if cell.element is not None and cell.text[:1].isdecimal() else None
    return arrow is not None and _DOWN.search(arrow.get("alt", "")) is not None


def _is_control(cells: list[Cell]) -> bool:
    """Whether every row has the same widget, or the same words on different links: "Check price"."""
    if cells[0].is_icon and not is_answer(cells[0].text) and len({cell.text for cell in cells}) == 1 < len(cells):
        return cells[0].element is not None and cells[0].element.find(".//img") is None
    if len(cells) < 3 or not cells[0].text or any(cell.text != cells[0].text for cell in cells):
        return False
    elements = [cell.element for cell in cells if cell.element is not None]
    targets = {link.get("href") for element in elements for link in element.iterfind(".//a")}
    return len(targets) >= len(cells) or len(cells[0].lines) > 1 or elements[0].find(".//button") is not None


def _uniquely_named(columns: list[SheetColumn]) -> list[SheetColumn]:
    """Returns the columns with a unit or a number added to each repeated name: "Height (m)", "Note (2)"."""
    repeats = Counter(column.name for column in columns)
    used: Counter[str] = Counter()
    named = []
    for column in columns:
        name = column.name
        if repeats[name] > 1 and (unit := next((value.unit for value in column.values if value), "")):
            name = f"{name} ({unit})"
        used[name] += 1
        while used[name] > 1:
            name = f"{name} ({used[name]})"
            used[name] += 1
        named.append(SheetColumn(name, column.texts, column.values))
    return named
