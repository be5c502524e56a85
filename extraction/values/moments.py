"""A column of dates or years, each as a number that sorts and as an ISO date."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from extraction.language import pattern
from extraction.values.calendar_dates import WrittenDate, puts_day_first, written_date
from extraction.values.headers import has_word, header_unit
from extraction.values.hedges import without_hedge
from extraction.values.quantity import Kind, Quantity
from extraction.values.units import units

_ERA = r"(?:B\.?C\.?(?:E\.?)?|A\.?D\.?|C\.?E\.?)(?![A-Za-z])"
_YEAR = re.compile(rf"(?P<before>{_ERA} ?)?(?P<digits>\d{{1,2}},\d{{3}}|\d{{1,5}})(?!\d|[.,]\d)(?P<after> ?{_ERA})?")
_CENTURY = re.compile(rf"(\d\d?)(?:st|nd|rd|th)[ -]century(?P<era> {_ERA})?", re.I)
_ANY_ERA = re.compile(rf"\d ?{_ERA}|{_ERA} ?\d")
_DECADE = re.compile(r"['’]?s\b")
_UNTIL = re.compile(r" ?[-–—/] ?| to ")
_STILL = re.compile(rf"$|[,;]|{pattern('values/ongoing')}\b", re.I)
_UNTIL_A_DAY = re.compile(r"\d ?– ?\w|^\D+\d\d? ?- ?\w|^\d\d?-\d\d? ")  # November 4–5, 1835
_SHORTEST_DATE = len("May 3")
_DAYS = 366
_CENTURY_YEARS, _DECADE_YEARS = 100, 10
_LATEST = 2100
_FIRST_WITH_FOUR_DIGITS = 1000
_EARLIEST_UNANNOUNCED = 1700  # under a header that says nothing, smaller numbers are measures
_HALF_A_YEAR = 0.5


def read_moments(header: str, texts: Sequence[str]) -> list[Quantity | None]:
    """The date or year of each cell that has one."""
    hedged = [without_hedge(text) for text in texts]
    plain = [text for _, text in hedged]
    day_first = puts_day_first(plain)
    dates = [_read_date(text, day_first) for text in plain]
    if any(date and date.dimension == "date" for date in dates):
        dates = [date if date and date.dimension == "date" else None for date in dates]
    elif any(dates):
        return _across_new_year(dates)
    if any(dates) or header_unit(header)[0].dimension in ("", "time"):
        has_eras = any(_ANY_ERA.search(text) or _CENTURY.match(text) for text in plain)
        years = [_read_century(text) or _read_years(text, has_eras) for text in plain]
        if _are_years(header, plain, years, any(dates), has_eras):
            dates = [date or year for date, year in zip(dates, years, strict=True)]
    return [_hedged(date, kind) for date, (kind, _) in zip(dates, hedged, strict=True)]


def _are_years(header: str, texts: list[str], years: list[Quantity | None], has_dates: bool, has_eras: bool) -> bool:
    found = [year.value for year in years if year]
    if has_eras:
        return True
    if has_dates or has_word(header, "date_headers"):
        return 2 * sum(year >= _FIRST_WITH_FOUR_DIGITS for year in found) >= len(found)
    if has_word(header, "measure_headers"):
        return False
    numbers = sum(text[:1].isdecimal() for text in texts)
    return len(found) == numbers and all(year >= _EARLIEST_UNANNOUNCED for year in found)


def _hedged(date: Quantity | None, kind: Kind | None) -> Quantity | None:
    if date is None or kind is None:
        return date
    return replace(date, kind=kind if date.kind is Kind.EXACT else date.kind, whole=False)


def _read_date(text: str, day_first: bool | None) -> Quantity | None:
    date = written_date(text, day_first) if len(text) >= _SHORTEST_DATE and not text.isdecimal() else None
    if date is None:
        return None
    moment, iso = _moment(date), date.first_day.isoformat()
    if date.year is None:
        return Quantity(moment, "day", "day", moment, iso=f"-{iso[4:]}")
    iso = iso if date.day else iso.rpartition("-")[0]
    until = _UNTIL.match(date.rest)
    end = written_date(date.rest[until.end() :], day_first) if until else None
    if end and end.year:
        return Quantity(moment, "date", "date", moment, Kind.SPAN, (moment, _moment(end)), iso=iso)
    return Quantity(moment, "date", "date", moment, iso=iso, whole=not date.rest and not _UNTIL_A_DAY.search(text))


def _moment(date: WrittenDate) -> float:
    return (date.year or 0) + (date.first_day.timetuple().tm_yday - 1) / _DAYS


def _across_new_year(days: list[Quantity | None]) -> list[Quantity | None]:
    """Where days without a year run in order from autumn into spring, January comes after December."""
    known = [(place, day.value) for place, day in enumerate(days) if day]
    drops = [(place, before - after) for (_, before), (place, after) in pairwise(known) if after < before]
    if len(drops) != 1 or drops[0][1] < _HALF_A_YEAR or known[-1][1] > known[0][1]:
        return days
    new_year = drops[0][0]
    return days[:new_year] + [day and replace(day, magnitude=day.magnitude + 1) for day in days[new_year:]]


def _read_century(text: str) -> Quantity | None:
    found = _CENTURY.match(text)
    if not found:
        return None
    last = float(int(found[1]) * _CENTURY_YEARS)
    first = last - _CENTURY_YEARS + 1
    ends = (-last, -first) if _is_before_christ(found["era"]) else (first, last)
    return Quantity(ends[0], "year", "date", ends[0], Kind.RANGE, ends)


def _read_years(text: str, has_eras: bool) -> Quantity | None:
    """A year, a decade or a span of years. Among years with an era, 45 is one too."""
    found = _YEAR.match(text)
    if not found:
        return None
    digits, era, rest = found["digits"], found["before"] or found["after"], text[found.end() :]
    decade = _DECADE.match(rest) if digits.endswith("0") else None
    until = _UNTIL.match(rest)
    end = _YEAR.match(rest, until.end()) if until else None
    era = era or (end and end["after"])
    if not era and (not (len(digits) in (3, 4) or has_eras) or (not decade and units().starting(rest.lstrip()))):
        return None
    year = _signed(digits, era)
    if year > _LATEST:
        return None
    kind = Kind.EXACT
    parts: tuple[float, ...] = ()
    if decade:
        kind, parts = Kind.RANGE, (year, year + _DECADE_YEARS - 1)
    elif end and (last := _last_year(year, end)) >= year:
        kind, parts = Kind.SPAN, (year, last)
    elif until and _STILL.match(rest, until.end()):
        kind, parts = Kind.SPAN, (year,)
    iso = f"{year:04.0f}" if year > 0 else ""
    return Quantity(year, "year", "date", year, kind, parts, iso=iso, whole=not rest and not era)


def _last_year(first: float, end: re.Match[str]) -> float:
    """The end of a span: 76 after 1969 is 1976, and 02 after 1998 is 2002."""
    last = _signed(end["digits"], end["before"] or end["after"])
    if first >= _FIRST_WITH_FOUR_DIGITS and len(end["digits"]) == 2:
        return first + (last - first) % _CENTURY_YEARS
    return last


def _signed(digits: str, era: str | None) -> float:
    year = float(digits.replace(",", ""))
    return -year if _is_before_christ(era) else year


def _is_before_christ(era: str | None) -> bool:
    return "B" in (era or "").upper()
