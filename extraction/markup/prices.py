"""Prices as a reader takes them: raised cents belong to their price, and a struck-out price is not the price."""

import re
from itertools import islice

from lxml import etree

from extraction.clock import check_time
from extraction.markup.index import TreeIndex
from extraction.markup.text import Element

_CURRENCY = r"[$€£¥₹]|\b(?:USD|EUR|GBP|CHF|kr|zł)(?![a-z])"
_PRICE = re.compile(rf"(?:{_CURRENCY})\s*\d[\d.,]*|\d\s?(?:{_CURRENCY})")
_WHOLE = re.compile(
    rf"(?P<before>(?:{_CURRENCY})\s*)?(?<![\d.,])(?P<digits>\d{{1,3}}(?:[.,]\d{{3}})+|\d+)"
    rf"(?P<after>\s?(?:{_CURRENCY}))?(?P<point>[.,])?(?P<gap>\s*)$"
)
_CURRENCY_FOLLOWS = re.compile(rf"\s*(?:{_CURRENCY})")
_CENTS_LOOK = re.compile(r"cent(?!e?r)|fraction|decimal|minor|super|raised|\bsup\b", re.I)
_STRUCK_LOOK = re.compile(
    r"strike|struck|line-through|crossed|(?<![a-z])(?:old|was|previous|compare(?:-at)?)[-_]*price"
    r"|price[-_]*(?:old|was|previous|before|compare)",
    re.I,
)
_STRUCK_WORDS = ("strike", "struck", "through", "crossed", "price")  # quicker to look for than the pattern
_STRUCK_TAGS = ("del", "s", "strike")
_LONGEST_PRICE = 30  # characters, with a word such as "Was"
_NEARBY = 12  # pieces of text or elements
_WRAPPERS = 3


def join_cents(root: Element) -> None:
    """Rewrites $34<sup>99</sup> as $34.99."""
    for element in list(root.iter("sup", "small", "span", "div")):
        text = element.text
        if text and len(cents := text.strip()) == len("99") and cents.isdecimal() and not len(element):
            check_time()
            is_named = bool(_CENTS_LOOK.search(_looks(element)))
            if is_named or element.tag in ("sup", "small"):
                _join(element, cents, is_named)


def _join(element: Element, cents: str, is_named: bool) -> None:
    before = list(islice(element.itersiblings(preceding=True), _WRAPPERS))[::-1]
    parent = element.getparent()
    if parent is None or any(_text(each) != _text(each, _NEARBY + 1) for each in before):  # too long for a price
        return
    opening = (parent.text or "") if len(before) < _WRAPPERS else ""
    text = opening + "".join(_text(each) + (each.tail or "") for each in before)
    whole = _WHOLE.search(text[-_LONGEST_PRICE:])
    following = element.getnext()
    after = (element.tail or "") + (_text(following) if following is not None else "")
    if not whole or (whole["gap"] and not is_named):
        return
    if not (whole["before"] or whole["after"] or _CURRENCY_FOLLOWS.match(after) or "price" in _looks(parent)):
        return
    point = whole["point"] or ("," if "." in whole["digits"] else ".")
    price = f"{(whole['before'] or '').strip()}{whole['digits']}{point}{cents}{whole['after'] or ''}"
    _cut_end(parent, before, len(whole[0]))
    element.tag, element.text = "span", price


def _cut_end(parent: Element, children: list[Element], length: int) -> None:
    """Takes the last `length` characters out of the text that ends with these children of `parent`."""
    places = [(parent, "text")]
    for child in children:
        walk = etree.iterwalk(child, events=("start", "end"))
        places += [(node, "text" if event == "start" else "tail") for event, node in walk]
    for node, side in reversed(places):
        text = getattr(node, side) or ""
        setattr(node, side, text[: max(0, len(text) - length)])
        length -= min(length, len(text))


def replaced_prices(index: TreeIndex) -> list[Element]:
    """The prices that are struck out and have another price near them."""
    possible = {*index.root.iter(*_STRUCK_TAGS), *index.class_contains(*_STRUCK_WORDS), *index.having("style")}
    struck = filter(_is_struck, index.in_order(possible, *_STRUCK_TAGS, "span", "div", "p"))
    return [element for element in struck if _is_one_price(element) and _has_another_price(element)]


def _is_struck(element: Element) -> bool:
    if element.tag in _STRUCK_TAGS:
        return True
    looks = _looks(element).lower()
    return any(map(looks.__contains__, _STRUCK_WORDS)) and bool(_STRUCK_LOOK.search(looks))


def _is_one_price(element: Element) -> bool:
    check_time()
    text = " ".join(_text(element).split())
    return len(text) <= _LONGEST_PRICE and len(_PRICE.findall(text)) == 1


def _has_another_price(element: Element) -> bool:
    for wrapper in islice(element.iterancestors(), _WRAPPERS):
        if len(_PRICE.findall(_text(wrapper, _NEARBY * _WRAPPERS))) > 1:
            return True
        if wrapper.tag in ("td", "li"):
            break
    return False


def _text(element: Element, pieces: int = _NEARBY) -> str:
    return "".join(map(str, islice(element.itertext(), pieces)))


def _looks(element: Element) -> str:
    return f"{element.get('class', '')} {element.get('style', '')}"
