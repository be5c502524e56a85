"""What a page's own style blocks hide at a desktop's width."""

import re

from extraction.markup.index import TreeIndex
from extraction.markup.text import Element

SHORT_STYLE = 4000  # characters
MEDIA_BLOCK = re.compile(r"@media([^{}]{0,300})\{((?:[^{}]*+\{[^{}]*+\})*+)")
DISPLAY_RULE = re.compile(r"\{[^{}]{0,300}?display\s*:\s*(\w+)", re.I)
SIMPLE_SELECTOR = re.compile(r"\s*(?:t[dh]\s+)?[a-z]*\.([\w-]+)\s*")
CLASS = re.compile(r"\.([\w-]+)")
WITHIN_A_ROW = ("span", "i", "b", "small", "td", "th")


def hiding_classes(root: Element) -> set[str]:
    """The classes that one rule hides and no other shows again."""
    hidden, shown = set(), set()
    for style in root.iter("style"):
        # Whole style sheets are slow to read, and mostly hide what their scripts show later.
        rules = MEDIA_BLOCK.sub(_on_desktop, style.text) if style.text and len(style.text) <= SHORT_STYLE else ""
        for rule in DISPLAY_RULE.finditer(rules):
            selectors = rules[max(0, rule.start() - 200) : rule.start()].rpartition("}")[2]
            if rule[1].lower() == "none":
                hidden |= {found[1] for part in selectors.split(",") if (found := SIMPLE_SELECTOR.fullmatch(part))}
            else:
                shown.update(CLASS.findall(selectors))
    return hidden - shown


def _on_desktop(block: re.Match[str]) -> str:
    return "}" + block[2] if "min-width" in block[1] and "max-width" not in block[1] else "}"


def selected(index: TreeIndex, classes: set[str]) -> list[Element]:
    """Returns the elements that have one of these hidden classes.

    Small elements only: another style sheet or a script may show a block again, and its loss would cost more.
    """
    possible = index.with_class(map(str.lower, classes))
    found = {element for element in possible if not classes.isdisjoint(index.classes[element].split())}
    rows = [
        row for row in index.in_order(found, "li", "tr") if row.get("class") in classes and row.get("style") is None
    ]
    return index.in_order(found, *WITHIN_A_ROW) + rows
