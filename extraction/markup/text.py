"""The text that a reader sees in an element of a cleaned tree."""

import html
import re
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
BLOCKS = HEADINGS | frozenset(
    """address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure
    footer form header hgroup hr html legend li main menu nav ol p pre section summary table tbody td tfoot th thead
    tr ul""".split()  # noqa: SIM905
)
# Zero-width and direction marks, and the private characters of icon fonts.
INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ue000-\uf8ff\ufeff]")
_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,500}>")


def without_markup(text: str) -> str:
    """Returns a string from a page's data as plain text: "<b>R&amp;B</b>" gives "R&B"."""
    return squeeze(_TAG.sub(" ", html.unescape(text)))


def squeeze(text: str) -> str:
    """Runs of white space as one space, and no zero-width characters."""
    text = text.strip()
    if text.isprintable() and "  " not in text:  # as most are; splitting them into words is slow
        return text
    text = " ".join(text.split())
    return text if text.isascii() or text.isprintable() else " ".join(INVISIBLE.sub("", text).split())


def visible_text(element: Element) -> str:
    """The element's text on one line. Blocks and line breaks part words; inline tags do not."""
    if not len(element):
        return squeeze(element.text or "")
    pieces = []
    for event, node in etree.iterwalk(element, events=("start", "end")):
        if node.tag in BLOCKS:
            pieces.append(" ")
        text = node.text if event == "start" else node.tail if node is not element else None
        if text:
            pieces.append(text)
    return squeeze("".join(pieces))


def shorten(text: str, length: int) -> str:
    """At most `length` characters: whole sentences where that keeps half, else whole words and an ellipsis."""
    if len(text) <= length:
        return text
    sentences = text[:length].rpartition(". ")[0]
    return f"{sentences}." if 2 * len(sentences) >= length else text[: length - 1].rsplit(" ", 1)[0] + "…"
