"""Times in a query or a title, and the years that they cover."""

import datetime
import re
from collections.abc import Sequence

from extraction.titles.grammar import UNITS
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import fold, singular, word_set

_YEAR = r"(?:1[5-9]\d\d|20[0-5]\d)"
_MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december"
    r"|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\.?)"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DECADE = r"(?:(?:1[5-9]|20)\d0 ?'?s|'?\d0 ?'?s|(?:twen|thir|for|fif|six|seven|eigh|nine)ties)"
_CENTURY = r"\d\d?(?:st|nd|rd|th)[ -]century"
_PERIOD = r"(?:year|month|week|weekend|decade|century|season|spring|summer|autumn|fall|winter)"
# Matched against folded tokens, joined by single spaces.
_TIME = re.compile(
    rf"""(?:
        (?:week\ of\ )?(?:{_MONTH}\ {_DAY}(?:\ ,)?|{_DAY}\ {_MONTH})\ {_YEAR}
      | (?:{_MONTH}(?:\ ,)?|spring|summer|autumn|fall|winter|q[1-4]|early|late)\ {_YEAR}
      | {_YEAR}(?:[-–/](?:{_YEAR}|\d\d)|\ (?:to|and|-|–)\ {_YEAR})?
      | {_DECADE} | {_CENTURY}
      | (?:this|last|next|past)\ {_PERIOD} | (?:last|past)\ \w+\ (?:years|decades|months)
      | (?<=of\ the\ )(?:year|decade|century|month|week)
      | all[ -]time | ever | today | right\ now | (?:(?<=in\ )|(?<=of\ ))history$
    )(?=\ |$)""",
    re.VERBOSE,
)
_BEFORE_AN_AMOUNT = word_set("under below over above than $ rs rs. top")
_BEFORE_AN_AGE = word_set("your their my her his")
_SPELLED = {"two": 2, "three": 3, "five": 5, "ten": 10, "twenty": 20, "fifty": 50}
_SPELLED_DECADES = {"twen": 20, "thir": 30, "for": 40, "fif": 50, "six": 60, "seven": 70, "eigh": 80, "nine": 90}


def is_year(word: str) -> bool:
    return re.fullmatch(_YEAR, word) is not None


def find_times(tokens: Sequence[Token]) -> list[range]:
    """The tokens of each time expression, in order."""
    joined = " ".join(token.word.replace(" ", "") for token in tokens)
    found = []
    index = offset = 0
    while index < len(tokens):
        match = _TIME.match(joined, offset)
        length = match[0].count(" ") + 1 if match and not _is_amount(tokens, index) else 0
        if length:
            found.append(range(index, index + length))
        for _ in range(length or 1):
            offset = joined.find(" ", offset) + 1
            index += 1
    return found


def _is_amount(tokens: Sequence[Token], index: int) -> bool:
    """True in "under 2000", "1500 watts" and "in your 20s"."""
    word, before, after = tokens[index].word, word_at(tokens, index - 1), word_at(tokens, index + 1)
    if not word.isdigit():
        return before in _BEFORE_AN_AGE and re.fullmatch(_DECADE, word) is not None
    if before == "top":
        return int(word) % 100 == 0
    return before in _BEFORE_AN_AMOUNT or (singular(after) in UNITS and after not in ("season", "day"))


def years(time: str | None, today: datetime.date) -> tuple[int, int] | None:
    """The first and last year that `time` covers; None where it sets no limit ("all time")."""
    text = fold(time or "")
    if decade := re.search(r"(?<!\d)(\d\d)?(\d0) ?'?s\b", text):
        century = int(decade[1]) * 100 if decade[1] else 2000 if int(decade[2]) <= today.year % 100 else 1900
        return century + int(decade[2]), century + int(decade[2]) + 9
    if (spelled := text.removesuffix("ties")) in _SPELLED_DECADES:
        return 1900 + _SPELLED_DECADES[spelled], 1909 + _SPELLED_DECADES[spelled]
    if ordinal := re.search(r"(\d\d?)(?:st|nd|rd|th)[ -]century", text):
        return int(ordinal[1]) * 100 - 100, int(ordinal[1]) * 100
    if season := re.search(rf"({_YEAR})[-–/](\d\d)\b", text):
        first = int(season[1])
        return first, first + (int(season[2]) - first) % 100
    if stated := [int(year) for year in re.findall(_YEAR, text)]:
        return min(stated), max(stated)
    return _relative_years(text, today.year)


def _relative_years(text: str, now: int) -> tuple[int, int] | None:
    if run := re.fullmatch(r"(?:last|past) (\w+) (year|decade)s", text):
        number = int(run[1]) if run[1].isdecimal() else _SPELLED.get(run[1])
        return (now - number * (10 if run[2] == "decade" else 1), now) if number else None
    if text.endswith("decade"):
        return now - 10, now
    if text.endswith("century"):
        return (now // 100 * 100 - 100, now // 100 * 100) if text.startswith("last") else (now // 100 * 100, now)
    if text in ("last year", "next year"):
        year = now + (1 if text == "next year" else -1)
        return year, year
    if re.fullmatch(rf"(?:last|past) {_PERIOD}", text):
        return now - 1, now
    return (now, now) if re.fullmatch(rf"today|right now|(?:this |next )?{_PERIOD}", text) else None
