"""What the small pictures in a cell stand for: flags, ticks and crosses, rows of stars."""

import re
from functools import cache
from itertools import islice

from babel import Locale

from extraction.language import pattern, words
from extraction.markup import Element, label_of, rating_in

_ICON_WIDTH = 40
_NEARBY = 30  # elements of a cell that are looked at
_FILE_NAME = re.compile(r"\.\w{3,4}$")
_TICK_CLASS = re.compile(
    r"(?<![a-z])(?:(?P<Yes>check(?:mark)?|tick|yes)|(?P<No>times|xmark|cross|close))(?![a-z])|icon-(?P<no>no|x)(?!\S)"
)
_FLAG_OF = re.compile(rf"^{pattern('tables/flag_of')} | {pattern('tables/flag_of')}$", re.I)
_FLAG_CLASS = re.compile(r"(?<!\S)(?:fi|flag(?:-icon)?)[-_]+([a-z]{2})(?!\S)")
_FLAG_EMOJI = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_EMOJI_OFFSET = ord("\U0001f1e6") - ord("A")


def is_icon(image: Element) -> bool:
    width = image.get("width", "")
    is_narrow = width.isdecimal() and len(width) < 3 and int(width) <= _ICON_WIDTH
    is_narrow = is_narrow and not (width == "1" and image.get("data-src"))  # the size of its placeholder
    is_named = any(kind in image.get("class", "") for kind in ("flag", "emoji", "smiley"))
    return is_narrow or is_named or is_answer(label_of(image))


def is_answer(label: str) -> bool:
    """Whether the label is that of a tick or a cross: "Yes", "Not included"."""
    return label.lower() in words("tables/answers")


def drawn_rating(cell: Element, text: str) -> str:
    """The rating that a cell's stars stand for, with the cell's own text if that is a count: "4.5/5 (1,203)"."""
    rating = rating_in(islice(cell.iter(), _NEARBY))
    count = text[text.find("(") :].strip(" \0\n") if "(" in text else ""
    return rating and f"{rating} {count}".strip()


def icon_text(cell: Element) -> str:
    """What the icons stand for, in a cell that holds nothing else."""
    if flags := flags_in(cell):
        return ", ".join(flags)
    elements = list(islice(cell.iter(), _NEARBY))
    images = [label for each in elements if each.tag == "img" and is_icon(each) and (label := _label(each))]
    if images or cell.find(".//button") is not None:
        return ", ".join(images)
    drawn = [each for each in elements if each.tag not in ("img", "a")]
    if label := next(filter(None, map(_label, reversed(drawn))), ""):
        return label
    ticks = (_TICK_CLASS.search(each.get("class", "")) for each in drawn[1:] if cell.find(".//a") is None)
    return next(((found.lastgroup or "").capitalize() for found in ticks if found), "")


def flags_in(cell: Element) -> list[str]:
    """The places whose flags the cell shows, as pictures, styled boxes or emoji."""
    places = [_territory(_letters(emoji)) for emoji in _FLAG_EMOJI.findall(cell.text or "")]
    for element in islice(cell.iter("img", "span", "i"), _NEARBY):
        if element.tag == "img":
            wrappers = list(islice(element.iterancestors("a", "span"), 2))
            hints = (element.get("src", ""), _label(element), *(each.get("class", "") for each in (element, *wrappers)))
            if "flag" in " ".join(hints).lower():
                places.append(next(filter(None, map(_label, (element, *wrappers))), ""))
        elif found := _FLAG_CLASS.search(element.get("class", "")):
            places.append(_label(element) or _territory(found[1].upper()))
        else:
            places += [_territory(_letters(emoji)) for emoji in _FLAG_EMOJI.findall(element.text or "")]
    return list(dict.fromkeys(_FLAG_OF.sub("", place) for place in places if place))


def is_country(place: str) -> bool:
    return place in _territories()


@cache
def _territories() -> frozenset[str]:
    return frozenset(Locale("en").territories.values())


def _territory(code: str) -> str:
    return str(Locale("en").territories.get(code, ""))


def _letters(emoji: str) -> str:
    return "".join(chr(ord(half) - _EMOJI_OFFSET) for half in emoji)


def _label(element: Element) -> str:
    label = label_of(element)
    return "" if _FILE_NAME.search(label) else label
