"""A pick's pros and cons."""

from collections.abc import Sequence
from itertools import islice, takewhile

from extraction.language import words
from extraction.markup import Block, Line
from extraction.titles import phrases

_SIDES = dict.fromkeys(words("items/cons"), "Cons") | dict.fromkeys(words("items/pros"), "Pros")
_LONGEST_LABEL = 30
_LONGEST_POINT = 200
_MOST_POINTS = 8
_BULLETS = " +-–—•·✓✔✅✗✘❌👍👎\ufe0f"


def side_of(label: str) -> str:
    """The side that a label such as "Reasons to buy:" stands for: "Pros", "Cons" or ""."""
    plain = label.strip(_BULLETS + ":").lower().replace("’", "'") if len(label) <= _LONGEST_LABEL else ""
    return _SIDES.get(plain, "")


def is_aspect(line: Line) -> bool:
    """Whether the line heads a part of a pick's review, such as "Pros" or "Why we like it"."""
    return len(line.text) <= _LONGEST_LABEL and bool(side_of(line.text) or phrases.ASPECT.opens(line.text))


def pros_and_cons(lines: Sequence[Line]) -> dict[str, str]:
    """The points under each label, joined by semicolons."""
    found: dict[str, str] = {}
    for place, line in enumerate(lines):
        label, _, inline = line.text.partition(":")
        if (side := side_of(label)) and side not in found:
            points = [inline] if inline.strip() else _points(line, lines[place + 1 :])
            if text := "; ".join(filter(None, (point.strip(_BULLETS + ".;") for point in points))):
                found[side] = text
    return found


def _points(label: Line, following: Sequence[Line]) -> list[str]:
    if (column := _column(label)) is not None and _heads_a_column(label, following):
        following = [line for line in following if _column(line) == column]
    following = [line for line in following if line.text.strip(_BULLETS)]
    alike = takewhile(lambda line: _is_point(line, following[0]), following)
    return [line.text for line in islice(alike, _MOST_POINTS)]


def _is_point(line: Line, first: Line) -> bool:
    is_label = line.block.level or side_of(line.text.partition(":")[0]) or line.text.endswith(":")
    return not is_label and line.block.path == first.block.path and len(line.text) <= _LONGEST_POINT


def _heads_a_column(label: Line, following: Sequence[Line]) -> bool:
    """Whether the label heads a column, as where Pros stands beside Cons and both come before any point."""
    return bool(_column(label)) or (bool(following) and bool(side_of(following[0].text)))


def _column(line: Line) -> int | None:
    block: Block | None = line.block
    while block and block.element.tag not in ("td", "th"):
        block = block.parent
    return block.place if block else None
