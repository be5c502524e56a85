"""Numbers and dates in a page's text, as value and unit."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float  # in `unit`, with "billion" multiplied out; a date is a fractional year
    unit: str = ""  # "m", "ft", "km²", "USD", "%", "year", "date"; "" for a bare number
    dimension: str = ""  # values of one dimension can be compared: "length", "area", "time", "USD", ...
    magnitude: float = 0.0  # in the dimension's base unit, so that feet sort among metres
