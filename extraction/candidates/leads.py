"""The words that open a line and are set apart from the rest of it."""

import re
from collections.abc import Callable

from extraction.candidates.candidate import Entry
from extraction.markup import Line, Piece, squeeze

LONGEST_NAME = 200  # characters
SHORT_LINE = 120
LEAD_END = re.compile(r":\s|\s[-–—]\s|\s-(?=[A-Z])|[–—]\s?(?=[A-Za-z])")
SENTENCE_END = re.compile(r"[.!?](?<=[\w)]{3}.)\s")  # a pattern that opens with its sign is found faster
HAS_WORD = re.compile(r"[^\W\d_]")


def lead_of(line: Line) -> tuple[str, Entry]:
    """How the line opens ("heading", "bold", "link", "colon", "short", "inner" or "prose"), and with which words."""
    label = line.label
    if line.block.level:
        return "heading", Entry(line, label)
    first = line.pieces[0]
    if len(line.pieces) == 1:
        bold, link = (label if first.bold else ""), (label if first.link is not None else "")
    else:
        bold, link = _first_run(line, lambda piece: piece.bold), _first_run(line, lambda piece: piece.link is not None)
    for kind, run in (("bold", bold), ("link", link)):
        if run and len(run) <= LONGEST_NAME and 0 <= label.find(run) <= 2:
            return kind, Entry(line, run)
    if len(label) > SHORT_LINE and (end := LEAD_END.search(label, 2, SHORT_LINE)):
        return "colon", Entry(line, label[: end.start()])
    if len(label) <= SHORT_LINE:
        return "short", Entry(line, label)
    if bold and len(bold) <= SHORT_LINE:
        return "inner", Entry(line, bold)
    end = SENTENCE_END.search(label, 0, LONGEST_NAME)
    return "prose", Entry(line, label[: end.start()] if end else label[:LONGEST_NAME].rsplit(" ", 1)[0])


def _first_run(line: Line, is_marked: Callable[[Piece], bool]) -> str:
    """The first stretch of marked text that is more than the line's number."""
    numbering = line.text.removesuffix(line.label)
    run = ""
    for piece in line.pieces:
        if is_marked(piece) or (run and piece.text.isspace()):
            run += piece.text
        elif run:
            if HAS_WORD.search(squeeze(run).removeprefix(numbering.strip())):
                break
            run = ""
    return squeeze(run).removeprefix(numbering.strip()).strip() if run else ""
