"""CSV and Excel files as people save them, read into rows that remember their line; and cells made safe to open."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bs4 import UnicodeDammit
from django.core.exceptions import ValidationError

LARGEST_FILE = 2**20
LARGEST_UNPACKED_WORKBOOK = 10 * 2**20
MOST_ROWS = 5000

_DELIMITERS = ",;\t|@"
_ZIP_SIGNATURE = b"PK\x03\x04"
_MOST_COLUMNS = 50  # of a workbook; further ones are not read
_RISKY_START = re.compile(r"'*[=+\-@\t\r]")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by column


class Problem(NamedTuple):
    line: int
    text: str
    column: str = ""

    def __str__(self) -> str:
        return f"Line {self.line}{', ' if self.column else ''}{self.column}: {self.text}"


@dataclass(frozen=True, slots=True)
class Sheet:
    columns: list[str]  # in lower case
    rows: list[Row]
    problems: list[Problem]  # the lines that could not be read as rows


class _Record(NamedTuple):
    line: int
    cells: list[str]


def escape_cell(cell: str) -> str:
    """The cell with an apostrophe before it if a spreadsheet would run it: "=1+1" gives "'=1+1"."""
    return f"'{cell}" if _RISKY_START.match(cell) else cell


def unescape_cell(cell: str) -> str:
    return cell.removeprefix("'") if _RISKY_START.match(cell) else cell


def read_sheet(content: bytes | str, required: Sequence[str], at_lines: bool = False) -> Sheet:
    """The rows under the first line that names the required columns. Raises `ValidationError` if there are none.

    With `at_lines`, text without a header is read as lines like `five@5@5`.
    """
    if isinstance(content, str):
        sheet = _read_text(content, required, at_lines)
    elif content.startswith(_ZIP_SIGNATURE):
        sheet = _read_workbook(content, required)
    else:
        text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup
        sheet = _read_text(text or "", required, at_lines)
    if not sheet:
        columns = ", ".join(required)
        raise ValidationError(f"No header was found. The file needs a line that names the columns: {columns}.")
    if not sheet.rows and not sheet.problems:
        raise ValidationError("There are no rows under the header.")
    return sheet


def _read_text(text: str, required: Sequence[str], at_lines: bool) -> Sheet | None:
    if "\0" in text:
        raise ValidationError("This is not a text file. In a spreadsheet, save it as .xlsx or as “CSV UTF-8”.")
    lines = io.StringIO(text, newline=None).readlines()
    for delimiter in _DELIMITERS:
        written = [_out_of_one_cell(line) for line in lines] if delimiter == "," and len(required) > 1 else lines
        split = (_Record(number, line.split(delimiter)) for number, line in enumerate(written, 1))
        if header := _find_header(split, required):
            # A single column has no delimiter, and its cells may hold commas without quotation marks.
            records = _records(written, delimiter if len(header.cells) > 1 else "\t", start=header.line)
            return _sheet(header.cells, records)
    return _sheet(list(required), _records(lines, "@")) if at_lines and "@" in text else None


def _out_of_one_cell(line: str) -> str:
    """The line as it was before a spreadsheet that expects semicolons put all of it into one cell and saved it.

    For example, `"lift,""a, b"",1";;` gives `lift,"a, b",1`.
    """
    line = line.rstrip(";\n")
    if line.startswith('"') and line.endswith('"') and '"' not in line[1:-1].replace('""', ""):
        line = line[1:-1].replace('""', '"')
    return f"{line}\n"


def _records(lines: list[str], delimiter: str, start: int = 0) -> Iterator[_Record | Problem]:
    """Each record from that index on. After a broken one, reading starts afresh on the next line."""
    while start < len(lines):
        reader = csv.reader(
            map(lines.__getitem__, range(start, len(lines))), delimiter=delimiter, skipinitialspace=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            cells = None  # over the size of one cell
        if cells is None or any("\n" in cell.strip() for cell in cells):
            yield Problem(start + 1, "a cell runs on too far. Is a quotation mark missing?")
            start += 1
        else:
            yield _Record(start + 1, cells)
            start += reader.line_num


def _read_workbook(data: bytes, required: Sequence[str]) -> Sheet | None:
    """The first of its sheets that has the header."""
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_WORKBOOK:
                raise ValidationError("The workbook is too large once unpacked. Import it in parts.")
        for worksheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            worksheet.reset_dimensions()  # some programs state them wrongly
            records = (
                _Record(number, ["" if value is None else str(value) for value in values])
                for number, values in enumerate(worksheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), 1)
                if values.count(None) < len(values)
            )
            if header := _find_header(records, required):
                return _sheet(header.cells, records)
    except ValidationError:
        raise
    except Exception:  # openpyxl raises whatever the damaged part leads to
        raise ValidationError("This is not an Excel workbook. Save it as .xlsx or as “CSV UTF-8”.") from None
    return None


def _find_header(records: Iterable[_Record], required: Sequence[str]) -> _Record | None:
    for line, cells in records:
        names = _as_names(cells)
        if set(required) <= set(names):
            if twice := next((name for name in names if name and names.count(name) > 1), None):
                raise ValidationError(str(Problem(line, f"the column “{twice}” is there twice.")))
            return _Record(line, names)
    return None


def _as_names(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"').strip().lower() for cell in cells]


def _sheet(header: list[str], records: Iterable[_Record | Problem]) -> Sheet:
    sheet = Sheet([name for name in header if name], [], [])
    for record in records:
        if isinstance(record, Problem):
            sheet.problems.append(record)
        elif any(cells := [cell.strip() for cell in record.cells]) and _as_names(cells) != header:
            named = {name: unescape_cell(cell) for name, cell in zip(header, cells, strict=False)}
            if stray := [cell for index, cell in enumerate(cells) if cell and not any(header[index : index + 1])]:
                advice = "Put quotation marks around a list of words."
                sheet.problems.append(Problem(record.line, f"“{stray[0]}” is under no column. {advice}"))
            else:
                sheet.rows.append(Row(record.line, {name: named.get(name, "") for name in sheet.columns}))
        if len(sheet.rows) + len(sheet.problems) > MOST_ROWS:
            raise ValidationError(f"The file has more than {MOST_ROWS:,} rows. Import it in parts.")
    return sheet
