"""The statement that a text makes with its figures: one amount, a bound, a range, a rating or dimensions."""

import re
from dataclasses import replace
from math import isclose
from typing import NamedTuple

from extraction.language import pattern
from extraction.values.figures import Figure, Habits, read_figure
from extraction.values.hedges import hedge_after, without_hedge
from extraction.values.quantity import Kind, Quantity, measured, rounded, unit_of
from extraction.values.units import BARE, MEASURES, Unit, periods


class Reading(NamedTuple):
    quantity: Quantity
    rest: str  # the text after it
    has_own_unit: bool = False


_ORDINAL = re.compile(r"(\d{1,4})(?:st|nd|rd|th|[ºª])(?! ?\d+ ?lb)(?![a-z]{2})")
_UNTIL = re.compile(r" ?[-–—] ?| to ")
_TIMES = re.compile(r" ?[×x] ?| by ")
_OUT_OF = re.compile(r" ?/ ?| (?:out )?of ")
_PER = re.compile(rf" ?(?:{pattern('values/per')}(?:(?<=/)|\b) ?)+(\d\d? )?", re.I)
_ROUNDING = 0.03  # by which a converted figure may differ
_PER_HEAD = re.compile(r" ?(?:/ ?|per )[a-z]+,?", re.I)  # "per user" before "per month"


def read_amount(text: str, habits: Habits) -> Reading | None:
    """The amount that the text starts with: "from $4–12/month" is a range of dollars with a period."""
    hedge, text = without_hedge(text)
    if ordinal := _ORDINAL.match(text):
        return Reading(measured(float(ordinal[1]), kind=Kind.ORDINAL), text[ordinal.end() :])
    first = read_figure(text, habits)
    if first is None:
        return None
    kind, figures = _statement(first, habits) if first.rest else (None, [first])
    own = next((figure.unit for figure in figures if figure.unit is not BARE), BARE)
    unit = habits.unit if own is BARE else own
    numbers = [_in_unit(figure, unit, habits) for figure in figures]
    rest, period = figures[-1].rest, ""
    kind = kind or hedge or (hedge_after(rest) if rest else None)
    is_whole = kind is None and (not rest or _restates(rest, measured(numbers[0], unit), habits))
    if kind is Kind.DIMENSIONS:
        unit = Unit(unit.symbol, "dimensions")
    elif unit.is_currency:
        period, count, rest = _read_period(rest) or (habits.period, 1, rest)
        if count > 1:
            numbers = [rounded(number / count) for number in numbers]
    parts = tuple(numbers) if len(numbers) > 1 else ()
    return Reading(measured(numbers[0], unit, kind or Kind.EXACT, parts, period, is_whole), rest, own is not BARE)


def _restates(rest: str, quantity: Quantity, habits: Habits) -> bool:
    """Whether the rest is only the same value in another unit: the (2,717 ft) or (2,717) after 828 m."""
    unit = unit_of(quantity)
    second = read_figure(rest.strip(" (|/)"), habits) if unit.counterpart else None
    if not second or second.rest:
        return False
    other = MEASURES[unit.counterpart] if second.unit is BARE else second.unit
    again = measured(second.number * (second.scale or habits.scale), other)
    return other.dimension == unit.dimension and isclose(again.magnitude, quantity.magnitude, rel_tol=_ROUNDING)


def _statement(first: Figure, habits: Habits) -> tuple[Kind | None, list[Figure]]:
    if second := _next_figure(_UNTIL, first, habits):
        low = first._replace(scale=first.scale or (second.scale if first.number <= second.number else None))
        unit = second.unit if low.unit is BARE else low.unit
        is_alike = second.unit is BARE or second.unit.dimension == unit.dimension
        if is_alike and _in_unit(low, unit, habits) <= _in_unit(second, unit, habits):
            return Kind.RANGE, [low, second]
    if second := _next_figure(_TIMES, first, habits):
        third = _next_figure(_TIMES, second, habits)
        sides = [first, second, third] if third else [first, second]
        if all(side.unit.dimension in ("", "length") for side in sides):
            return Kind.DIMENSIONS, sides
    best = _next_figure(_OUT_OF, first, habits)
    if best and first.unit is best.unit is habits.unit is BARE and not first.scale and first.number <= best.number:
        return Kind.RATING, [first, best]
    return None, [first]


def _next_figure(joint: re.Pattern[str], before: Figure, habits: Habits) -> Figure | None:
    found = joint.match(before.rest)
    if found and before.unit.is_currency:  # the m of "$5–10m" is million
        habits = replace(habits, unit=before.unit, m_is_million=True)
    return read_figure(before.rest[found.end() :], habits) if found else None


def _in_unit(figure: Figure, unit: Unit, habits: Habits) -> float:
    """The figure's number in `unit`. The header's scale holds for the header's unit, and for money."""
    scale = figure.scale or (habits.scale if unit == habits.unit or unit.is_currency else 1)
    if figure.unit is not BARE:
        scale *= figure.unit.factor / unit.factor
    return figure.number if scale == 1 else rounded(figure.number * scale)


def _read_period(rest: str) -> tuple[str, int, str] | None:
    """The period after a price, how many of them it pays for, and the text after: "/2 years" is ("year", 2, "")."""
    head = _PER_HEAD.match(rest)
    for text in (rest, rest[head.end() :]) if head else (rest,):
        text = text.lstrip("+ (,")
        per = _PER.match(text)
        text = text[per.end() :] if per else text
        noun = per and (periods("nouns").starting(text) or (per[1] and _plural_period(text)))
        if found := noun or periods("adverbs").starting(text):
            return found[0], int(per[1]) if per and per[1] else 1, found[1].removeprefix(".")
    return None


def _plural_period(text: str) -> tuple[str, str] | None:
    word, space, after = text.partition(" ")
    period = periods("nouns").get(word.removesuffix("s"))
    return (period, space + after) if period else None
