"""Which elements a reader at a desktop does not see, as far as the markup tells."""

import re
from functools import lru_cache

from extraction.text import Element

HIDING_STYLE = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(?:px|%|em)?\s*(?:;|!|$))", re.I
)
# Sort keys, text for screen readers, and the phone-only classes of the common CSS frameworks.
NEVER_ON_DESKTOP = re.compile(
    r"sort-?key|sr-only|visually-?hidden|screen-reader(?:-text|-only)?|show-for-(?:sr|small-only)|mw-editsection"
    r"|editsection|mw-cite-backlink|(?:sm|md|lg|xl):hidden|d-(?:sm|md|lg|xl)-none|hidden-(?:lg|desktop|(?:sm|md|lg)-up)"
    r"|visible-(?:xs|sm|phone|mobile)(?:-\w+)*|(?:mobile|phone)[-_]only|only[-_]mobile|show-(?:on-)?mobile"
    r"|hide-(?:on-|for-)?(?:desktop|large|medium)|desktop-hid(?:e|den)|is-hidden-desktop"
)
HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "invisible"})
SHOWN_ON_DESKTOP = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|inline|flex|grid|table|contents|visible)")
HIDING_RULE = re.compile(r"\{[^{}]{0,300}?display\s*:\s*none", re.I)
CLASS_SELECTOR = re.compile(r"\s*(?:t[dh]\s+)?(?:span|div|i|b|small)?\.([\w-]+)\s*")
SHORT_STYLE = 4000  # characters
MEDIA_BLOCK = re.compile(r"@media[^{}]{0,300}\{(?:[^{}]*+\{[^{}]*+\})*+")


def is_hidden(element: Element) -> bool:
    for name in element.keys():  # noqa: SIM118  (iterating an element gives its children)
        if name == "class":
            if _classes_hide(element.get(name, "")):
                return True
        elif name == "style":
            if HIDING_STYLE.search(element.get(name, "")):
                return True
        elif name == "hidden" and element.get(name) != "until-found":
            return True
    return False


def classes_hidden_by_styles(root: Element) -> set[str]:
    """Classes that the page's own style blocks hide at every width."""
    hidden = set()
    for style in root.iter("style"):
        # Whole style sheets are slow to read, and mostly hide what their scripts show later.
        rules = MEDIA_BLOCK.sub("}", style.text) if style.text and len(style.text) <= SHORT_STYLE else ""
        for rule in HIDING_RULE.finditer(rules):
            selectors = rules[max(0, rule.start() - 200) : rule.start()].rpartition("}")[2]
            hidden |= {found[1] for part in selectors.split(",") if (found := CLASS_SELECTOR.fullmatch(part))}
    return hidden


@lru_cache(maxsize=4096)
def _classes_hide(classes: str) -> bool:
    if any(map(_never_on_desktop, names := classes.split())):
        return True
    return not HIDING_CLASSES.isdisjoint(names) and not SHOWN_ON_DESKTOP.search(classes)


@lru_cache(maxsize=16384)
def _never_on_desktop(name: str) -> bool:
    return bool(NEVER_ON_DESKTOP.fullmatch(name.lower()))
