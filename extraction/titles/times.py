"""Times in a query or a title, and the years that they cover."""

import datetime
import re
from collections.abc import Sequence

from extraction import language
from extraction.titles.grammar import UNITS
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import fold, singular
from extraction.values import YEAR, read_month, read_number

_TITLE_YEARS = range(1500, 2060)  # other numbers of four digits are counts or amounts: "top 1000", "RTX 2080"
_MONTH = "<month>"
_DECADES = {row["word"]: int(row["first year"]) for row in language.table("titles/decades")}
_SEASON = language.pattern("titles/seasons")
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DECADE = rf"(?:(?:1[5-9]|20)\d0 ?'?s|'?\d0 ?'?s|{'|'.join(_DECADES)})"
_CENTURY = r"\d\d?(?:st|nd|rd|th)[ -]century"
_PERIOD = rf"(?:{language.pattern('titles/periods')}|{_SEASON})"
# Matched against folded tokens, joined by single spaces, with _MONTH in place of a month's name.
_TIME = re.compile(
    rf"""(?:
        (?:week\ of\ )?(?:{_MONTH}\ {_DAY}(?:\ ,)?|{_DAY}\ {_MONTH})\ {YEAR}
      | (?:{_MONTH}(?:\ ,)?|{_SEASON}|q[1-4]|early|late)\ {YEAR}
      | {YEAR}(?:[-–/](?:{YEAR}|\d\d)|\ (?:to|and|-|–)\ {YEAR})?
      | {_DECADE} | {_CENTURY}
      | (?:this|last|next|past)\ {_PERIOD} | (?:last|past)\ \w+\ (?:years|decades|months)
      | (?<=of\ the\ )(?:year|decade|century|month|week)
      | all[ -]time | ever | today | right\ now | (?:(?<=in\ )|(?<=of\ ))history$
    )(?=\ |$)""",
    re.VERBOSE,
)
_BEFORE_AN_AMOUNT = language.words("titles/before_an_amount")
_BEFORE_AN_AGE = language.words("titles/before_an_age")


def is_year(word: str) -> bool:
    """Whether a word of a title is a year: true of "1999", false of "1000"."""
    return re.fullmatch(YEAR, word) is not None and int(word) in _TITLE_YEARS


def find_times(tokens: Sequence[Token]) -> list[range]:
    """The tokens of each time expression, in order."""
    joined = " ".join(_MONTH if read_month(token.word, "en") else token.word.replace(" ", "") for token in tokens)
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
    """Whether what looks like a time is an amount or an age: "under 2000", "1500 watts", "in your 20s"."""
    word, before, after = tokens[index].word, word_at(tokens, index - 1), word_at(tokens, index + 1)
    if not word.isdigit():
        return before in _BEFORE_AN_AGE and re.fullmatch(_DECADE, word) is not None
    if re.fullmatch(YEAR, word) and not is_year(word):
        return True
    if before == "top":
        return int(word) % 100 == 0
    return before in _BEFORE_AN_AMOUNT or (singular(after) in UNITS and after not in ("season", "day"))


def years(time: str | None, today: datetime.date) -> tuple[int, int] | None:
    """The first and last year that `time` covers; None where it sets no limit ("all time")."""
    text = fold(time or "")
    if decade := re.search(r"(?<!\d)(\d\d)?(\d0) ?'?s\b", text):
        century = int(decade[1]) * 100 if decade[1] else 2000 if int(decade[2]) <= today.year % 100 else 1900
        return century + int(decade[2]), century + int(decade[2]) + 9
    if text in _DECADES:
        return _DECADES[text], _DECADES[text] + 9
    if ordinal := re.search(r"(\d\d?)(?:st|nd|rd|th)[ -]century", text):
        return int(ordinal[1]) * 100 - 100, int(ordinal[1]) * 100
    if season := re.search(rf"({YEAR})[-–/](\d\d)\b", text):
        first = int(season[1])
        return first, first + (int(season[2]) - first) % 100
    if stated := [int(year) for year in re.findall(YEAR, text)]:
        return min(stated), max(stated)
    return _relative_years(text, today.year)


def _relative_years(text: str, now: int) -> tuple[int, int] | None:
    if run := re.fullmatch(r"(?:last|past) (\w+) (year|decade)s", text):
        number = int(read_number(run[1]) or 0)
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
