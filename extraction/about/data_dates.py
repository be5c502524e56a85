"""Dates in a page's text: that of a list's data, which may be years before the last edit, and that of a byline."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from extraction.language import pattern, words
from extraction.markup import Line, regions
from extraction.records import Order, RankedList
from extraction.values import YEAR, Kind, first_day, read_column, read_year

_AS_OF = re.compile(
    rf"\b(?:{pattern('dates/as_of')}|{pattern('dates/updated')}(?: on| in)?):? (?:the )?(?:end of |early |late |mid-)?",
    re.I,
)
_BYLINE_PART = re.compile(rf"^|[,|·•–—-] |\b(?:{pattern('dates/updated')}|on):? ", re.I)
_FORECAST = re.compile(
    rf"\b{pattern('dates/forecasts')}\b(?= {YEAR}|\W*$)|{YEAR}\W+{pattern('dates/forecasts')}\b(?<!by)", re.I
)
LONE_YEAR = re.compile(rf"(?<![\d,.]){YEAR}(?![\d,]?\d|s\b)")  # not in "12,2019" or "1990s"
_DATE_LENGTH = 32  # characters
_REACH = 4  # lines above a list, and below the main heading, in which it is introduced
_HEADER_CELLS = 40
_BYLINE_REACH = 8  # lines
_LONGEST_BYLINE = 80  # characters
_RECENT_YEARS = 2
_MOSTLY = 0.8


def data_date(ranked: RankedList, lines: Sequence[Line], heading: int, is_dated: bool) -> str:
    """The list's date in ISO form, as exact as it is given, or "". The statement nearest to it wins.

    `heading` is the main heading's line. A page's opening words date its lists only if it has no date of its own.
    """
    start, stop = ranked.span or (0, 0)
    is_table = ranked.layout == "table"
    near = [ranked.title, *ranked.columns, *_above(lines, start), *(_below(lines, stop) if is_table else ())]
    opening = [] if is_dated else [line.text for line in lines[heading + 1 : min(start, heading + 1 + _REACH)]]
    return _stated(near) or (_of_table(ranked) if is_table else "") or _stated(opening)


def byline_date(lines: Sequence[Line], heading: int) -> datetime.date | None:
    """The date of a short line between the main heading and the prose: "By Ann Lee, 3 May 2024", "November 2015"."""
    for line in lines[heading + 1 : heading + 1 + _BYLINE_REACH] if heading >= 0 else ():
        if len(line.text) > _LONGEST_BYLINE or line.is_data_row or (line.number is not None and line.is_marked):
            break
        if not line.block.level and not line.block.regions & (regions.FURNITURE | regions.CELL):
            for part in _BYLINE_PART.finditer(line.text):
                if len(iso := _iso(line.text[part.end() :])) > len("YYYY"):
                    return first_day(iso)
    return None


def _above(lines: Sequence[Line], start: int) -> Iterator[str]:
    """The list's introduction, nearest first, back to its heading. A table's header cells are passed over."""
    before = (
        line for line in reversed(lines[max(0, start - _HEADER_CELLS) : start]) if not line.block.regions & regions.CELL
    )
    for line in islice(before, _REACH):
        if line.is_data_row or line.block.level > 1:
            return
        if line.block.level == 0:
            yield line.text


def _below(lines: Sequence[Line], stop: int) -> list[str]:
    return [line.text for line in lines[stop : stop + 1] if len(line.text) <= _LONGEST_BYLINE]


def _stated(texts: Sequence[str]) -> str:
    dates = (_iso(text[found.end() :]) for text in texts for found in _AS_OF.finditer(text))
    return next(filter(None, dates), "")


def _iso(text: str) -> str:
    """The date that the text starts with, if it has a year."""
    opening = text[:_DATE_LENGTH]
    [date] = read_column("date", [opening]) if read_year(opening) else [None]
    return date.iso if date and date.dimension == "date" and date.kind is not Kind.RANGE else ""


def _of_table(table: RankedList) -> str:
    """The year over the figures that order it, else the latest over any, else a date column's, else the caption's."""
    measures = [name for name in table.columns if any(name in item.values for item in table.items[:_REACH])]
    latest = max(filter(None, map(_only_year, measures)), default="")
    caption = "" if table.title in table.sections else table.title
    return _only_year(table.sorted_by) or latest or _of_date_column(table) or _only_year(caption)


def _only_year(text: str) -> str:
    years = LONE_YEAR.findall(text)
    return years[0] if len(set(years)) == 1 and not _FORECAST.search(text) else ""


def _of_date_column(table: RankedList) -> str:
    """The middle date of a ranking's column such as "FY", if nearly all its dates lie close to that one."""
    for name in table.columns:
        if name.lower() in words("dates/date_columns") and table.order in (Order.STATED, Order.SORTED):
            dates = [date for item in table.items if (date := item.values.get(name)) and date.dimension == "date"]
            dates.sort(key=lambda date: date.value)
            near = [date for date in dates if abs(date.value - dates[len(dates) // 2].value) <= _RECENT_YEARS]
            if len(near) >= _MOSTLY * len(table.items):
                return dates[len(dates) // 2].iso
    return ""
