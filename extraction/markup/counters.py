"""The rows that a page's style sheet skips as it numbers a table with a CSS counter."""

import re

from extraction.markup.style_blocks import CLASS
from extraction.markup.text import Element

_UNCOUNTED = "data-topk-uncounted"
_SAYS_SO = re.compile(r"no-?rank|un-?ranked|not-ranked|no-?count|un-?numbered|static-row-header")
_INCREMENT = re.compile(r"counter-increment\s*:\s*([^;}]{1,60})")
_STANDS_STILL = re.compile(r"none|\S+ 0\b")
_EXCEPTED = re.compile(r":not\(([^()]*)\)")
_LONGEST_RULE = 600  # characters


def mark_uncounted_rows(root: Element) -> None:
    """Must run while the tree still has its style blocks."""
    skipped = {name for style in root.iter("style") for name in _skipped_classes(style.text or "")}
    for row in root.iter("tr") if skipped else ():
        if not skipped.isdisjoint(row.get("class", "").split()):
            row.set(_UNCOUNTED, "")


def is_uncounted(row: Element) -> bool:
    """Whether the page's own rules skip the row, or its class says that a linked style sheet does."""
    return row.get(_UNCOUNTED) is not None or _SAYS_SO.search(row.get("class", "")) is not None


def _skipped_classes(css: str) -> list[str]:
    classes = []
    for found in _INCREMENT.finditer(css):
        selectors = css[max(0, found.start() - _LONGEST_RULE) : found.start()].rpartition("{")[0].rpartition("}")[2]
        if _STANDS_STILL.match(found[1]):
            classes += [name for selector in selectors.split(",") for name in CLASS.findall(selector)[-1:]]
        else:
            classes += CLASS.findall(" ".join(_EXCEPTED.findall(selectors)))
    return classes
