"""Numbers in digits or in words: "1,000", "35+", "twenty-five", "two hundred and ten"."""

import re
from collections.abc import Sequence

from extraction import language
from extraction.titles.tokens import Token, word_at
from extraction.values import read_number

_DIGITS = re.compile(r"([1-9]\d{0,2}(?:,\d{3}){1,4}|0?[1-9]\d{0,99})\+?")
_SCALES = language.words("titles/scales")


def find_numbers(tokens: Sequence[Token]) -> list[tuple[int, range]]:
    """Each number from 1 up, with its tokens."""
    numbers = []
    start = 0
    while start < len(tokens):
        value, end = _number_at(tokens, start)
        if value:
            numbers.append((value, range(start, end)))
        start = end
    return numbers


def _number_at(tokens: Sequence[Token], start: int) -> tuple[int | None, int]:
    """The number that starts at `start` or None, and the index at which to read on."""
    end = start
    while end < len(tokens) and (tokens[end].count or tokens[end].word in _SCALES or _joins_number(tokens, end)):
        end += 1
    words = [token.word for token in tokens[start:end]]
    if len(words) > 1 and not _SCALES.isdisjoint(words) and (spelled := read_number(" ".join(words))):
        return int(spelled), end
    if tokens[start].count:
        return tokens[start].number, start + tokens[start].count
    digits = _DIGITS.fullmatch(tokens[start].word)
    return int(digits[1].replace(",", "")) if digits else None, start + 1


def _joins_number(tokens: Sequence[Token], index: int) -> bool:
    word = tokens[index].word
    if word == "and":
        return word_at(tokens, index - 1) in _SCALES and index + 1 < len(tokens) and tokens[index + 1].count > 0
    return word == "a" and word_at(tokens, index + 1) in _SCALES
