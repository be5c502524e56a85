"""Dates as people write them."""

import datetime
import re
from collections.abc import Iterable

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_UNTIL = r"(?: ?[-–] ?\d\d?)?"
_YEAR = r"(?P<year>\d{3,4})(?!\d)"
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.I)
_FULL_DATES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)(?!\d)",
        rf"{_MONTH} {_DAY}{_UNTIL}(?:, ?| ){_YEAR}",
        rf"{_DAY}{_UNTIL}[ -](?:of )?{_MONTH},?[ -]{_YEAR}",
        rf"(?P<year>\d{{4}}),? {_MONTH} {_DAY}(?!\d)",
    )
]
_MONTH_AND_YEAR = re.compile(rf"{_MONTH},? {_YEAR}", re.I)
_ALL_DIGITS = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(?!\d)")


def puts_day_first(texts: Iterable[str]) -> bool | None:
    """Whether these dates read 31/01/2020 or 01/31/2020; None if nothing tells."""
    for text in texts:
        if found := _ALL_DIGITS.match(text):
            if int(found[1]) > 12 or found[2] == ".":
                return True
            if int(found[3]) > 12:
                return False
    return None


def read_date(text: str, day_first: bool | None = None) -> datetime.date | None:
    """The day that the text starts with. 03/04/2020 is read only when `day_first` is known."""
    if weekday := _WEEKDAY.match(text):
        text = text[weekday.end() :]
    for pattern in _FULL_DATES:
        if found := pattern.match(text):
            return _date(found["year"], found["month"], found["day"])
    if day_first is not None and (found := _ALL_DIGITS.match(text)):
        return _date(found[4], found[3], found[1]) if day_first else _date(found[4], found[1], found[3])
    return None


def read_month(text: str) -> datetime.date | None:
    """The first day of the month in "June 2020"."""
    found = _MONTH_AND_YEAR.match(text)
    return _date(found["year"], found["month"], "1") if found else None


def _date(year: str, month: str, day: str) -> datetime.date | None:
    try:
        number = int(month) if month.isdecimal() else _MONTHS.index(month[:3].lower()) + 1
        return datetime.date(int(year), number, int(day))
    except ValueError:
        return None
