"""Signs such as * and † in a list, and the legend that says what they mean."""

import re
from collections.abc import Iterable

from extraction.language import pattern
from extraction.markup.text import shorten

RAISED_SIGNS = "data-topk-signs"  # cleaning takes raised signs out of the text, and lists them in this attribute
SIGN = re.compile(r"\*{1,5}|[†‡§¶♦◊^]{1,2}")
_TRAILING_SIGN = re.compile(rf"(?<![*†‡§¶♦◊^])({SIGN.pattern})(?![\w*])")
_DEFINITION = re.compile(
    rf"(?:^|[.;,:)] |(?P<in_prose> \())({SIGN.pattern})(?(in_prose)\)) ?"
    rf"(?:[=:–—-] ?|{pattern('tables/legend_verbs')} )?"
    r"(\w[^*†‡§¶♦◊^]+?)(?=[.;,]? ?(?:$|\(?[*†‡§¶♦◊^])|\. (?-i:[A-Z]))",
    re.I,
)
_LONGEST_MEANING = 150
_LONGEST_TEXT = 3000


def signs_in(text: str) -> list[str]:
    """The signs that follow a word or a figure: ["*", "†"] for "Aura* 272 m †"."""
    return _TRAILING_SIGN.findall(text)


def read_legend(texts: Iterable[str]) -> dict[str, str]:
    """Each sign's first meaning, from "* under construction" or "An asterisk (*) indicates that it is unfinished"."""
    legend: dict[str, str] = {}
    for text in texts:
        for _, sign, meaning in _DEFINITION.findall(text[:_LONGEST_TEXT]):
            legend.setdefault(sign, shorten(meaning.strip(), _LONGEST_MEANING))
    return legend


def meanings(signs: Iterable[str], legend: dict[str, str]) -> str:
    return "; ".join(legend[sign] for sign in dict.fromkeys(signs) if sign in legend)
