"""Words that a page keeps in attributes: the whole of a clipped name, and what a tick or a row of stars stands for."""

import re
from collections.abc import Iterable
from itertools import islice

from extraction.clock import check_time
from extraction.markup.text import Element, squeeze

SPOKEN = "aria-label"
_LABELS = (SPOKEN, "title", "alt")
_RATING_ATTRIBUTES = ("data-rating", "data-score", "data-stars")
_TELLING = frozenset(_LABELS + _RATING_ATTRIBUTES)
_NUMBER = r"\d{1,3}(?:[.,]\d\d?)?"
_RATING = re.compile(rf"(?<![\d/])({_NUMBER}) ?(?:/|(?:[^\W\d]+ ){{1,3}}) ?(5|10|100)(?:\.0)?(?![\d/])")  # 4.9 out of 5
_SMALL_NUMBER = r"\d(?:\.\d\d?)?|10"  # larger ones are the widths of bars
# "2 of 5" alone may be a slide.
_SAYS_RATING = re.compile(
    r"^\d[.,]\d\d? ?(?:/|of )|\d out of 5|\bstar|\brat(?:ed|ing)|score|bubble|stern|étoile|estrel", re.I
)
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-?reader|off-?screen|a11y|assistive", re.I)
_ELLIPSIS = re.compile(r"\s*(?:\.\.\.|…)\s*$")
_LONGEST_LABEL = 60
_RATING_WORDS = 3  # Rated 4.5 stars
_LONGEST_NAME = 250
_SHORTEST_CLIPPED = 4
_WRAPPERS = 3
_NEARBY = 20  # elements


def keep_drawn_labels(root: Element) -> None:
    """Leaves an empty labelled element in place of each labelled drawing, since drawings are cleaned away."""
    for drawing in list(root.iter("svg")):
        label = drawing.get(SPOKEN) or drawing.findtext("title")
        if label and len(label) <= _LONGEST_LABEL:
            del drawing[:]
            drawing.text = None
            drawing.tag = "i"
            drawing.set(SPOKEN, label)


def keep_spoken_text(hidden: Iterable[Element]) -> None:
    """Makes the short texts that only screen readers get the labels of their parents."""
    for element in hidden:
        parent, text = element.getparent(), squeeze(element.text or "")
        is_spoken = 0 < len(text) <= _LONGEST_LABEL and _FOR_SCREEN_READERS.search(element.get("class", ""))
        if is_spoken and parent is not None and not parent.get(SPOKEN):
            parent.set(SPOKEN, text)


def label_of(element: Element) -> str:
    """What the element says of itself, if that is short."""
    label = next((squeeze(text) for name in _LABELS if (text := element.get(name))), "")
    return label if len(label) <= _LONGEST_LABEL else ""


def rating_in(elements: Iterable[Element]) -> str:
    """The first rating that one of the elements has as its label: "4.9/5", "4.5"; or ""."""
    for element in elements:
        if _TELLING.isdisjoint(element.keys()):
            continue
        label = label_of(element)
        if any(map(str.isdecimal, label)) and _SAYS_RATING.search(f"{label} {element.get('class', '')}"):
            if found := _RATING.search(label):
                return f"{found[1]}/{found[2]}"
            numbers = re.findall(_NUMBER, label)
            if len(numbers) == 1 and element.tag != "a" and len(label.split()) <= _RATING_WORDS:
                return str(numbers[0])
        for name in _RATING_ATTRIBUTES:
            if re.fullmatch(_SMALL_NUMBER, number := element.get(name, "")):
                return number
    return ""


def restore_clipped(root: Element) -> None:
    """Completes a text that ends in an ellipsis from a label, on it or near it, that has the whole of it."""
    for element in root.iter():
        if (text := element.text) and ("…" in text or "..." in text):
            element.text = _completed(text, element)
        if (text := element.tail) and ("…" in text or "..." in text) and (parent := element.getparent()) is not None:
            element.tail = _completed(text, parent)


def _completed(text: str, owner: Element) -> str:
    check_time()
    end = _ELLIPSIS.search(text) if len(text) < _LONGEST_NAME else None
    opening = squeeze(text[: end.start()]) if end else ""
    whole = _completions(owner, opening) if len(opening) >= _SHORTEST_CLIPPED else []
    return " " * text[0].isspace() + min(whole, key=len) if whole else text


def _completions(element: Element, opening: str) -> list[str]:
    """Returns the whole names that nearby attributes give for a name cut short, as in "Cover of NAME"."""
    for wrapper in (element, *islice(element.iterancestors(), _WRAPPERS)):
        labels = (
            squeeze(value)
            for each in islice(wrapper.iter(), _NEARBY)
            for name, value in each.items()
            if (name in _LABELS or name.startswith("data-")) and len(value) <= _LONGEST_NAME and "{" not in value
        )
        whole = [label[label.index(opening) :] for label in labels if opening in label]
        if whole := [name for name in whole if name != opening and not _ELLIPSIS.search(name)]:
            return whole
    return []
