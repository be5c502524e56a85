"""A cleaned page as a flat run of lines, each knowing where it stands. Later stages read this, not the tree."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lxml import etree

from extraction.clock import check_time
from extraction.limits import MAX_DEPTH, MAX_TAG_PATHS, TOO_DEEP
from extraction.markup import regions
from extraction.markup.index import TreeIndex
from extraction.markup.numbering import split_number
from extraction.markup.text import BLOCKS, HEADINGS, Element, squeeze
from extraction.records import PageError

BOLD_TAGS = frozenset({"b", "strong"})
BOLD_STYLE = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
CARD_DEPTH = 12
FIRST_YEAR = 1500
INTEGER = re.compile(r"\s*(-?\d{1,6})")


@dataclass(slots=True)
class Piece:
    """A run of text between two tags."""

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
    link: Element | None = None  # the link that its words open with
    is_data_row: bool = False

    def take_number(self, number: int | None) -> None:
        """From its ol or from a badge, unless it states its own."""
        if number is not None and self.number != number and not self.is_marked:
            self.number, self.label = number, self.text

    @property
    def is_marked(self) -> bool:
        """Whether it opens with a number that punctuation sets off, unlike "12 Angry Men", and that is no year."""
        return (self.number or 0) < FIRST_YEAR and bool(self.text.removesuffix(self.label).strip("0123456789 "))


@dataclass(slots=True)
class Outline:
    lines: list[Line] = field(default_factory=list)
    pictures: list[Element] = field(default_factory=list)
    extents: dict[Element, tuple[int, int]] = field(default_factory=dict)  # of the elements that hold whole lines
    size: int = 0  # characters

    def lines_of(self, element: Element, most: int = 1) -> list[Line]:
        """The element's first lines."""
        start, stop = self.extents.get(element, (0, 0))
        return self.lines[start : min(stop, start + most)]

    def cards_of(self, heads: Sequence[Line]) -> list[Block | None]:
        """For each of these lines, the largest block that holds it and none of the others."""
        cards = []
        for place, head in enumerate(heads):
            before = heads[place - 1].index if place else -1
            after = heads[place + 1].index if place + 1 < len(heads) else len(self.lines)
            card, block = None, head.block
            for _ in range(CARD_DEPTH):
                start, stop = self.extents.get(block.element, (-1, -1))
                if start <= before or stop > after or block.parent is None:
                    break
                card, block = block, block.parent
            cards.append(card)
        return cards


def read_outline(index: TreeIndex, data_rows: Collection[Element] = ()) -> Outline:
    """Each of `data_rows` becomes one line, since its cells have been read already."""
    return _Reader(index, data_rows).read()


