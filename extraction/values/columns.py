"""The quantities of a column. A cell alone is often ambiguous (1.204, 5m, 1984), so header and neighbours decide."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from extraction.language import pattern, words
from extraction.values.amounts import Reading, read_amount
from extraction.values.durations import read_clock, read_race_times
from extraction.values.figures import FRACTION, Habits
from extraction.values.headers import has_word, header_period, header_unit
from extraction.values.moments import read_moments
from extraction.values.notations import read_codes, read_scores, read_statures
from extraction.values.numerals import has_dotted_thousands, uses_decimal_comma
from extraction.values.prose import amount_in_prose, is_free
from extraction.values.quantity import Kind, Quantity, measured, unit_of
from extraction.values.units import BARE

_MIN_SHARE = 0.6  # of a column's filled cells must be quantities, or it is text that happens to start with digits
_MAX_LENGTH = 120  # characters of a cell that are read
_OPENING = 24  # characters in which a cell's first digit stands, unless it is a price
_DIGIT = re.compile(r"[\d¼-¾⅐-⅞]")
_BLANK = re.compile(rf"\W*(?:{pattern('values/blanks')}\W*)?", re.I)
_ONGOING = re.compile(pattern("values/ongoing"), re.I)
_REMARK = re.compile(r" ?(?:$|[(\[/*†‡§¤^+,;=|)?★☆×]|\.(?!\d)|[-–—] )")
_FIRST_WORD = re.compile(r" ?([^\W\d_]+)")
_OTHER_SCALES = re.compile(r"\d ?(?:bn|k)\b", re.I)
_HOURS_OR_SECONDS = re.compile(r"\d ?(?:h|hrs?|hours?) ?(?:\d|$)|\dm ?\d+s\b", re.I | re.M)
_HOURS_AND_MINUTES = re.compile(r"\bh+:mm?\b(?!:)", re.I)
_RATING_SCALES = frozenset({5, 10, 20, 100})


def is_blank(text: str) -> bool:
    """Whether the cell says that it has no value: "", "—", "N/A"."""
    return _BLANK.fullmatch(text) is not None


def read_column(header: str, cells: Sequence[str], decimal_comma: bool = False) -> list[Quantity | None]:
    """One quantity or None for each cell; all None for a column of text.

    `decimal_comma` is the habit of the rest of the table, used when the column's own numerals do not tell.
    """
    texts = [" ".join(cell[:_MAX_LENGTH].split()) for cell in cells]
    if race := read_race_times(texts):
        return race
    needed = max(1, _MIN_SHARE * sum(not (is_blank(text) or _ONGOING.fullmatch(text)) for text in texts))
    reach = _MAX_LENGTH if has_word(header, "price_headers") else _OPENING
    if sum(bool(_DIGIT.search(text, 0, reach)) or is_free(text) for text in texts) >= needed:
        for read in (read_codes, read_moments, read_statures, read_scores):
            if _count(quantities := read(header, texts)) >= needed:
                return quantities
        if _count(amounts := _read_amounts(header, texts, decimal_comma, needed)) >= needed:
            return amounts
    return [None] * len(cells)


def _count(quantities: list[Quantity | None]) -> int:
    return len(quantities) - sum(quantity is None for quantity in quantities)


def _habits(header: str, texts: list[str], decimal_comma: bool) -> Habits:
    unit, scale = header_unit(header)
    own_comma, everything = uses_decimal_comma(texts), "\n".join(texts)
    is_timed = unit.dimension == "time" or (unit is BARE and has_word(header, "duration_headers"))
    return Habits(
        unit,
        scale,
        "" if has_word(header, "counted_headers") else header_period(header),  # annual revenue is not a bill
        decimal_comma=(decimal_comma or has_dotted_thousands(texts)) if own_comma is None else own_comma,
        m_is_million=unit.is_currency or has_word(header, "counted_headers") or bool(_OTHER_SCALES.search(everything)),
        m_is_minute=is_timed or bool(_HOURS_OR_SECONDS.search(everything)),
        is_size=unit.dimension in ("length", "mass") or has_word(header, "size_headers"),
        has_fractions="/" in everything and any((found := FRACTION.match(text)) and found[1] for text in texts),
        has_losses=has_word(header, "account_headers"),
    )


def _read_amounts(header: str, texts: list[str], decimal_comma: bool, needed: float) -> list[Quantity | None]:
    habits = _habits(header, texts, decimal_comma)
    in_hours = habits.unit.symbol == "h" or bool(_HOURS_AND_MINUTES.search(header))
    readings = _without_names([read_clock(text, in_hours) or read_amount(text, habits) for text in texts])
    quantities = _with_shared_unit(readings)
    is_priced = has_word(header, "price_headers")
    if is_priced or _count(quantities) + sum(map(is_free, texts)) >= needed:
        quantities = _with_amounts_in_prose(quantities, texts, habits, is_priced)
    return _on_one_scale(quantities)


def _following_word(rest: str) -> str:
    found = _FIRST_WORD.match(rest)
    return found[1].removesuffix("s") if found else ""


def _without_names(readings: list[Reading | None]) -> list[Reading | None]:
    """Drops "12 Angry Men", but keeps "12 goals" among other goals."""
    nouns = Counter(_following_word(reading.rest) for reading in readings if reading)

    def is_name(reading: Reading) -> bool:
        if reading.has_own_unit or _REMARK.match(reading.rest):
            return False
        word = _following_word(reading.rest)
        stands_out = not word or 2 * nouns[word] < nouns.total() or not reading.rest.lstrip()[0].islower()
        return stands_out and nouns[""] <= nouns[word]

    return [None if reading and reading.rest and is_name(reading) else reading for reading in readings]


def _with_shared_unit(readings: list[Reading | None]) -> list[Quantity | None]:
    """Returns the readings with the column's one unit or billing period, which often only the first row gives."""
    stated = [reading.quantity for reading in readings if reading and reading.quantity.dimension]
    periods = {quantity.period for quantity in stated} - {""}
    period = periods.pop() if len(periods) == 1 else ""
    unit = unit_of(stated[0]) if len({(each.unit, each.dimension) for each in stated}) == 1 else BARE

    def completed(quantity: Quantity, rest: str) -> Quantity:
        lacks = (unit.dimension and not quantity.dimension) or (period and not quantity.period)
        if not lacks or unit is BARE or quantity.kind in (Kind.ORDINAL, Kind.RATING) or _following_word(rest):
            return quantity
        return measured(quantity.value, unit, quantity.kind, quantity.parts, period, quantity.whole)

    return [completed(reading.quantity, reading.rest) if reading else None for reading in readings]


