"""An answer as a file to take away. Every format names the list, its sources and what was done to it."""

from collections.abc import Callable
from dataclasses import dataclass

from topk.exports.markdown import to_markdown
from topk.exports.separated import to_csv, to_plain_csv, to_tsv
from topk.exports.workbook import many_to_xlsx, to_xlsx
from topk.public.shapes import Answer
from topk.public.table import Table

__all__ = ["BUTTONS", "FORMATS", "many_to_xlsx", "render"]


@dataclass(frozen=True, slots=True)
class Format:
    suffix: str
    content_type: str
    write: Callable[[Table], bytes] | None = None  # None for JSON, which holds the answer and not only its table
    label: str = ""  # of its button, if it has one


FORMATS = {
    "csv": Format("csv", "text/csv; charset=utf-8", to_csv, "CSV"),
    "plain-csv": Format("csv", "text/csv; charset=utf-8", to_plain_csv),
    "tsv": Format("tsv", "text/tab-separated-values; charset=utf-8", to_tsv),
    "xlsx": Format("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", to_xlsx, "Excel"),
    "md": Format("md", "text/markdown; charset=utf-8", to_markdown, "Markdown"),
    "json": Format("json", "application/json", label="JSON"),
}
BUTTONS = {name: format for name, format in FORMATS.items() if format.label}


def render(answer: Answer, format: str) -> bytes:
    write = FORMATS[format].write
    return write(Table.of(answer)) if write else answer.model_dump_json(indent=2).encode() + b"\n"
