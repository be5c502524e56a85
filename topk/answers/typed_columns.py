"""A column's cells as plain numbers in one unit, or as ISO dates."""

from collections import Counter
from collections.abc import Sequence

from extraction.records import Item
from extraction.values import Quantity, convert, header_unit, is_blank, unit_named
from topk.public.shapes import Column

SIGNIFICANT_DIGITS = 15  # what a spreadsheet keeps, and short of where binary fractions show
CONVERTED_DIGITS = 9  # the factors between units are no more exact


def typed_column(name: str, items: Sequence[Item]) -> Column:
    """Returns the column as numbers or dates if most of its filled cells are exactly one, else as text.

    "828 m" and "1,000 ft" under "Height" give 828 and 304.8 under "Height (m)".
    """
    values = [value if (value := item.values.get(name)) and value.whole else None for item in items]
    kinds = Counter((value.dimension, value.period) for value in values if value)
    filled = sum(not is_blank(item.attributes.get(name, "")) for item in items)
    if not kinds or 2 * max(kinds.values()) <= filled:
        return Column(name=name, heading=name)
    [(usual, _)] = kinds.most_common(1)
    values = [value if value and (value.dimension, value.period) == usual else None for value in values]
    return _dates(name, values) if usual[0] == "date" else _numbers(name, values)


def _dates(name: str, values: Sequence[Quantity | None]) -> Column:
    if all(value.unit == "year" for value in values if value):
        return Column(name=name, heading=name, type="number", cells=[value and int(value.value) for value in values])
    return Column(name=name, heading=name, type="date", cells=[(value and value.iso) or None for value in values])


def _numbers(name: str, values: Sequence[Quantity | None]) -> Column:
    present = [value for value in values if value]
    stated, scale = header_unit(name)
    is_stated = stated.dimension == present[0].dimension
    symbol = stated.symbol if is_stated else Counter(value.unit for value in present).most_common(1)[0][0]
    return Column(
        name=name,
        heading=name if is_stated or not symbol else f"{name} ({symbol})",
        type="number",
        unit=symbol,
        scale=scale,
        cells=[_in_unit(value, symbol, scale) if value else None for value in values],
    )


def _in_unit(value: Quantity, symbol: str, scale: float) -> float | None:
    if value.unit == symbol:
        return _rounded(value.value / scale, SIGNIFICANT_DIGITS)
    unit = unit_named(symbol)
    converted = convert(value, unit) if unit else None
    return _rounded(converted.value / scale, CONVERTED_DIGITS) if converted else None


def _rounded(number: float, digits: int) -> float:
    """Returns 828 for 828.0, which a CSV then writes as the page did."""
    number = float(f"{number:.{digits}g}")
    return int(number) if number.is_integer() and abs(number) < 10**SIGNIFICANT_DIGITS else number
