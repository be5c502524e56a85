"""Numbers and dates in a page's text, as value and unit.

A cell alone is often ambiguous (1.204, 5m, 1984, 03/04/2020), so cells are read a column at a time.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from extraction.values.calendar_dates import puts_day_first, read_date, read_month
from extraction.values.numerals import NUMERAL, has_dotted_thousands, read_numeral, uses_decimal_comma
from extraction.values.units import BARE, CURRENCIES, SCALES, UNITS, Unit, any_of, counts_in_millions, header_unit


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float  # in `unit`, with "billion" multiplied out; a date is a fractional year
    unit: str = ""  # "m", "ft", "km²", "USD", "%", "years", "date", "year" (of the calendar); "" for a bare number
    dimension: str = ""  # values of one dimension can be compared: "length", "area", "time", "date", "USD", ...
    magnitude: float = 0.0  # in the dimension's base unit, so that feet sort among metres


_MIN_SHARE = 0.6  # of a column's filled cells must be quantities, or it is text that happens to start with digits
_MAX_LENGTH = 120
_DIGIT = re.compile(r"\d")
_BLANK = re.compile(r"\W*(?:n/?a|n\.a|tb[adc]|unknown|none|nil|no data|present|incumbent|ongoing|current)?\W*", re.I)
_HEDGE = re.compile(
    r"(?:[~≈<>≤≥*†#] ?|(?:about|approx|approximately|around|at least|c|ca|circa|est|from|more than|nearly|over"
    r"|since|starting at|starts at|under|up to)(?:\. ?| ))+",
    re.I,
)
_SIGN = r"[-−–+▲▼]"
_AMOUNT = re.compile(
    rf"(?P<sign>{_SIGN} ?|\()?(?:(?=\D)(?P<currency>{any_of(CURRENCIES)}) ?\$?(?P<late_sign>{_SIGN})?)?"
    rf"(?P<numeral>{NUMERAL})(?: ?[×x] ?10(?P<power>\^[-−]?\d\d?|⁻?[⁰¹²³⁴-⁹]{{1,2}}))?"
    rf"(?: ?(?:[-–—]|to) ?[$€£]?{NUMERAL})?\+? ?",
    re.I,
)
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", "^")
_SCALE = re.compile(rf"({any_of(SCALES)})(?![²³/\d])\.?\+? ?", re.I)
_UNIT = re.compile(rf"({any_of(UNITS.keys() | CURRENCIES.keys())})\.?", re.I)
_NEXT_PART = re.compile(rf",? ?(?:and )?(\d+(?:\.\d+)?) ?({any_of(UNITS)})", re.I)
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,3}):([0-5]\d(?:\.\d+)?)(?![\d:]| ?[ap]\.?m)", re.I)
_YEAR = re.compile(r"(?:AD )?(\d{3,4})(?!\d|[.,]\d)|(\d{1,2},\d{3}|\d{1,5})(?= ?(?:BC|AD|CE))")
_BEFORE_CHRIST = re.compile(r"[\d,]+(?: ?[-–] ?\d+)? ?BC")
_DATE_HEADER = re.compile(
    r"\b(?:year|date|season|born|birth|died|death|built|buil[dt]|opened|opening|closed|founded|established|created|since"
    r"|completed|completion|released?|launched|first|formed|elected|joined|debut|career|period|from|until)\b",
    re.I,
)
_MEASURE_HEADER = re.compile(
    r"height|elevation|altitude|depth|length|area|points|score|rating|elo\b|population|capacity|count\b|number|total",
    re.I,
)
_REMARK = re.compile(r" ?(?:$|[(\[/*†‡§¤^+,;=|)]|\.(?!\d)|[-–—] )")
_DIGITS_OF_A_DATE = re.compile(r"\d\d?([-/])\d\d?\1\d{4}")
_FIRST_WORD = re.compile(r" ?([^\W\d_]+)")


@dataclass(frozen=True, slots=True)
class _Column:
    """What the header and the neighbouring cells say about a cell."""

    unit: Unit
    scale: float
    decimal_comma: bool
    m_is_million: bool


def read_column(header: str, cells: Sequence[str], decimal_comma: bool = False) -> list[Quantity | None]:
    """One quantity or None for each cell; all None for a column of text.

    `decimal_comma` is the habit of the rest of the table, used when the column's own numerals do not tell.
    """
    texts = [_trimmed(cell) for cell in cells]
    needed = max(1, _MIN_SHARE * sum(not _BLANK.fullmatch(text) for text in texts))
    if sum(bool(_DIGIT.search(text, 0, 24)) for text in texts) >= needed:
        dates = _read_dates(header, texts)
        if _count(dates) >= needed:
            return dates
        amounts = _read_amounts(header, texts, decimal_comma)
        if _count(amounts) >= needed:
            return amounts
    return [None] * len(cells)


def _count(quantities: list[Quantity | None]) -> int:
    return sum(quantity is not None for quantity in quantities)


def _trimmed(cell: str) -> str:
    text = " ".join(cell[:_MAX_LENGTH].split())
    hedge = _HEDGE.match(text)
    return text[hedge.end() :] if hedge else text


def _read_dates(header: str, texts: list[str]) -> list[Quantity | None]:
    day_first = puts_day_first(texts)
    dates: list[Quantity | None] = []
    for text in texts:
        day = (read_date(text, day_first) or read_month(text)) if len(text) > 7 else None
        moment = day.year + (day.timetuple().tm_yday - 1) / 366 if day else None
        dates.append(Quantity(moment, "date", "date", moment) if moment else None)
    if not any(dates) and header_unit(header)[0].dimension not in ("", "time"):
        return dates
    years = [_read_year(text) for text in texts]
    found = [year for year in years if year]
    if any(dates) or _DATE_HEADER.search(header) or any(year.value < 0 for year in found):
        are_years = 2 * sum(not 0 < year.value < 1000 for year in found) >= len(found)
    elif _MEASURE_HEADER.search(header):
        are_years = False
    else:
        are_years = all(year.value >= 1700 for year in found) and len(found) == sum(t[:1].isdecimal() for t in texts)
    return [date or year for date, year in zip(dates, years, strict=True)] if are_years else dates


def _read_year(text: str) -> Quantity | None:
    found = _YEAR.match(text)
    if not found or _UNIT.match(text[found.end() :].lstrip().removeprefix("s")):
        return None
    year = float((found[1] or found[2]).replace(",", ""))
    if _BEFORE_CHRIST.match(text):
        year = -year
    return Quantity(year, "year", "date", year) if year <= 2100 else None


def _read_amounts(header: str, texts: list[str], decimal_comma: bool) -> list[Quantity | None]:
    own_habit = uses_decimal_comma(texts)
    column = _Column(
        *header_unit(header),
        decimal_comma=(decimal_comma or has_dotted_thousands(texts)) if own_habit is None else own_habit,
        m_is_million=counts_in_millions(header) or bool(re.search(r"\d ?(?:bn|k)\b", "\n".join(texts), re.I)),
    )
    readings = [_read_clock(text) or _read_amount(text, column) for text in texts]
    # "12 goals" is a quantity among other goals; "12 Angry Men" is not.
    words = Counter(_following_word(rest) for _, rest in filter(None, readings))
    quantities: list[Quantity | None] = []
    for reading in readings:
        quantity, rest = reading or (None, "")
        if quantity and rest and not _REMARK.match(rest):
            word = _following_word(rest)
            stands_out = not word or 2 * words[word] < words.total() or not rest.lstrip()[0].islower()
            if stands_out and not (quantity.unit and quantity.unit != column.unit.symbol) and words[""] <= words[word]:
                quantity = None
        quantities.append(quantity)
    return _with_shared_unit(quantities)


def _following_word(rest: str) -> str:
    found = _FIRST_WORD.match(rest)
    return found[1].removesuffix("s") if found else ""


def _with_shared_unit(quantities: list[Quantity | None]) -> list[Quantity | None]:
    """Tables often give the unit in the first row only."""
    units = {quantity.unit for quantity in quantities if quantity}
    if len(units) != 2 or "" not in units:
        return quantities
    symbol = max(units).lower()
    unit = CURRENCIES.get(symbol) or UNITS[symbol]
    return [quantity and _quantity(quantity.value, unit) for quantity in quantities]


def _quantity(value: float, unit: Unit) -> Quantity:
    return Quantity(value, unit.symbol, unit.dimension, value * unit.factor)


def _read_clock(text: str) -> tuple[Quantity, str] | None:
    found = _CLOCK.match(text)
    if not found:
        return None
    seconds = 3600 * int(found[1] or 0) + 60 * int(found[2]) + float(found[3])
    return _quantity(seconds, UNITS["s"]), ""


def _read_amount(text: str, column: _Column) -> tuple[Quantity, str] | None:
    """The quantity that the text starts with, and the text after it."""
    found = _AMOUNT.match(text)
    value = read_numeral(found["numeral"], column.decimal_comma) if found else None
    if not found or value is None or _DIGITS_OF_A_DATE.match(text):
        return None
    rest = text[found.end() :]
    unit = CURRENCIES.get((found["currency"] or "").lower(), BARE)
    if found["currency"] == "$" and column.unit.symbol.lower() in CURRENCIES:
        unit = column.unit
    scale = None
    if (word := _SCALE.match(rest)) and _is_scale(word[1], rest[word.end() :], unit, column):
        scale, rest = SCALES.get(word[1].lower()), rest[word.end() :]
    if unit is BARE and rest and (word := _UNIT.match(rest)):
        unit = UNITS.get(word[1].lower()) or CURRENCIES.get(word[1].lower(), BARE)
        value, rest = _add_smaller_parts(value, unit, rest[word.end() :])
    if unit is BARE:
        unit = column.unit
    if scale is None:
        scale = column.scale if unit == column.unit or unit.symbol.lower() in CURRENCIES else 1
    if found["power"]:
        scale *= 10 ** int(found["power"].translate(_PLAIN_DIGITS))
    sign = (found["sign"] or found["late_sign"] or "+")[0]
    # Accountants put losses in brackets; elsewhere brackets mark a doubtful value.
    negative = sign in "-−–▼" or (sign == "(" and unit.symbol.lower() in CURRENCIES)
    if scale != 1:
        value = float(f"{value * scale:.15g}")
    return _quantity(-value if negative else value, unit), rest


def _is_scale(word: str, rest: str, currency: Unit, column: _Column) -> bool:
    """m, mm and t are also metres, millimetres and tonnes."""
    if word.lower() not in UNITS or currency is not BARE:
        return True
    following = _UNIT.match(rest)
    if following and following[1].lower() in CURRENCIES:
        return True
    if column.unit.dimension in ("length", "mass"):
        return False
    return word.isupper() or (word == "m" and column.m_is_million)


def _add_smaller_parts(value: float, unit: Unit, rest: str) -> tuple[float, str]:
    """Completes "69 years, 349 days", "2h 22m" and "6 ft 7 in"."""
    last = unit
    while part := _NEXT_PART.match(rest):
        smaller = UNITS["min"] if part[2] == "m" and unit.dimension == "time" else UNITS.get(part[2].lower(), BARE)
        # A part as large as the unit before it is the same value converted: "828 m 2717 ft".
        converted = float(part[1]) * smaller.factor > last.factor * 1.01 or smaller.factor >= last.factor
        if smaller.dimension != unit.dimension or converted:
            break
        value += float(part[1]) * smaller.factor / unit.factor
        last, rest = smaller, rest[part.end() :]
    return value, rest
