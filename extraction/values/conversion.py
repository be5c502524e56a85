"""A quantity in another unit. Currencies are never converted."""

from dataclasses import replace

from extraction.values.quantity import Kind, Quantity, measured, rounded, unit_of
from extraction.values.units import BARE, MEASURES, System, Unit

_MILLION = 1e6


def convert(quantity: Quantity, unit: Unit) -> Quantity | None:
    """The same quantity in `unit`, or None if that measures something else: 1 mi is 1.609344 km."""
    own = unit_of(quantity)
    if own.dimension != unit.dimension:
        return None
    if own == unit:
        return quantity
    value, *parts = (
        rounded((number - own.zero) * own.factor / unit.factor + unit.zero)
        for number in (quantity.value, *quantity.parts)
    )
    return replace(quantity, value=value, unit=unit.symbol, parts=tuple(parts))


def counterpart(unit: Unit, system: System) -> Unit:
    """The unit of like size in `system`, such as miles for kilometres; the unit itself if there is no other."""
    return unit if unit.system == system else MEASURES.get(unit.counterpart, unit)


def in_terms_of(asked: Quantity, cell: Quantity) -> Quantity | None:
    """A question's quantity as it compares with a cell's, by magnitude; None if the two cannot be compared.

    The cell settles what the question leaves open: the unit of "over 300", the period of "under $10", and whether
    "500 pounds" is money and "5m" is five million or five minutes.
    """
    if cell.kind in (Kind.CODE, Kind.SCORE, Kind.DIMENSIONS):
        return None
    unit, theirs, scale = unit_of(asked), unit_of(cell), 1.0
    if unit == BARE or (unit.symbol == "lb" and theirs.symbol == "GBP"):
        unit = theirs
    elif unit.symbol == "m" and theirs.dimension == "time":
        unit = MEASURES["min"]
    elif unit.symbol == "m" and (theirs == BARE or theirs.is_currency):
        unit, scale = theirs, _MILLION
    if unit.dimension != theirs.dimension:
        return None
    period = cell.period and (asked.period or cell.period)
    return measured(asked.value * scale, unit, asked.kind, tuple(part * scale for part in asked.parts), period)
