"""CSV and tab-separated text, in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from topk.public.table import Field, Table

_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]")
# A spreadsheet can compute nothing from "-430 m (-1,411 ft)": no operator follows the figure, and nothing is called.
_SIGNED_FIGURE = re.compile(
    r"""[+-][$€£¥]? \d(?:[.,]?\d)*+ (?:[eE][+-]?\d+)?+ %?+
        (?: \s*+ [^\W_] | \s*+ [°–(] | $ )
        (?: (?!\w\() [^=|!*&"] )*""",
    re.VERBOSE,
)
_BARE_SIGNS = re.compile(r"[+-]+")  # how tables write "none"


def to_csv(table: Table) -> bytes:
    rows = _rows([field.header, *field.texts] for field in table.records())
    return _written(rows).encode("utf-8-sig")  # without the mark, Excel reads the system's old code page


def to_plain_csv(table: Table) -> bytes:
    """Returns CSV for programs: "828" under "Height (m)", and ISO dates."""
    return _written(_rows([field.header, *_plain_texts(field)] for field in table.records(plain=True))).encode()


def to_tsv(table: Table) -> bytes:
    """Returns what the Copy button copies: the table, an empty line, then its title, sources and notes."""
    rows = _rows([field.header, *field.texts] for field in table.fields)
    lines = [*rows, [], *([f"{label}: {text}"] for label, text in table.facts())]
    return _written(([" ".join(text.split()) for text in line] for line in lines), csv.excel_tab).encode()


def _plain_texts(field: Field) -> Sequence[str]:
    return ["" if cell is None else str(cell) for cell in field.typed.cells] if field.typed else field.texts


def _rows(columns: Iterable[Sequence[str]]) -> list[tuple[str, ...]]:
    return list(zip(*columns, strict=True))


def _written(rows: Iterable[Sequence[str]], dialect: type[csv.Dialect] = csv.excel) -> str:
    out = io.StringIO()
    csv.writer(out, dialect).writerows(map(_defused, row) for row in rows)
    return out.getvalue()


def _defused(text: str) -> str:
    harmless = not _FORMULA_START.match(text) or _SIGNED_FIGURE.fullmatch(text) or _BARE_SIGNS.fullmatch(text)
    return text if harmless else f"'{text}"