class _Reader:
    def __init__(self, index: TreeIndex, data_rows: Collection[Element]) -> None:
        self.root = root = index.root
        self.classes, self.with_id = index.classes, index.having("id")
        self.styled = index.having("style")
        self.data_rows = data_rows
        self.outline = Outline()
        self.block = Block(root, None, -1)
        self.paths: dict[tuple[int, str], int] = {}
        self.pieces: list[Piece] = []
        self.headings: list[Line] = []
        self.after_break = False
        self.open_item: tuple[Block, int | None] | None = None
        # "has-sidebar" on a wrapper of the whole article says nothing about what is in it.
        heading = next(root.iter("h1"), None)
        self.wrappers = {root, *root.iterfind("body"), *(heading.iterancestors() if heading is not None else ())}

    def read(self) -> Outline:
        """Returns the outline. It visits every element, so it is written for speed."""
        lines, extents, pieces, paths = self.outline.lines, self.outline.extents, self.pieces, self.paths
        styled, data_rows = self.styled, self.data_rows
        bold, link = False, None
        stack: list[tuple[str, Block, bool, Element | None, int]] = []
        walk = etree.iterwalk(self.root, events=("start", "end"))
        for event, element in walk:
            if event == "start":
                tag: str = element.tag  # type: ignore[assignment]  # comments are gone
                outer = self.block
                if tag in BLOCKS:
                    self._open(element, tag)
                elif (0, tag) not in paths:
                    self._path(0, tag)
                stack.append((tag, outer, bold, link, len(lines)))
                if tag == "a":
                    link = element
                elif tag in BOLD_TAGS or (
                    tag == "span" and element in styled and BOLD_STYLE.search(element.get("style", ""))
                ):
                    bold = True
                elif tag == "img":
                    self.outline.pictures.append(element)
                elif tag == "title" or element in data_rows:
                    self._read_whole(element)
                    walk.skip_subtree()
                    continue
                text, owner = element.text, element
            else:
                if len(stack) > MAX_DEPTH:
                    raise PageError(TOO_DEEP)
                tag, outer, bold, link, start = stack.pop()
                if tag in BLOCKS and tag != "br":
                    if pieces:
                        self._end_line()
                    self.after_break = False
                    self.open_item = None if tag == "li" else self.open_item
                    self.block = outer
                if len(lines) > start:
                    extents[element] = (start, len(lines) + bool(pieces))
                text, owner = element.tail, self.block.element
            if text and (pieces or not text.isspace()):
                pieces.append(Piece(text, bold, link, owner))
        return self.outline

    def _path(self, parent: int, tag: str) -> int:
        path = self.paths[parent, tag] = len(self.paths) + 1
        if path > MAX_TAG_PATHS:
            raise PageError(f"The page has more than {MAX_TAG_PATHS:,} different tag paths.")
        return path

    def _read_whole(self, element: Element) -> None:
        if element in self.data_rows:
            text = etree.tostring(element, method="text", encoding="unicode", with_tail=False)
            self.pieces.append(Piece(text if text.strip() else "-", False, None, element))
            self._end_line(is_data_row=True)

    def _open(self, element: Element, tag: str) -> None:
        parent = self.block
        if tag == "br" and parent.level:
            self.pieces.append(Piece(" ", False, None, element))
            return
        if self.pieces:
            self._end_line()
        self.after_break = tag == "br"
        if self.after_break:
            return
        parent = _list_around(parent) if tag == "li" else parent
        path = self.paths.get((parent.path, tag)) or self._path(parent.path, tag)
        bits, style = regions.read_class(classes) if (classes := self.classes.get(element)) else (0, "")
        bits |= regions.BY_TAG.get(tag, 0)
        level = parent.level
        if tag in HEADINGS:
            level = int(tag[1])
        elif element in self.with_id:
            bits |= regions.read_id(element.get("id", ""))
        if bits and element in self.wrappers:
            bits &= regions.CONTENT
        block = Block(element, parent, path, style or parent.style, parent.regions | bits, level, parent.children)
        self.block = block
        parent.children += 1
        if tag == "li":
            number = _integer(element.get("value"), parent.counter) if parent.step else None
            parent.counter = (number or 0) + parent.step
            self.open_item = (block, number)
        elif tag == "ol":
            block.step = -1 if element.get("reversed") is not None else 1
            block.counter = _integer(element.get("start"), len(element.findall("li")) if block.step < 0 else 1)

    def _end_line(self, is_data_row: bool = False) -> None:
        check_time()
        pieces = self.pieces.copy()
        self.pieces.clear()
        text = squeeze(pieces[0].text if len(pieces) == 1 else _joined(pieces, self.block.element))
        if not text:
            return
        outline, headings, level = self.outline, self.headings, self.block.level
        while level and headings and headings[-1].block.level >= level:
            headings.pop()
        item, counted = self.open_item or (None, None)
        number, label = (None, text) if is_data_row else split_number(text)
        link = pieces[0].link
        if link is None and number is not None and len(pieces) > 1:
            link = pieces[1].link
        line = Line(
            len(outline.lines), text, self.block, pieces, outline.size, len(outline.pictures),
            headings[-1] if headings else None, self.after_break, item, number, label, link, is_data_row,
        )  # fmt: skip
        if item and not label and self.block is item and not len(item.element):
            line.number, line.label = None, text  # the whole item, such as the film "300"
        if item and line.label:
            self.open_item = None
            line.take_number(counted)
        if level:
            headings.append(line)
        outline.lines.append(line)
        outline.size += len(text)


def _joined(pieces: list[Piece], block: Element) -> str:
    """Returns the pieces as one text, with a space between spans that a style sheet keeps apart: "Acme Pro"."""
    for before, piece in pairwise(pieces):
        if piece.text[0].isupper() and before.text[-1].islower() and block not in (before.owner, piece.owner):
            piece.text = f" {piece.text}"
    return "".join([piece.text for piece in pieces])


def _list_around(block: Block) -> Block:
    """Returns the list that a new li belongs to.

    A browser ends an item at the next li, but libxml2 nests them if the item left a tag open.
    """
    item = block
    while item.parent and item.element.tag in ("div", "p"):
        item = item.parent
    return item.parent if item.parent and item.element.tag == "li" else block


def _integer(text: str | None, default: int) -> int:
    found = INTEGER.match(text or "")
    return int(found[1]) if found else default
