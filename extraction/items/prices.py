"""A pick's own price: after its name, on a shop's button, or in a sentence that says what it costs."""

import re
from collections.abc import Sequence
from itertools import chain, islice, tee
from typing import NamedTuple

from extraction.language import pattern, words
from extraction.markup import Line
from extraction.titles import phrases
from extraction.values import Quantity, find_quantities, unit_named

_SYMBOLS, _CODES = "$€£¥₹", ("USD", "EUR", "GBP", "CHF", "Rs")
_SIGN = re.compile(rf"[{_SYMBOLS}]|\b(?:{'|'.join(_CODES)})\b")
_OTHER_SUM = re.compile(rf"\b{pattern('items/not_prices')}\b", re.I)
_CUE = re.compile(rf"(?:\b{pattern('items/price_cues')}|^At):? (?:just |only |about |around )?$", re.I)
_FROM = re.compile(r"\b(?:from|start(?:s|ing)? at) (?:just |only )?$", re.I)
_OWN_WORDS = re.compile(r"(?: [a-z]+){1,3}", re.I)
_LONGEST_OFFER = 80  # characters of a line that is not prose
_WORDS_BEFORE = 4  # "Buy it now for $20"
_CUE_REACH = 30  # characters
_DEAREST = 1e6  # larger sums are budgets, takings and fortunes


class _Mention(NamedTuple):
    before: str
    price: str
    after: str


def own_price(after_name: str, lines: Sequence[Line]) -> str:
    """The price as printed, such as "$350" from "$350 at Amazon"; "" if none is surely the pick's."""
    texts = [after_name, *[line.text for line in lines if not line.is_data_row]]
    signs = list(filter("\n".join(texts).__contains__, (*_SYMBOLS, *_CODES)))  # quicker to look for than the pattern
    priced = (text for text in texts if any(map(text.__contains__, signs))) if signs else ()
    mentions, again = tee(filter(None, map(_first_price, priced)))
    offers = (each for each in mentions if _is_offer(each, after_name))
    # Later sums in prose are those of dearer plans and of rivals.
    said = (each for each in islice(again, 1) if _CUE.search(each.before[-_CUE_REACH:]))
    found = next((each for each in chain(offers, said) if not _is_other_sum(each)), None)
    if found is None:
        return next((text for text in texts if text.lower().rstrip("*") in words("items/free")), "")
    return "From " * bool(_FROM.search(found.before)) + found.price


def _is_offer(mention: _Mention, after_name: str) -> bool:
    """Whether the price is all that its line is about, or directly follows the name."""
    text, before = "".join(mention), phrases.WORD.findall(mention.before.lower())
    if not before:
        return len(text) <= _LONGEST_OFFER or after_name.startswith(mention.before + mention.price)
    is_short = len(text) <= _LONGEST_OFFER and len(before) <= _WORDS_BEFORE
    return is_short and not words("items/offer_words").isdisjoint(before)


def _is_other_sum(mention: _Mention) -> bool:
    """True for "Save $20" and "$20 off", but not for "$18 (40% off)"."""
    own_words = None if mention.after.startswith(" at ") else _OWN_WORDS.match(mention.after)  # a shop's name
    return bool(_OTHER_SUM.search(f"{mention.before[-_CUE_REACH:]} {own_words[0] if own_words else ''}"))


def _first_price(text: str) -> _Mention | None:
    if not (sign := _SIGN.search(text)):
        return None
    skipped = text.rfind(" ", 0, max(0, sign.start() - _CUE_REACH)) + 1
    part = text[skipped : skipped + 2 * _LONGEST_OFFER]
    prices = [found for found in find_quantities(part) if _may_be_a_price(found.quantity)]
    if not prices:
        return None
    first, second = prices[0], prices[:2][-1]
    is_reduced = second.quantity.value < first.quantity.value and part[first.end : second.start].isspace()  # "$50 $35"
    start, end = (skipped + each for each in (second if is_reduced else first)[:2])
    return _Mention(text[: skipped + first.start], text[start:end].rstrip("."), text[end:])


def _may_be_a_price(quantity: Quantity) -> bool:
    unit = unit_named(quantity.unit)
    return bool(unit and unit.is_currency and 0 <= quantity.value < _DEAREST)
