"""Fields such as "Price: $99" that recur from item to item, and so become columns."""

import re
from collections import Counter
from collections.abc import Sequence

from extraction.clock import check_time
from extraction.language import words
from extraction.markup import Line

LABEL = r"[A-Z][^\W\d_]*(?:[ /&'’-]+[^\W\d_]+){0,3}(?: \([^()]{1,12}\))?"
FIELD = re.compile(rf"({LABEL})\s?:\s*(.*)")
BARRED_FIELD = re.compile(rf"({LABEL}) \| ([^|]+)")
FIELD_SEPARATOR = re.compile(rf"\s*[|•·;]\s*(?={LABEL}\s?:)")
LONGEST_VALUE = 200
LONGEST_LABEL = 40
LINES_READ = 80  # of one item
_PIECES_READ = 20  # of one line


def recurring_fields(items: Sequence[Sequence[Line]]) -> list[dict[str, str]]:
    """For each item's lines, the fields that at least half of the items have and that are not the same everywhere."""
    found = [_fields(lines[:LINES_READ]) for lines in items]
    spellings = {label.lower(): label for fields in reversed(found) for label in fields}
    found = [{spellings[label.lower()]: value for label, value in fields.items()} for fields in found]
    counts = Counter(label for fields in found for label in fields)
    columns = {
        label
        for label, count in counts.items()
        if count >= max(2, len(items) / 2)
        and label.lower() not in words("items/credits")
        and len({fields.get(label) for fields in found}) > 1
    }
    return [{label: value for label, value in fields.items() if label in columns} for fields in found]


def is_field(line: Line, fields: dict[str, str]) -> bool:
    label = line.text.partition(":")[0].strip().lower()
    return any(label == known.lower() or line.text == value for known, value in fields.items())


def _fields(lines: Sequence[Line]) -> dict[str, str]:
    check_time()
    fields: dict[str, str] = {}
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        for label, value in _pairs(line, following):
            if value and len(value) <= LONGEST_VALUE:
                fields.setdefault(label, value)
    return fields


def _pairs(line: Line, following: Line | None) -> list[tuple[str, str]]:
    text, tag = line.text, line.block.element.tag
    below = following.text if following and not following.block.level else ""
    if following and len(text) <= LONGEST_LABEL and _is_label_cell(line, following):
        return [(text.rstrip(" :"), below)]
    if barred := BARRED_FIELD.fullmatch(text):
        return [(barred[1], barred[2])]
    if ":" not in text[:LONGEST_LABEL] or tag == "tr":
        return []
    pairs = [(found[1], found[2].strip()) for part in _parts(line) if (found := FIELD.fullmatch(part))]
    if len(pairs) == 1 and not pairs[0][1] and following and following.opens is None and ":" not in below:
        return [(pairs[0][0], below)]
    return pairs


def _is_label_cell(line: Line, following: Line) -> bool:
    """A dt before its dd, or the first cell of a pair in a row."""
    if line.block.element.tag == "dt":
        return following.block.element.tag == "dd"
    row = line.block.parent
    return (
        row is not None
        and row.element.tag == "tr"
        and not line.after_break
        and row.children % 2 == 0
        and (row.children == 2 or line.text.endswith(":"))
        and following.block.parent is row
        and following.block.place % 2 == 1
    )


def _parts(line: Line) -> list[str]:
    """Returns the fields on one line, which are parted by a bar or start with a bold label."""
    text = line.text
    for piece in line.pieces[1:_PIECES_READ]:
        label = piece.text.strip().rstrip(":")
        if piece.bold and label and len(label) <= LONGEST_LABEL:
            text = text.replace(f" {label}:", f" | {label}:", 1).replace("| |", "|")
    return FIELD_SEPARATOR.split(text)
