"""Takes out of a page what is not its content: code, hidden nodes, footnote marks, menus and footers."""

import re
from collections.abc import Collection

from lxml import etree

from extraction.clock import check_time
from extraction.limits import MAX_TEXT_BYTES
from extraction.markup import regions
from extraction.markup.counters import mark_uncounted_rows
from extraction.markup.index import TreeIndex
from extraction.markup.labels import keep_drawn_labels, keep_spoken_text, restore_clipped
from extraction.markup.legends import RAISED_SIGNS, SIGN
from extraction.markup.prices import join_cents, replaced_prices
from extraction.markup.rewriting import rewrite_as_shown, rewrite_embeds
from extraction.markup.strays import stray_records
from extraction.markup.style_blocks import hiding_classes
from extraction.markup.text import HEADINGS, Element, squeeze, visible_text
from extraction.markup.visibility import hidden_elements
from extraction.records import PageError

NOT_CONTENT = ("script", "style", "template", "svg", "select", "datalist", "textarea", "iframe", "object", "canvas",
               "video", "audio", "input", "meta", "link", "rt", "rp", "annotation", "noembed", "noframes")  # fmt: skip
DROPPED = "topk-dropped"
MUCH_OF_THE_PAGE = 0.3  # a node with this share of the text stays, whatever it calls itself
MOST_OF_THE_PAGE = 0.5  # a hidden node with this share is waiting for a script to show it
LONGEST_MENU = 400  # characters
LONGEST_MENU_ENTRY = 50
MASTHEAD_LINKS = 10
FOOTNOTE_MARK = re.compile(
    r"(?:\[[^\[\]]{1,30}\]\s*)+|\(?(?:[a-z]|\d{1,3}|[ivx]{2,4}|[*†‡§¶#]+)(?:,\s?\w{1,3})*\)?", re.I
)
BRACKETED_MARK = re.compile(r"\[(?:\w{1,3}|(?:note|nb|n) \d+|edit|citation needed)\]|[*†‡¶#]")
TAKES_EXPONENT = re.compile(r"(?:(?<![^\W\d])(?:[kcm]?m|mi|ft|in|yd|s)|[×x]\s?10)$")
SUPERSCRIPTS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
EDIT_LINKS = re.compile(r"\[\s*edit\b[^\[\]]{0,40}\]", re.I)
_MOST_CHILDREN_OF_A_MARK = 4


def clean(root: Element, noise_words: Collection[str]) -> TreeIndex:
    """Cleans the tree in place and returns its index.

    Doubtful nodes (side bars, comments) stay, for the ranker to judge. Raises PageError if the page has too much text.
    """
    styled_away = hiding_classes(root)
    mark_uncounted_rows(root)
    keep_drawn_labels(root)
    rewrite_embeds(root)
    etree.strip_elements(root, *NOT_CONTENT, with_tail=False)
    _drop_noscript_notices(root)
    if (size := _text_size(root)) > MAX_TEXT_BYTES:
        raise PageError(f"The page has more than {MAX_TEXT_BYTES // 1_000_000} MB of text.")
    limit = max(size * MUCH_OF_THE_PAGE, LONGEST_MENU)
    _drop_small(root, _masthead(root), limit)
    _drop_small(root, _furniture(root), limit)
    index = TreeIndex(root)  # only now, when much of the page is gone
    _drop_small(root, stray_records(index), limit)
    hidden = hidden_elements(index, styled_away)
    keep_spoken_text(hidden)
    _drop_small(root, hidden, max(size * MOST_OF_THE_PAGE, limit))
    join_cents(root)
    _drop_small(root, replaced_prices(index), limit)
    _drop_small(root, _marks(root), limit)
    _drop_small(root, _menus(root, noise_words), limit)
    restore_clipped(root)
    rewrite_as_shown(index)
    return index


def _text_size(element: Element) -> int:
    return len(etree.tostring(element, method="text", encoding="utf-8", with_tail=False).translate(None, b" \t\r\n"))


def _drop_small(root: Element, doomed: list[Element], limit: float) -> None:
    """Drops those of the doomed elements that hold little of the page's text."""
    for element in doomed:
        check_time()
        is_tiny = not len(element) and len(element.text or "") < LONGEST_MENU // 4
        if element is not root and element.tag != "body" and (is_tiny or _text_size(element) <= limit):
            element.tag = DROPPED
    if any(element.tag == DROPPED for element in doomed):
        etree.strip_elements(root, DROPPED, with_tail=False)


