"""CSV files as spreadsheets save them, read into rows that remember their line; and cells made safe to open."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bs4 import UnicodeDammit
from django.core.exceptions import ValidationError

LARGEST_FILE = 2**20
MOST_ROWS = 5000

_DELIMITERS = ",;\t|@"
_RISKY_START = re.compile(r"'*[=+\-@\t\r]")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by column


def escape_cell(cell: str) -> str:
    """A spreadsheet shows a cell that starts with an apostrophe as text, and never runs it as a formula."""
    return f"'{cell}" if _RISKY_START.match(cell) else cell


def unescape_cell(cell: str) -> str:
    return cell.removeprefix("'") if _RISKY_START.match(cell) else cell


def decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read_rows(text: str, columns: Sequence[str], optional: Sequence[str] = (), at_lines: bool = False) -> list[Row]:
    """The rows under the header. With `at_lines`, text without a header is read as lines like `five@5@5`."""
    if "\0" in text:
        raise ValidationError("This is not a text file. In a spreadsheet, save it as “CSV UTF-8”.")
    required = [column for column in columns if column not in optional]
    for delimiter in _DELIMITERS:
        if found := _find_header(text, delimiter, required):
            line, header = found
            return _rows(_records(text, delimiter, after=line), header, columns)
    if at_lines and "@" in text:
        return _rows(_records(text, "@"), list(columns), columns)
    raise ValidationError(f"No header was found. The file needs a line that names the columns: {', '.join(required)}.")


def _find_header(text: str, delimiter: str, required: Sequence[str]) -> tuple[int, list[str]] | None:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        names = _as_names([cell.strip().strip('"') for cell in line.split(delimiter)])
        if set(required) <= set(names):
            if twice := next((name for name in names if name and names.count(name) > 1), None):
                raise ValidationError(f"Line {number}: the column “{twice}” is there twice.")
            return number, names
    return None


def _as_names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _records(text: str, delimiter: str, after: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Each record that is not empty, with the line that it starts on."""
    lines = io.StringIO(text, newline=None).readlines()[after:]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = after + 1
    try:
        for record in reader:
            if any("\n" in cell.strip() for cell in record):
                raise ValidationError(f"Line {line}: a cell runs on to the next line. Is a quotation mark missing?")
            if any(cells := [cell.strip() for cell in record]):
                yield line, cells
            line = after + reader.line_num + 1
    except csv.Error as error:
        raise ValidationError(f"Line {line}: {error}.") from None


def _rows(records: Iterator[tuple[int, list[str]]], header: list[str], columns: Sequence[str]) -> list[Row]:
    rows, errors = [], []
    for line, cells in records:
        if _as_names(cells) == header:
            continue  # two files pasted together
        stray = [cell for index, cell in enumerate(cells) if cell and (index >= len(header) or not header[index])]
        if stray:
            errors.append(f"Line {line}: “{stray[0]}” is under no column. Put quotation marks around a list of words.")
        named = dict(zip(header, cells, strict=False))
        rows.append(Row(line, {name: unescape_cell(named.get(name, "")) for name in columns if name in header}))
        if len(rows) > MOST_ROWS:
            raise ValidationError(f"The file has more than {MOST_ROWS:,} rows. Import it in parts.")
    if errors or not rows:
        raise ValidationError(errors or "There are no rows under the header.")
    return rows
