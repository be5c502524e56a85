"""Years, months and days as people write them."""

import datetime
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from extraction.values import cldr
from extraction.values.lexicon import Lexicon

YEAR = r"(?:1[0-9]|20)[0-9][0-9]"  # a pattern without groups, for the years 1000 to 2099

_YEAR_IN_TEXT = re.compile(rf"(?<!\d)(?<!\d\.){YEAR}(?!\d|\.\d)")
_MONTH = r"(?P<month>[^\W\d_]{3,10})\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º|\.)?(?!\d)"
_UNTIL = r"(?: ?[-–] ?\d\d?(?!\d))?"
_OF = r"(?:of |de )?"
_ANY_YEAR = r"(?P<year>\d{3,4})(?!\d)"
_FORMS = [
    re.compile(form, re.I)
    for form in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d)",
        rf"{_MONTH} {_DAY}(?:{_UNTIL}| ?[-–] ?[^\W\d_]+\.? \d\d?)(?:, ?| ){_ANY_YEAR}",
        rf"{_DAY}{_UNTIL}[ -]{_OF}{_MONTH}(?: ?[-–] ?\d\d? [^\W\d_]+)?,?[ -]{_OF}{_ANY_YEAR}",
        rf"(?P<year>\d{{4}}),? {_MONTH} {_DAY}",
        rf"{_MONTH},? {_OF}{_ANY_YEAR}",
        rf"{_MONTH} {_DAY}",
        rf"{_DAY}{_UNTIL}[ -]{_OF}{_MONTH}(?!-\d)",
    )
]
_ALL_DIGITS = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(?!\d)")
_MONTHS_IN_A_YEAR = 12
_LEAP_YEAR = 2000


class WrittenDate(NamedTuple):
    """A date that may lack its year ("3 May") or its day ("May 2024")."""

    year: int | None
    month: int
    day: int | None
    rest: str  # the text after it

    @property
    def first_day(self) -> datetime.date:
        return datetime.date(_LEAP_YEAR if self.year is None else self.year, self.month, self.day or 1)


@cache
def _months(language: str | None = None) -> Lexicon[int]:
    return Lexicon([*cldr.month_names(language), ("sept", 9)])


@cache
def _weekday() -> re.Pattern[str]:
    return re.compile(rf"(?:{'|'.join(cldr.weekday_names())})[a-z]{{0,2}}\.?,? ", re.I)


def read_year(text: str) -> int | None:
    """The first year that the text mentions: 2010 for "Population (2010 census)"."""
    found = _YEAR_IN_TEXT.search(text)
    return int(found[0]) if found else None


def first_day(iso: str) -> datetime.date:
    """The day on which "2013", "2013-04" or "2013-04-30" begins."""
    return datetime.date.fromisoformat(f"{iso}-01-01"[: len("YYYY-MM-DD")])


def read_month(name: str, language: str | None = None) -> int | None:
    """The number of a month from its name or abbreviation in `language` or in any that is read: "Sept.", "março"."""
    return _months(language).get(name.removesuffix("."))


def puts_day_first(texts: Iterable[str]) -> bool | None:
    """Whether these dates read 31/01/2020 or 01/31/2020; None if nothing tells."""
    for text in texts:
        if found := _ALL_DIGITS.match(text):
            if int(found[1]) > _MONTHS_IN_A_YEAR or found[2] == ".":
                return True
            if int(found[3]) > _MONTHS_IN_A_YEAR:
                return False
    return None


def read_date(text: str, day_first: bool | None = None) -> datetime.date | None:
    """The day that the text starts with. 03/04/2020 is read only when `day_first` is known."""
    written = written_date(text, day_first)
    return written.first_day if written and written.year and written.day else None


def written_date(text: str, day_first: bool | None = None) -> WrittenDate | None:
    """The date that the text starts with, as far as it is given."""
    if text[:1].isalpha() and (weekday := _weekday().match(text)):
        text = text[weekday.end() :]
    if found := _ALL_DIGITS.match(text):
        day, month = (found[1], found[3]) if day_first else (found[3], found[1])
        return None if day_first is None else _checked(found[4], int(month), day, text[found.end() :])
    for form in _FORMS:
        if found := form.match(text):
            parts = found.groupdict()
            if number := int(parts["month"]) if parts["month"].isdecimal() else read_month(parts["month"]):
                return _checked(parts.get("year"), number, parts.get("day"), text[found.end() :])
    return None


def _checked(year: str | None, month: int, day: str | None, rest: str) -> WrittenDate | None:
    try:
        date = datetime.date(int(year or _LEAP_YEAR), month, int(day or 1))
    except ValueError:
        return None
    return WrittenDate(date.year if year else None, month, date.day if day else None, rest)
