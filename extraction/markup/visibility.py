"""Which elements a reader at a desktop does not see, as far as the markup tells."""

import re
from collections import Counter
from itertools import islice, takewhile

from extraction.markup.index import TreeIndex
from extraction.markup.style_blocks import selected
from extraction.markup.text import HEADINGS, Element
from extraction.titles.phrases import Phrases

HIDING_STYLE = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)"
    r"|(?:left|text-indent)\s*:\s*-(?:9999|10000)|clip\s*:\s*rect\(\s*[01]\D)",
    re.I,
)
# On a wrapper these only close gaps or start an animation.
HIDING_STYLE_OF_TEXT = re.compile(
    r"(?<![\w-])(?:(?:font-size|opacity)\s*:\s*0(?:px|%|em)?|color\s*:\s*transparent)\s*(?:;|!|$)", re.I
)
# Looking for these first spares most styles the patterns above.
HIDING_WORDS = ("none", "visibility", "-9999", "-10000", "rect", "font-size", "opacity", "transparent")
# Sort keys, text for screen readers, and the phone-only classes of the common CSS frameworks.
NEVER_ON_DESKTOP = re.compile(
    r"sort-?key|sr-only|visually-?hidden|screen-reader(?:-text|-only)?|show-for-(?:sr|small-only)|mw-editsection"
    r"|editsection|mw-cite-backlink|(?:sm|md|lg|xl):hidden|d-(?:sm|md|lg|xl)-none|hidden-(?:lg|desktop|(?:sm|md|lg)-up)"
    r"|visible-(?:xs|sm|phone|mobile)(?:-\w+)*|(?:mobile|phone)[-_]only|only[-_]mobile|show-(?:on-)?mobile"
    r"|hide-(?:on-|for-)?(?:desktop|large|medium)|desktop-hid(?:e|den)|is-hidden-desktop"
    r"|(?:a-)?off-?screen|u-sr-only|hidden-visually|a11y-hidden|assistive-text|element-invisible"
)
HIDING_CLASSES = frozenset({"hidden", "hide", "d-none", "is-hidden", "invisible"})
SHOWN_ON_DESKTOP = re.compile(r"(?:sm|md|lg|xl)[:-](?:block|inline|flex|grid|table|contents|visible)")
HIDING_ATTRIBUTES = frozenset({"hidden", "role", "aria-hidden"})
SHOWS_MORE = Phrases("lists/shows_more")
CONTROL_REACH = 2  # wrappers between a list and its "Show more"


def hidden_elements(index: TreeIndex, styled_away: set[str]) -> list[Element]:
    """Returns the elements that a reader does not see.

    `styled_away` are the classes that the page's style blocks hide.
    """
    hidden = list(filter(is_hidden, index.in_order(maybe_hidden(index))))
    hidden += selected(index, styled_away)
    waiting = _slides(hidden) | _folded_rows(hidden)
    return [element for element in hidden if element not in waiting and not _awaits_script(element)]


def maybe_hidden(index: TreeIndex) -> set[Element]:
    """The only elements of which `is_hidden` can be true."""
    names = HIDING_CLASSES.union(filter(NEVER_ON_DESKTOP.fullmatch, index.class_names))
    return index.with_class(names) | index.having("style", *HIDING_ATTRIBUTES)


def _awaits_script(element: Element) -> bool:
    """Whether a script will show the element: a lazy picture, the content, a closed tab, a streamed part."""
    return element.tag in ("img", "main") or element.get("role") == "tabpanel" or element.get("id", "").startswith("S:")


def _slides(hidden: list[Element]) -> set[Element]:
    """Returns the hidden elements that are slides or tabs, which the reader can turn to."""
    titled = [
        element
        for element in hidden
        if next(element.iterdescendants(*HEADINGS), None) is not None or "slide" in element.get("class", "").split()
    ]
    siblings = Counter((element.getparent(), element.tag) for element in titled)
    return {element for element in titled if siblings[element.getparent(), element.tag] > 1}


def _folded_rows(hidden: list[Element]) -> set[Element]:
    """The end of a list or table where a "Show more" follows it, and rows that all wait to be faded in."""
    rows = {element for element in hidden if element.tag in ("li", "tr")}
    folded: set[Element] = set()
    for last in rows:
        if last.getnext() is None:
            run = [last, *takewhile(rows.__contains__, last.itersiblings(preceding=True))]
            all_fade_in = len(run) > 2 and run[-1].getprevious() is None and "visibility" in last.get("style", "")
            if all_fade_in or _has_more_control(last):
                folded.update(run)
    return folded


def _has_more_control(row: Element) -> bool:
    following = (holder.getnext() for holder in islice(row.iterancestors(), CONTROL_REACH + 1))
    return any(SHOWS_MORE.opens(" ".join(islice(each.itertext(), 4))) for each in following if each is not None)


def is_hidden(element: Element) -> bool:
    for name in element.keys():  # noqa: SIM118  (iterating an element gives its children)
        if name == "class":
            if _classes_hide(element.get(name, "")):
                return True
        elif name == "style":
            if _style_hides(element.get(name, ""), element.tag == "span" and not len(element)):
                return True
        elif name in HIDING_ATTRIBUTES and _attribute_hides(element, name):
            return True
    return False


def _style_hides(style: str, is_text: bool) -> bool:
    if not any(map(style.lower().__contains__, HIDING_WORDS)):
        return False
    is_text = is_text and "clip" not in style  # gradient text is transparent too
    return bool(HIDING_STYLE.search(style) or (is_text and HIDING_STYLE_OF_TEXT.search(style)))


def _attribute_hides(element: Element, name: str) -> bool:
    if name == "aria-hidden":
        return _repeats_a_neighbour(element)
    return element.get(name) == "tooltip" if name == "role" else element.get(name) != "until-found"


def _repeats_a_neighbour(element: Element) -> bool:
    neighbours = (each for each in (element.getprevious(), element.getnext()) if each is not None)
    return bool(element.text) and any(
        each.text == element.text and each.get("aria-hidden") is None and not is_hidden(each) for each in neighbours
    )


def _classes_hide(classes: str) -> bool:
    if any(map(NEVER_ON_DESKTOP.fullmatch, classes.lower().split())):
        return True
    return not HIDING_CLASSES.isdisjoint(classes.split()) and not SHOWN_ON_DESKTOP.search(classes)
