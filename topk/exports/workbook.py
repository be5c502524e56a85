"""XLSX: a sheet with real numbers and dates, a sheet with the cells as the page wrote them, and the sources."""

import datetime
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING

from topk.public.shapes import Column
from topk.public.table import Field, Table

if TYPE_CHECKING:
    from xlsxwriter import Workbook
    from xlsxwriter.worksheet import Worksheet

MAX_COLUMN_PIXELS = 380
MAX_NUMBER_CHARACTERS = 50
SHOWN_DIGITS = 6  # significant digits shown of a number that the page did not write
FILTER_BUTTON_CHARACTERS = 3
CELL_CHARACTERS = 32_767  # Excel's own limits
SHEET_NAME_CHARACTERS = 31
CLOCK_DECIMALS = 3
FIRST_DAY = "1900-03-01"  # Excel has no dates before 1900, and miscounts that year's first two months
SECONDS_IN_A_DAY = 86_400
CUT_MARK = " [cut: too long for one cell; the JSON export has it whole]"

_FULL_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLOCK = re.compile(r"(?:\d+:)?\d+:\d\d(?:\.\d+)?")
_DECIMAL = re.compile(r"\d[\d,]*\.(\d+)")
_NOT_IN_SHEET_NAME = re.compile(r"[^\w ,.&$%()-]+")


def to_xlsx(table: Table) -> bytes:
    out = io.BytesIO()
    with _new_book(out) as book:
        _add_typed_sheet(book, "List", table.records())
        _add_text_sheet(book, "As written", table.records())
        labels, texts = zip(*_about(table).items(), strict=True)
        _add_text_sheet(book, "Source", [Field("About", labels), Field("This list", texts)])
    return out.getvalue()


def many_to_xlsx(tables: Sequence[Table]) -> bytes:
    """Returns one workbook: a sheet that lists every question, a sheet for each answer, then those as written."""
    answered = {number: table for number, table in enumerate(tables, 1) if not table.refusal}
    names = {number: _sheet_name(number, table.title) for number, table in answered.items()}
    about = [{"Sheet": names.get(number, "")} | _about(table) for number, table in enumerate(tables, 1)]
    labels = dict.fromkeys(["Question", *(label for facts in about for label in facts)])
    out = io.BytesIO()
    with _new_book(out) as book:
        contents = [Field(label, [facts.get(label, "") for facts in about]) for label in labels]
        _add_text_sheet(book, "Questions", contents)
        for number, table in answered.items():
            _add_typed_sheet(book, names[number], table.records())
        for number, table in answered.items():
            _add_text_sheet(book, f"As written {number}", table.records())
    return out.getvalue()


def _about(table: Table) -> dict[str, str]:
    about = {"Question": table.title, "No result": table.refusal, "Answer": table.direct, "List": table.list_title}
    if table.credits:
        first, *others = table.credits
        about |= {first.label: first.title, "Address": first.url, "As of": str(first.as_of or "")}
        about |= {credit.label: str(credit) for credit in others}
    about["Note"] = "; ".join(table.notes)
    about["Answered"] = f"{table.answered_at:%Y-%m-%d %H:%M} UTC" if table.answered_at else ""
    return {label: text for label, text in about.items() if text}


def _sheet_name(number: int, title: str) -> str:
    return f"{number} {_NOT_IN_SHEET_NAME.sub(' ', title)}"[:SHEET_NAME_CHARACTERS].strip()


def _new_book(out: io.BytesIO) -> "Workbook":
    from xlsxwriter import Workbook  # slow to import, and most answers are not saved as a workbook

    return Workbook(out, {"in_memory": True})


def _add_text_sheet(book: "Workbook", name: str, fields: Sequence[Field]) -> "Worksheet":
    """Adds a sheet that holds only text. Only `write_string` is used for text, so none is ever taken for a formula."""
    sheet = book.add_worksheet(name)
    bold = book.add_format({"bold": True, "bottom": 1})
    for column, field in enumerate(fields):
        for row, text in enumerate([field.header, *field.texts]):
            if len(text) > CELL_CHARACTERS:
                text = text[: CELL_CHARACTERS - len(CUT_MARK)] + CUT_MARK
            if text:
                sheet.write_string(row, column, text, None if row else bold)
    sheet.freeze_panes(1, 0)
    sheet.autofit(MAX_COLUMN_PIXELS)
    return sheet


def _add_typed_sheet(book: "Workbook", name: str, fields: Sequence[Field]) -> None:
    sheet = _add_text_sheet(book, name, fields)
    style = cache(lambda pattern: book.add_format({"num_format": pattern}))
    for position, field in enumerate(fields):
        if column := field.typed:
            shown = [len(field.header), *map(len, field.texts)]
            for row, (text, cell) in enumerate(zip(field.texts, column.cells, strict=True), 1):
                if typed := _excel_value(column, text, cell):
                    value, pattern = typed
                    sheet.write(row, position, value, style(pattern))
                    shown.append(len(f"{value:,} {column.unit}" if field.is_number else pattern))
            # "$2.9 bn" is wider once multiplied out, and Excel draws a number that does not fit as ####.
            sheet.set_column(position, position, min(max(shown), MAX_NUMBER_CHARACTERS) + FILTER_BUTTON_CHARACTERS)
    sheet.autofilter(0, 0, len(fields[0].texts), len(fields) - 1)


def _excel_value(column: Column, text: str, cell: float | str | None) -> tuple[float | datetime.date, str] | None:
    """Returns a cell's value and its number format, or None if only the text is true to the page."""
    if cell is None:
        return None
    if isinstance(cell, str):
        is_day = _FULL_DATE.fullmatch(cell) and cell >= FIRST_DAY
        return (datetime.date.fromisoformat(cell), "yyyy-mm-dd") if is_day else None
    if column.unit == "s" and _CLOCK.fullmatch(text):
        return cell / SECONDS_IN_A_DAY, _clock_pattern(text)
    unit = f'" {column.unit}"' if column.heading != column.name and '"' not in column.unit else ""
    return cell, _digits_pattern(cell, text) + unit


def _clock_pattern(text: str) -> str:
    fraction = text.partition(".")[2][:CLOCK_DECIMALS]
    return ("[h]:mm:ss" if text.count(":") > 1 else "[m]:ss") + (f".{'0' * len(fraction)}" if fraction else "")


def _digits_pattern(value: float, text: str) -> str:
    """Returns a format with the page's own decimals: "#,##0.00" for "1,828.50 m", and "0" for a year."""
    if "e" in repr(value):
        return "0.0#######E+00"
    written = _DECIMAL.search(text)
    if written and float(written[0].replace(",", "")) == abs(value):
        decimals = len(written[1])
    else:
        decimals = -int(Decimal(f"{value:.{SHOWN_DIGITS}g}").as_tuple().exponent)
    return ("0" if text.isdecimal() else "#,##0") + (f".{'0' * decimals}" if decimals > 0 else "")
