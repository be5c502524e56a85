"""Rewrites markup that shows as something else than its tags say into the plain tags for that."""

import re
from collections import defaultdict

from lxml import etree

from extraction.markup.index import TreeIndex
from extraction.markup.numbering import split_number
from extraction.markup.text import BLOCKS, HEADINGS, Element

BLOCK_STYLE = re.compile(r"display\s*:\s*block")
KEEPS_LINE_ENDS = re.compile(r"white-space\s*:\s*pre")
BACKGROUND = re.compile(r"background[\w-]*\s*:[^;(]*url\(\s*['\"]?([^'\")]+)")
COLUMN_GAP = re.compile(r"\s*\|\s*|\s{2,}|\t")
RULE = re.compile(r"[-=+|:_\s]*")
HOLDS_BLOCKS = BLOCKS - HEADINGS - {"p", "td", "th"}
FEWEST_LINES = 3


def rewrite_embeds(root: Element) -> None:
    """What would otherwise be cleaned away as not content: shadow trees, and a video's still picture."""
    for element in root.iter("template", "video"):
        if element.get("shadowrootmode"):
            element.tag = "div"
        elif element.get("poster"):
            element.addprevious(etree.Element("img", src=element.get("poster", "")))


def rewrite_as_shown(index: TreeIndex) -> None:
    custom = defaultdict(list)
    possible = index.having("style", "data-bg").union(index.root.iter("pre"))
    for element in [each for each in index.root.iter() if each in possible or "-" in str(each.tag)]:
        tag = str(element.tag)
        if tag == "pre":
            _split_lines(element)
        elif tag == "amp-img":
            element.tag = "img"
        elif "-" in tag:
            custom[tag].append(element)
        if style := element.get("style"):
            _follow_style(element, style)
        elif tag == "div" and not len(element):
            _add_picture(element, element.get("data-bg"))
    # Components are inline by default, but style sheets make blocks of those that repeat side by side.
    for alike in custom.values():
        for element in filter(_stands_apart, alike if len(alike) >= FEWEST_LINES else ()):
            element.tag = "div"


def _follow_style(element: Element, style: str) -> None:
    if "url(" in style and (background := BACKGROUND.search(style)):
        _add_picture(element, background[1])
    elif element.tag == "span" and BLOCK_STYLE.search(style) and _stands_apart(element):
        element.tag = "div"
    elif "pre" in style and KEEPS_LINE_ENDS.search(style):
        _split_lines(element)


def _add_picture(element: Element, background: str | None) -> None:
    """The background of an empty box is a picture; behind text it is decoration."""
    if background and element.tag != "img" and not len(element) and not (element.text or "").strip():
        etree.SubElement(element, "img", src=background)


def _stands_apart(element: Element) -> bool:
    """Whether it is one of several children of a block, with no words running past it."""
    parent = element.getparent()
    if parent is None or not (parent.tag in HOLDS_BLOCKS or "-" in str(parent.tag)) or (element.tail or "").strip():
        return False
    previous = element.getprevious()
    return not ((parent.text if previous is None else previous.tail) or "").strip()


def _split_lines(element: Element) -> None:
    """Preformatted text becomes a table if its columns line up, or lines if they are numbered. Code stays as it is."""
    lines = [] if len(element) else [line for line in (element.text or "").splitlines() if not RULE.fullmatch(line)]
    numbered = sum(split_number(line.strip(" |"))[0] is not None for line in lines)
    if numbered < max(FEWEST_LINES, len(lines) / 2):
        return
    rows = [COLUMN_GAP.split(line.strip(" |")) for line in lines]
    element.text = None
    if len(rows[0]) > 1 and len(set(map(len, rows))) == 1:
        element.tag = "table"
        for cells in rows:
            row = etree.SubElement(element, "tr")
            for text in cells:
                etree.SubElement(row, "td").text = text
    else:
        element.tag = "div"
        for line in lines:
            etree.SubElement(element, "br").tail = line
