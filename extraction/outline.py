"""A cleaned page as a flat run of lines, each knowing where it stands. Later stages read this, not the tree."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml import etree

from extraction import regions
from extraction.limits import MAX_DEPTH, MAX_TAG_PATHS
from extraction.numbering import split_number, step_shares
from extraction.records import PageError
from extraction.text import BLOCKS, HEADINGS, Element, squeeze

BOLD_TAGS = frozenset({"b", "strong"})
BOLD_STYLE = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
INTEGER = re.compile(r"\s*(-?\d{1,6})")
BADGE_REACH = 4  # a number on a line of its own counts for a heading this many lines on


class Piece(NamedTuple):
    text: str
    bold: bool
    link: Element | None
    owner: Element


@dataclass(slots=True, eq=False)
class Block:
    """An element that starts a new line."""

    element: Element
    parent: "Block | None"
    path: int  # the same for blocks with the same tags from the root down
    style: str = ""  # its class, or that of its nearest ancestor that has one
    regions: int = 0
    level: int = 0  # of the heading that it is or is in
    place: int = 0  # among its parent's blocks
    children: int = 0
    counter: int = 0  # of an ol: the next item's number
    step: int = 0


@dataclass(slots=True, eq=False)
class Line:
    index: int
    text: str
    block: Block
    pieces: list[Piece]
    offset: int  # characters before it
    pictures: int  # pictures before it
    section: "Line | None"  # the heading that it stands under
    after_break: bool
    opens: Block | None  # the list item whose first line it is
    number: int | None = None
    label: str = ""  # the text without its number

    @property
    def is_marked(self) -> bool:
        """Whether it opens with a number that punctuation sets off, unlike that of "12 Angry Men"."""
        return bool(self.text.removesuffix(self.label).strip("0123456789 "))

    @property
    def is_data_row(self) -> bool:
        return self.block.element.tag == "tr"

    @property
    def link(self) -> Element | None:
        """The link that its words open with."""
        return next((piece.link for piece in self.pieces[:3] if piece.link is not None), None)


@dataclass(slots=True)
class Outline:
    lines: list[Line] = field(default_factory=list)
    pictures: list[Element] = field(default_factory=list)
    extents: dict[Element, tuple[int, int]] = field(default_factory=dict)  # element -> its lines, as a range
    size: int = 0  # characters

    def lines_of(self, element: Element, most: int = 1) -> list[Line]:
        """The element's first lines."""
        start, stop = self.extents.get(element, (0, 0))
        return self.lines[start : min(stop, start + most)]


def read_outline(root: Element, data_rows: Collection[Element] = ()) -> Outline:
    """Each of `data_rows` becomes one line, since its cells have been read already."""
    return _Reader(root, data_rows).read()


