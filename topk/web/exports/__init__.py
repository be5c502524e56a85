"""An answer as a file to take away. Every format names its source."""

from collections.abc import Callable
from dataclasses import dataclass

from topk.answers.answer import Answer
from topk.answers.shapes import AnswerShape
from topk.web.exports.text import to_csv, to_markdown
from topk.web.exports.workbook import to_xlsx


@dataclass(frozen=True, slots=True)
class Format:
    label: str
    content_type: str
    write: Callable[[Answer], bytes]


def _to_json(answer: Answer) -> bytes:
    return AnswerShape.of(answer).model_dump_json(indent=2).encode() + b"\n"


FORMATS = {
    "csv": Format("CSV", "text/csv; charset=utf-8", to_csv),
    "xlsx": Format("Excel", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", to_xlsx),
    "md": Format("Markdown", "text/markdown; charset=utf-8", to_markdown),
    "json": Format("JSON", "application/json", _to_json),
}


def render(answer: Answer, format: str) -> bytes:
    return FORMATS[format].write(answer)