def _with_amounts_in_prose(
    quantities: list[Quantity | None], texts: list[str], habits: Habits, is_priced: bool
) -> list[Quantity | None]:
    """Adds "Free", and the figures that stand further on in their cells: "Paid plans from $5"."""
    models = {each.unit: each for each in quantities if each and each.dimension}
    uses = Counter(each.unit for each in quantities if each and each.dimension)
    usual = unit_of(models[uses.most_common(1)[0][0]]) if uses else habits.unit
    is_money = is_priced or usual.is_currency
    if not is_money and not usual.dimension:
        return quantities
    found = [
        quantity
        if quantity and (quantity.dimension or not is_money)
        else amount_in_prose(text, habits, None if is_money else usual.dimension) or quantity
        for quantity, text in zip(quantities, texts, strict=True)
    ]
    currency = next((unit_of(each) for each in found if each and each.dimension), usual)
    free = measured(0.0, currency, Kind.FREE) if is_money else None
    return [
        quantity or (free if is_free(text) or (is_priced and text.lower() in words("values/no_price")) else None)
        for quantity, text in zip(found, texts, strict=True)
    ]


def _on_one_scale(quantities: list[Quantity | None]) -> list[Quantity | None]:
    """Where a column mixes 4/5 and 7/10, magnitudes are on its commonest scale."""
    scales = Counter(each.parts[1] for each in quantities if each and each.kind is Kind.RATING)
    if len(scales) < 2 or not scales.keys() <= _RATING_SCALES:
        return quantities
    [(usual, _)] = scales.most_common(1)
    return [
        replace(each, magnitude=each.value * usual / each.parts[1]) if each and each.kind is Kind.RATING else each
        for each in quantities
    ]