class _Reader:
    def __init__(self, root: Element, data_rows: Collection[Element]) -> None:
        self.root = root
        self.data_rows = data_rows
        self.outline = Outline()
        self.block = Block(root, None, 0)
        self.paths: dict[tuple[int, str], int] = {}
        self.pieces: list[Piece] = []
        self.headings: list[Line] = []
        self.after_break = False
        self.open_item: tuple[Block, int | None] | None = None
        # "has-sidebar" on a wrapper of the whole article says nothing about what is in it.
        heading = root.find(".//h1")
        self.wrappers = {root, *root.iterfind("body"), *(heading.iterancestors() if heading is not None else ())}

    def read(self) -> Outline:
        outline, lines = self.outline, self.outline.lines
        bold, link = False, None
        stack: list[tuple[bool, Element | None, int]] = []
        walk = etree.iterwalk(self.root, events=("start", "end"))
        for event, element in walk:
            tag = element.tag
            if event == "start":
                if tag in BLOCKS:
                    self._open(element, tag)
                stack.append((bold, link, len(lines)))
                if tag == "a":
                    link = element
                elif tag in BOLD_TAGS or (tag == "span" and BOLD_STYLE.search(element.get("style", ""))):
                    bold = True
                elif tag == "img":
                    outline.pictures.append(element)
                elif tag == "head" or tag == "title":
                    walk.skip_subtree()
                    continue
                elif tag == "tr" and element in self.data_rows:
                    self.pieces.append(Piece(" ".join(element.itertext()) + " |", False, None, element))
                    walk.skip_subtree()
                    continue
                text, owner = element.text, element
            else:
                if len(stack) > MAX_DEPTH:
                    raise PageError(f"The page nests elements more than {MAX_DEPTH:,} deep.")
                bold, link, start = stack.pop()
                if tag in BLOCKS:
                    self._close(tag)
                if len(lines) > start or self.pieces:
                    outline.extents[element] = (start, len(lines) + bool(self.pieces))
                text, owner = element.tail, self.block.element
            if text and (self.pieces or not text.isspace()):
                self.pieces.append(Piece(text, bold, link, owner))
        _number_from_badges(lines)
        return outline

    def _open(self, element: Element, tag: str) -> None:
        if tag == "br" and self.block.level:
            self.pieces.append(Piece(" ", False, None, element))
            return
        if self.pieces:
            self._end_line()
        if tag == "br":
            self.after_break = True
            return
        self.after_break = False
        parent = self.block
        path = self.paths.setdefault((parent.path, tag), len(self.paths) + 1)
        if path > MAX_TAG_PATHS:
            raise PageError(f"The page has more than {MAX_TAG_PATHS:,} different tag paths.")
        bits = regions.BY_TAG.get(tag, 0)
        style = parent.style
        if classes := element.get("class"):
            bits |= regions.read_names(classes)
            style = regions.style_of(classes) or style
        if tag not in HEADINGS and (name := element.get("id")):
            bits |= regions.read_names(name)
        if element in self.wrappers:
            bits &= regions.CONTENT
        level = int(tag[1]) if tag in HEADINGS else parent.level
        self.block = block = Block(element, parent, path, style, parent.regions | bits, level, parent.children)
        parent.children += 1
        if tag == "ol":
            block.step = -1 if element.get("reversed") is not None else 1
            block.counter = _integer(element.get("start"), len(element.findall("li")) if block.step < 0 else 1)
        elif tag == "li":
            number = _integer(element.get("value"), parent.counter) if parent.step else None
            parent.counter = (number or 0) + parent.step
            self.open_item = (block, number)

    def _close(self, tag: str) -> None:
        if tag == "br":
            return
        if self.pieces:
            self._end_line()
        self.after_break = False
        if tag == "li":
            self.open_item = None
        self.block = self.block.parent or self.block

    def _end_line(self) -> None:
        pieces, self.pieces = self.pieces, []
        text = squeeze("".join([piece.text for piece in pieces]))
        if not text:
            return
        outline, level = self.outline, self.block.level
        while level and self.headings and self.headings[-1].block.level >= level:
            self.headings.pop()
        section = self.headings[-1] if self.headings else None
        item, counted = self.open_item or (None, None)
        index, pictures = len(outline.lines), len(outline.pictures)
        line = Line(index, text, self.block, pieces, outline.size, pictures, section, self.after_break, item)
        line.number, line.label = split_number(text)
        if line.label:
            self.open_item = None
            _give_number(line, counted)
        if level:
            self.headings.append(line)
        outline.lines.append(line)
        outline.size += len(text)


def _number_from_badges(lines: list[Line]) -> None:
    """Hands each rank that has a line of its own on to the name after it. Prices and ratings do not count in steps."""
    looks = defaultdict(list)
    for line in lines:
        if not line.label:
            looks[line.block.path, line.block.place, regions.style_of(line.pieces[0].owner.get("class", ""))].append(
                line
            )
    for badges in looks.values():
        if max(step_shares([badge.number for badge in badges])) < 0.5:
            continue
        for badge in badges:
            following = [line for line in lines[badge.index + 1 : badge.index + 1 + BADGE_REACH] if line.label]
            for line in following[:1] + [line for line in following if line.block.level][:1]:
                _give_number(line, badge.number)


def _give_number(line: Line, number: int | None) -> None:
    if number is not None and line.number != number and not line.is_marked:
        line.number, line.label = number, line.text


def _integer(text: str | None, default: int) -> int:
    found = INTEGER.match(text or "")
    return int(found[1]) if found else default
