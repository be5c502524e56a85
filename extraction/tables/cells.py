"""A table cell, and its text as a desktop reader sees it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lxml import etree

from extraction.markup import BLOCKS, Element, squeeze
from extraction.tables.icons import drawn_rating, icon_text

# Parts that a site's style sheet hides until they are asked for, and controls.
_UNSEEN_CLASS = re.compile(
    r"tool-?tip[-_]*(?:text|content|body|inner|box)|popover|dropdown-(?:menu|content)|geo-nondefault|geo-multi-punct"
    r"|navbar|mw-collapsible-toggle|collapsebutton|sortarrow|material-(?:icons|symbols)[\w-]*"
    r"|[\w-]*cell-label|mobile[-_](?:label|header|title)"
)
_TYPED_FOOTNOTE = re.compile(r" ?\[(?:\d{1,3}|[a-z]|(?:note|nb|n) ?\d+|citation needed)\]", re.I)
_SORT_KEY = re.compile(r"\d{19}♠")
_WORD = re.compile(r"(?:^|[)\0])[^(\w]*\w")  # outside brackets, which hold the count of reviews beside stars
_BREAK, _NEXT_ITEM = "\0", "\1"
_BLOCK_STYLE = re.compile(r"display\s*:\s*block|(?<!\S)(?:d-)?block(?!\S)")


@dataclass(slots=True, eq=False)
class Cell:
    """A cell that spans rows or columns is the same object in each of its slots."""

    element: Element | None
    lines: list[str]
    text: str
    is_header: bool = False
    is_icon: bool = False  # the text is what a picture stands for

    @property
    def is_linked(self) -> bool:
        return self.element is not None and self.element.find(".//a") is not None


EMPTY = Cell(None, [], "")


def read_cell(element: Element) -> Cell:
    is_header = element.tag == "th" or element.get("role") in ("columnheader", "rowheader")
    raw = _raw_text(element) if len(element) else element.text or ""
    if "[" in raw or "♠" in raw:
        raw = _SORT_KEY.sub("", _TYPED_FOOTNOTE.sub("", raw))
    if (len(element) or not raw) and not _WORD.search(raw) and (rating := drawn_rating(element, raw)):
        return Cell(element, [rating], rating, is_header, is_icon=True)
    if _BREAK not in raw and (text := squeeze(raw)):
        return Cell(element, [text], text, is_header)
    entries = [[line for part in entry.split(_BREAK) if (line := squeeze(part))] for entry in raw.split(_NEXT_ITEM)]
    text = ", ".join(" ".join(lines) for lines in entries if lines)
    if not text and (text := icon_text(element)):
        return Cell(element, [text], text, is_header, is_icon=True)
    return Cell(element, [line for lines in entries for line in lines], text, is_header)


def _raw_text(cell: Element) -> str:
    pieces = [cell.text or ""]
    walk = etree.iterwalk(cell, events=("start", "end"))
    next(walk)
    open_links = 0
    for event, node in walk:
        tag = node.tag
        if event == "start":
            if tag == "a":
                open_links += 1
            elif tag in BLOCKS or (tag in ("span", "small") and _shows_as_block(node)):
                # A break inside a link only wraps a long name.
                pieces.append(" " if open_links and tag == "br" else _BREAK)
            if _is_skipped(node, pieces):
                walk.skip_subtree()
            elif text := node.text:
                if text[0].isupper() and pieces[-1][-1:].islower() and _abuts_a_sibling(node):
                    pieces.append(_BREAK if text.isupper() else " ")  # capitals are a code or ticker under the name
                pieces.append(text)
        elif node is not cell:
            if tag == "a":
                open_links -= 1
            elif tag in BLOCKS and tag != "br":
                pieces.append(_NEXT_ITEM if tag == "li" else _BREAK)
            if node.tail:
                pieces.append(node.tail)
    return "".join(pieces)


def _is_skipped(node: Element, before: list[str]) -> bool:
    if node.tag == "button" and any(map(str.isalnum, "".join(before[-4:]))):
        return True  # a control after the cell's own words
    return bool((classes := node.get("class")) and _is_unseen(classes))


def _abuts_a_sibling(node: Element) -> bool:
    """Whether a link or span follows another element with no space between them in the markup."""
    previous = node.getprevious()
    return previous is not None and not previous.tail and node.tag in ("a", "span")


def _shows_as_block(element: Element) -> bool:
    looks = f"{element.get('style', '')} {element.get('class', '')}"
    return "block" in looks and _BLOCK_STYLE.search(looks) is not None


@lru_cache(maxsize=2048)
def _is_unseen(classes: str) -> bool:
    return any(_UNSEEN_CLASS.fullmatch(name) for name in classes.lower().split())
