"""The ways in which a line such as "Best budget: Acer Aspire 3 – great value" might be cut down to a name."""

import re
from collections.abc import Hashable
from typing import NamedTuple

from extraction.candidates import Entry
from extraction.clock import check_time
from extraction.markup import Piece, squeeze

SEPARATORS = {
    "colon": r"\s?:\s|:$",
    "dash": r"\s[-–—―]+\s?|[-–—]\s|—|(?<=[^\W\d])–(?=\D)",
    "bar": r"\s(?=[$€£]\d)|\s?[|•·→]\s?|\s/+\s",
    "bracket": r"\s?[(\[]",
    "bracket_end": r"(?<=[)\]])\s",
    "comma": r"[,;]\s",
    "by": r"\s(?:by|from|dir\.)\s",
    "verb": r"\s(?:is|are|has|offers|was|for|For)\s|\s(?=[Rr]eview\b)",
    "stop": r"(?<=[\w)]{2}[.!?])\s",
}
SEPARATOR = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in SEPARATORS.items()))
KINDS = ("edge", *SEPARATORS, "markup")
READ = 220  # characters of a line in which its name is looked for
MOST_GAPS = 6
STRAY = " ★☆:–—―|•·,;*†→➔«»"
QUOTED = re.compile(r"[“\"‘']((?:[^“”\"‘’']|(?<=\w)[’'](?=\w))+?)[,.]?[”\"’']")
DECORATION = re.compile(
    r"^(?:[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d\s]|-\s)+|(?<!\S)[\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d½-]+$"
)


class Gap(NamedTuple):
    start: int
    end: int
    kind: str
    marked: bool  # bold, a link or another tag starts or ends here


class Cut(NamedTuple):
    name: str
    before: str
    after: str
    left: Gap
    right: Gap
    skipped: int  # gaps before the name
    inner: tuple[str, ...]  # the kinds of gap within it

    @property
    def form(self) -> Hashable:
        """The same for cuts made alike in different entries."""
        return self.left.kind, self.right.kind, self.inner[:1]


def cuts_of(entry: Entry, text: str) -> list[Cut]:
    """Returns the ways to cut a name out of an entry.

    `text` is the entry's line, with or without its number. There is always at least one cut.
    """
    check_time()
    gaps = _gaps(entry, text)
    cuts: dict[str, Cut] = {}
    for first, left in enumerate(gaps):
        for last, right in enumerate(gaps[first + 1 :], start=first + 1):
            name = tidy(text[left.end : right.start])
            if name.count("(") == name.count(")") and any(map(str.isalnum, name)):
                inner = tuple(gap.kind for gap in gaps[first + 1 : last])
                cuts.setdefault(name, Cut(name, text[: left.end], text[right.start :], left, right, first, inner))
    return list(cuts.values()) or [Cut(entry.text, "", "", gaps[0], gaps[-1], 0, ())]


def tidy(name: str) -> str:
    name = DECORATION.sub("", name.strip(STRAY)).strip(STRAY)
    return quoted[1] if (quoted := QUOTED.fullmatch(name)) else name


def _gaps(entry: Entry, text: str) -> list[Gap]:
    marks = _markup_edges(entry, text)
    gaps = [
        Gap(*found.span(), found.lastgroup or "", any(found.start() - 1 <= mark <= found.end() for mark in marks))
        for found in SEPARATOR.finditer(text, 0, READ)
        if found.start() and found.end() < len(text)
    ]
    gaps += [Gap(mark, mark, "markup", True) for mark in marks if not any(g.start - 1 <= mark <= g.end for g in gaps)]
    gaps.sort()
    if len(text) > READ or len(gaps) > MOST_GAPS:
        ending = gaps[MOST_GAPS : MOST_GAPS + 1] if len(text) > READ else [Gap(len(text), len(text), "edge", False)]
        return [Gap(0, 0, "edge", False), *gaps[:MOST_GAPS], *ending]
    return [Gap(0, 0, "edge", False), *gaps, Gap(len(text), len(text), "edge", False)]


def _markup_edges(entry: Entry, text: str) -> list[int]:
    """Where in `text` the entry or a run of differently tagged text ends."""
    line = entry.line
    numbering = len(line.text) - len(text)
    edges = {text.find(entry.text) + len(entry.text)}
    so_far, look = "", None
    for piece in line.pieces[:12]:
        if not piece.text.isspace():
            # Editors split a run of one look anywhere, even within a name.
            before, look = look, _look(piece)
            if look != before:
                edges.add(len(squeeze(so_far)) - numbering)
        so_far += piece.text[: 2 * READ]
    inside = (edge for edge in edges if 1 < edge < min(len(text) - 1, READ))
    return sorted(edge for edge in inside if not (text[edge - 1].isalpha() and text[edge].islower()))


def _look(piece: Piece) -> Hashable:
    owner = piece.owner
    return piece.bold, piece.link, str(owner.tag), owner.get("class"), owner.get("style")
