"""One figure with its sign, scale and unit: "−$1.5 billion", "1 3/4 in", "9.4e15", "2h 05m"."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from extraction.values.calendar_dates import YEAR
from extraction.values.numerals import NUMERAL, read_numeral
from extraction.values.quantity import rounded
from extraction.values.units import BARE, MEASURES, Unit, scales, shares_sign, units


@dataclass(frozen=True, slots=True)
class Habits:
    """What the header and the neighbouring cells say about a cell."""

    unit: Unit = BARE
    scale: float = 1.0
    period: str = ""
    decimal_comma: bool = False
    m_is_million: bool = False
    m_is_minute: bool = False
    is_size: bool = False
    has_fractions: bool = False
    has_losses: bool = False


class Figure(NamedTuple):
    number: float
    unit: Unit  # BARE unless the text gives one
    scale: float | None  # None unless the text gives one
    rest: str  # the text after it


_SIGN = re.compile(r"[-−–+▲▼] ?|\(")
_NUMBER = re.compile(rf"({NUMERAL})(?:e([-−+]?\d\d?)(?!\w)| ?[×x] ?10(\^[-−]?\d\d?|⁻?[⁰¹²³⁴-⁹]{{1,2}}))?", re.I)
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", "^")
_DIGITS_OF_A_DATE = re.compile(r"\d\d?([-/])\d\d?\1\d\d")
FRACTION = re.compile(r"(?:(\d{1,4})[ +-]?)??(?:([¼-¾⅐-⅞])|(?<!\d)(\d\d?)([/⁄])(\d\d?)(?![\d/]|[.,]\d))")
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 10, 16, 32, 64)
_NEXT_PART = re.compile(r",? ?(?:and )?(?=\d)")
_PREPOSITION = re.compile(rf"in (?![x×] |by |to )(?:[^\W\d]|{YEAR})", re.I)  # "10 in Canada"
_WITHOUT_UNIT = re.compile(r"$| ?\(")
# After a larger unit, the parts of a duration may be written as those of a length: 2h 05m, 3h 24' 12".
_IN_DURATIONS = {"m": "min", "ft": "min", "in": "s"}
_IMPLIED_PART = {"ft": "in", "h": "min"}  # 6'2, 2h05
_SLACK = 1.01  # for parts that were rounded: 365 days in a year


def read_figure(text: str, habits: Habits) -> Figure | None:
    """The figure that the text starts with."""
    signs, text = _without_sign(text)
    unit, written = BARE, ""
    if not text[:1].isdecimal() and (found := units().starting(text)) and found[0].is_currency:
        unit, written = found[0], text.removesuffix(found[1])
        late_sign, text = _without_sign(found[1].lstrip().removeprefix("$"))
        signs += late_sign
    number = _read_number(text, habits)
    if number is None:
        return None
    value, rest = number
    scale = None
    is_bracketed = "(" in signs and ")" in rest
    if is_bracketed:
        rest = rest.replace(")", "", 1)
    if rest:
        scale, rest = _read_scale(rest, unit, habits)
        stated, after = _read_unit(rest, habits)
        if stated is not BARE and (unit is BARE or stated == unit or shares_sign(stated, written)):
            unit, written = stated, rest.removesuffix(after).strip()
            value, rest = _with_smaller_parts(value, unit, after, habits)
    if shares_sign(habits.unit, written):
        unit = habits.unit
    # Accountants put losses in brackets; elsewhere brackets mark a doubtful value.
    if is_bracketed and (unit.is_currency or habits.unit.is_currency or habits.has_losses):
        return Figure(-value, unit, scale, rest)
    return Figure(-value if signs.strip("+▲(") else value, unit, scale, ")" * is_bracketed + rest)


def _without_sign(text: str) -> tuple[str, str]:
    found = _SIGN.match(text)
    return (text[0], text[found.end() :]) if found else ("", text)


def _read_number(text: str, habits: Habits) -> tuple[float, str] | None:
    if _DIGITS_OF_A_DATE.match(text):
        return None
    if fraction := _read_fraction(text, habits):
        return fraction
    found = _NUMBER.match(text)
    value = read_numeral(found[1], habits.decimal_comma) if found else None
    if not found or value is None:
        return None
    if power := found[2] or found[3]:
        value = rounded(value * 10.0 ** int(power.translate(_PLAIN_DIGITS)))
    return value, text[found.end() :]


def _read_fraction(text: str, habits: Habits) -> tuple[float, str] | None:
    """Returns the fraction that opens the text, and the rest.

    A typed 4/5 is a fraction only with a unit or among mixed numbers; otherwise it is four out of five.
    """
    found = FRACTION.match(text)
    if not found:
        return None
    whole, glyph, above, slash, below = found.groups()
    rest = text[found.end() :]
    if glyph:
        return int(whole or 0) + unicodedata.numeric(glyph), rest
    is_typed_fraction = int(below) in _DENOMINATORS and (
        whole or habits.has_fractions or habits.unit.system or _read_unit(rest, habits)[0] is not BARE
    )
    if int(above) < int(below) and (slash == "⁄" or is_typed_fraction):
        return int(whole or 0) + int(above) / int(below), rest
    return None


def _read_scale(rest: str, currency: Unit, habits: Habits) -> tuple[float | None, str]:
    text = rest.removeprefix("+").lstrip()
    found = scales().starting(text)
    if not found or found[1][:1].isdigit():
        return None, rest
    scale, after = found
    word = text.removesuffix(after)
    if (unit := units().starting(text)) and currency is BARE and not _is_scale(word, after, unit[1], habits):
        return None, rest
    if word == "mil" and habits.decimal_comma:  # Spanish and Portuguese
        scale = 1e3
    return scale, "+" * rest.startswith("+") + after.removeprefix(".")


def _is_scale(word: str, after: str, after_unit: str, habits: Habits) -> bool:
    """Whether m, mm or t stands for million or trillion, and not for metres, millimetres or tonnes."""
    if after != after_unit or habits.m_is_minute or habits.is_size:
        return False
    following = units().starting(after.lstrip())
    return bool(following and following[0].is_currency) or word.isupper() or (word == "m" and habits.m_is_million)


def _read_unit(rest: str, habits: Habits) -> tuple[Unit, str]:
    text = rest.removeprefix("+").removeprefix("-").lstrip()
    found = None if _PREPOSITION.match(text) else units().starting(text)
    if not found or (found[0].is_currency and found[1][:1].isdecimal()):  # the next price of "$4-$12"
        return BARE, rest
    unit = MEASURES["min"] if found[0].symbol == "m" and habits.m_is_minute else found[0]
    return unit, "+" * rest.startswith("+") + found[1].removeprefix(".")


def _with_smaller_parts(value: float, unit: Unit, rest: str, habits: Habits) -> tuple[float, str]:
    """Completes "69 years, 349 days", "2h 22m" and "6 ft 7 in"."""
    last = unit
    while (gap := _NEXT_PART.match(rest)) and (part := _read_number(rest[gap.end() :], habits)):
        number, after = part
        smaller, after = units().starting(after.lstrip()) or (BARE, after)
        if smaller is BARE and _WITHOUT_UNIT.match(after):
            smaller = MEASURES.get(_IMPLIED_PART.get(last.symbol, ""), BARE)
        elif unit.dimension == "time":
            smaller = MEASURES.get(_IN_DURATIONS.get(smaller.symbol, ""), smaller)
        # A part as large as the unit before it is the same value converted: "828 m 2717 ft".
        is_smaller = smaller.factor < last.factor and number * smaller.factor <= last.factor * _SLACK
        if (smaller.dimension, smaller.system) != (unit.dimension, unit.system) or not is_smaller:
            break
        value += number * smaller.factor / unit.factor
        last, rest = smaller, after.removeprefix(".")
    return value, rest
