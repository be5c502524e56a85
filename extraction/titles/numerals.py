"""Numbers in digits or in words: "1,000", "35+", "twenty-five", "two hundred and ten"."""

import re
from collections.abc import Sequence

from text_to_num import text2num

from extraction.titles.tokens import Token, word_at

_DIGITS = re.compile(r"([1-9]\d{0,2}(?:,\d{3}){1,4}|0?[1-9]\d{0,99})\+?")
_SCALES = ("hundred", "thousand")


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
    """The number that starts here, if any, and where to read on."""
    end = start
    while end < len(tokens) and (tokens[end].count or tokens[end].word in _SCALES or _joins_number(tokens, end)):
        end += 1
    words = [token.word for token in tokens[start:end]]
    if len(words) > 1 and any(scale in words for scale in _SCALES):
        try:
            return text2num(" ".join(["one", *words[1:]] if words[0] == "a" else words), "en"), end
        except ValueError:
            pass  # two numbers side by side
    if tokens[start].count:
        return tokens[start].number, start + tokens[start].count
    digits = _DIGITS.fullmatch(tokens[start].word)
    return int(digits[1].replace(",", "")) if digits else None, start + 1


def _joins_number(tokens: Sequence[Token], index: int) -> bool:
    word = tokens[index].word
    if word == "and":
        return word_at(tokens, index - 1) in _SCALES and index + 1 < len(tokens) and tokens[index + 1].count > 0
    return word == "a" and word_at(tokens, index + 1) in _SCALES