def _drop_noscript_notices(root: Element) -> None:
    notices = [each for each in root.iter("noscript") if next(each.iter("img", "li", "tr"), None) is None]
    _drop_small(root, notices, LONGEST_MENU)


def _marks(root: Element) -> list[Element]:
    """Footnote marks and edit links. Superscripts that belong to a value are rewritten as plain text."""
    marks = []
    for element in root.iter("sup", "a", "span"):
        if element.tag != "a" and (element.text or "").isdecimal() and _is_numerator(element):
            element.text = f" {element.text}"  # or one and a half would read as 11⁄2
        elif element.tag == "sup":
            if len(element) <= _MOST_CHILDREN_OF_A_MARK and _is_footnote(element):
                marks.append(element)
        elif (text := element.text) and text[0] in "[*†‡¶#" and len(element) <= _MOST_CHILDREN_OF_A_MARK:
            whole = visible_text(element)
            in_page_link = element.get("href", "").startswith("#")
            if EDIT_LINKS.fullmatch(whole) or (in_page_link and BRACKETED_MARK.fullmatch(whole)):
                marks.append(element)
    return marks


def _is_numerator(element: Element) -> bool:
    return (element.tail or "").startswith(("⁄", "/") if element.tag == "sup" else "⁄")


def _is_footnote(sup: Element) -> bool:
    text = visible_text(sup)
    previous, parent = sup.getprevious(), sup.getparent()
    before = (previous.tail if previous is not None else parent.text if parent is not None else "") or ""
    if text.lstrip("-−").isdecimal() and not len(sup) and TAKES_EXPONENT.search(before[-8:]):
        sup.text = text.translate(SUPERSCRIPTS)
        return False
    if SIGN.fullmatch(text) and parent is not None:
        if not before.strip() and (previous is None or previous.tag == "br") and (sup.tail or "").strip():
            return False  # it opens a legend's line
        parent.set(RAISED_SIGNS, f"{parent.get(RAISED_SIGNS, '')} {text}")
    return bool(FOOTNOTE_MARK.fullmatch(text)) or "reference" in sup.get("class", "")


def _masthead(root: Element) -> list[Element]:
    """Blocks of short links above the main heading."""
    heading = root.find(".//h1")
    wrappers = [] if heading is None else [heading, *heading.iterancestors()]
    above = (
        block
        for wrapper in wrappers
        for block in wrapper.itersiblings(preceding=True)
        if block.tag not in ("ol", "table")
    )
    return [
        block
        for block in above
        if (links := len(list(block.iter("a")))) >= MASTHEAD_LINKS and _text_size(block) < links * LONGEST_MENU_ENTRY
    ]


def _furniture(root: Element) -> list[Element]:
    """Navigation and footers that say so. Wrappers of the main heading only misuse the tag."""
    found = [*root.iter("nav", "footer"), *filter(_calls_itself_furniture, root.iter("ul", "div"))]
    return [element for element in found if next(element.iter("h1"), None) is None]


def _calls_itself_furniture(element: Element) -> bool:
    if element.tag == "ul" and regions.read_class(element.get("class", ""))[0] == regions.MENU:
        return len(list(element.iter("a"))) >= len(element) and next(element.iter("h2", "h3", "p"), None) is None
    return element.get("role") in ("navigation", "contentinfo") or element.get("id") == "footer"


def _menus(root: Element, words: Collection[str]) -> list[Element]:
    """Groups of siblings in which at least half of the leaves are noise words."""
    groups: dict[Element, None] = {}
    for link in root.iter("a"):
        if link.text and len(link.text) < 60 and squeeze(link.text).lower() in words:
            group = link.getparent()
            if group is not None and len(group) == 1:
                group = group.getparent()
            if group is not None and group.tag not in ("tr", "td", "ol") and len(group) > 1:
                groups[group] = None
    return [group for group in groups if _is_menu(group, words)]


def _is_menu(group: Element, noise_words: Collection[str]) -> bool:
    leaves = []
    for text in group.itertext():
        if any(map(str.isalpha, text)):
            leaves.append(squeeze(text).lower())
            if sum(map(len, leaves)) > LONGEST_MENU:
                return False
    noisy = sum(leaf in noise_words for leaf in leaves)
    return noisy > 1 and 2 * noisy >= len(leaves) and next(group.iter(*HEADINGS), None) is None
