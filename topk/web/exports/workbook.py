"""XLSX: a sheet with real numbers, a sheet with the cells as the page wrote them, and the source."""

import io
import math
from collections import Counter
from decimal import Decimal
from functools import cache

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from extraction.values.quantities import Quantity
from topk.answers.answer import Answer
from topk.web.addresses import web_address
from topk.web.exports.grid import Field, caveats, sheet_fields, title_of

MAX_COLUMN_PIXELS = 380
MAX_DECIMALS = 4
CELL_CHARACTERS = 32_767  # Excel's own limit
CUT_MARK = " [cut: too long for one cell; the JSON export has it whole]"


def to_xlsx(answer: Answer) -> bytes:
    out = io.BytesIO()
    fields = sheet_fields(answer)
    with Workbook(out, {"in_memory": True}) as book:
        _write_numbers(book, _write_texts(book, "List", fields), fields)
        _write_texts(book, "As written", fields)
        _write_texts(book, "Source", _source_fields(answer))
    return out.getvalue()


def _write_texts(book: Workbook, name: str, fields: list[Field]) -> Worksheet:
    """Only `write_string` is used for text, so none is ever taken for a formula."""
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


def _write_numbers(book: Workbook, sheet: Worksheet, fields: list[Field]) -> None:
    style = cache(lambda pattern: book.add_format({"num_format": pattern}))
    for column, field in enumerate(fields):
        for row, value in enumerate(_in_one_unit(field.values or []), start=1):
            # A date stays as written: the page may give no day, and a date cell would invent one.
            if value and value.unit != "date" and math.isfinite(value.value):
                sheet.write_number(row, column, value.value, style(_number_pattern(value)))
    sheet.autofilter(0, 0, len(fields[0].texts), len(fields) - 1)


def _in_one_unit(values: list[Quantity | None]) -> list[Quantity | None]:
    """Feet among metres become metres, so that the column sorts and sums rightly."""
    sized = [value for value in values if value and value.value and value.magnitude]
    if not sized:
        return values
    unit = Counter(value.unit for value in sized).most_common(1)[0][0]
    unit_size = next(value.magnitude / value.value for value in sized if value.unit == unit)
    return [
        Quantity(round(value.magnitude / unit_size, MAX_DECIMALS), unit)
        if value and value.unit not in (unit, "date") and unit != "date"
        else value
        for value in values
    ]


def _number_pattern(value: Quantity) -> str:
    """The unit shows beside the number without being part of it."""
    if value.unit == "year":
        return "0"
    decimals = -int(Decimal(str(round(value.value, MAX_DECIMALS))).normalize().as_tuple().exponent)
    digits = "#,##0." + "0" * decimals if decimals > 0 else "#,##0"
    unit = value.unit.replace('"', "")
    return f'{digits}" {unit}"' if unit else digits


def _source_fields(answer: Answer) -> list[Field]:
    facts = {"List": title_of(answer)}
    if winner := answer.winner:
        page = winner.page
        facts |= {"Source": page.title, "Address": web_address(page.url), "As of": str(page.date or "")}
        facts["Note"] = "; ".join(caveats(answer))
    else:
        facts["No result"] = answer.reason or "No page had a list that answers this."
    facts["Answered"] = f"{answer.answered_at:%Y-%m-%d %H:%M} UTC"
    filled = {name: text for name, text in facts.items() if text}
    return [Field("About", list(filled)), Field("This list", list(filled.values()))]
