"""The lines in a part of a file that `topk export` wrote."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from extraction.archives.parts import Part
from extraction.archives.reading import Failure
from extraction.archives.stored_form import ExportedBlock, ExportedLine, ExportedPage, ExportedRow

MAX_LINE_BYTES = 128 * 1024 * 1024

_SHAPES: dict[bytes, type[ExportedLine]] = {
    b"page": ExportedPage,
    b"blocked_site": ExportedBlock,
    b"model": ExportedRow,
}
_TELLING_KEY = re.compile(rb'"(%b)":' % b"|".join(_SHAPES))


def read_export(part: Part) -> Iterator[ExportedLine | Failure]:
    with Path(part.path).open("rb") as file:
        if part.start:  # the line that reaches into this part belongs to an earlier one
            file.seek(part.start - 1)
            file.readline(part.size + 1)
        while (offset := file.tell()) < part.end:
            where = f"{part.path} at byte {offset}"
            line = file.readline(MAX_LINE_BYTES)
            if len(line) == MAX_LINE_BYTES:
                yield Failure(where, f"the line is longer than {MAX_LINE_BYTES // 2**20} MB")
            elif line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield _read_line(line, where)


def _read_line(line: bytes, where: str) -> ExportedLine | Failure:
    telling = _TELLING_KEY.search(line)
    shape = _SHAPES[telling[1]] if telling else ExportedPage
    try:
        return shape.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["loc"] == ("format",) and fault["type"] == "literal_error":
            return Failure(where, "the line is in a format that this topk does not know; upgrade topk")
        field = ".".join(map(str, fault["loc"])) or "line"
        return Failure(where, f"not a line of a topk export ({field}: {fault['msg']})")
