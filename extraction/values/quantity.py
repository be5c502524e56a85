"""A value as a page gives it: its number, its unit, and what kind of statement it is."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf
from operator import attrgetter

from extraction.values.units import BARE, Unit, months_in, unit_named


class Kind(StrEnum):
    EXACT = "exact"
    APPROXIMATE = "approximate"  # ~5,000
    AT_MOST = "at_most"  # <1
    AT_LEAST = "at_least"  # 500+, from $5
    RANGE = "range"  # $50–100: somewhere between its two parts
    SPAN = "span"  # 1969–76: from its first part until its second, if it has ended
    FREE = "free"
    ORDINAL = "ordinal"  # 2nd
    RATING = "rating"  # 9.2/10: the first part out of the second
    SCORE = "score"  # 27–21
    DIMENSIONS = "dimensions"  # 3 × 4 cm
    CODE = "code"  # 02134


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float  # in `unit`, with "billion" multiplied out; a date is a fractional year; of several parts, the first
    unit: str = ""  # "m", "ft", "km²", "USD", "%", "years", "date", "year" (of the calendar); "" for a bare number
    dimension: str = ""  # values of one dimension can be compared: "length", "area", "time", "date", "USD", ...
    magnitude: float = 0.0  # in the dimension's base unit, so that feet sort among metres; with a period, per month
    kind: Kind = Kind.EXACT
    parts: tuple[float, ...] = ()  # in `unit`: the ends of a range, the sides of a score or of a box
    period: str = ""  # what a price is charged for: "month", "year", ...
    iso: str = ""  # a date, as exact as the page gives it: "2019-01-28", "2019-01", "1998", "--01-28"
    whole: bool = False  # the cell says nothing but this one exact number or date

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickles faster than a dataclass does by itself, which matters for a table's thousands of cells."""
        return type(self), attrgetter(*self.__match_args__)(self)

    @property
    def low(self) -> float:
        """The least magnitude that it may have."""
        return -inf if self.kind is Kind.AT_MOST else self.magnitude

    @property
    def high(self) -> float:
        """The greatest magnitude that it may have."""
        if self.kind is Kind.RANGE:
            return measured(self.parts[-1], unit_of(self), period=self.period).magnitude
        return inf if self.kind is Kind.AT_LEAST else self.magnitude


def measured(
    value: float,
    unit: Unit = BARE,
    kind: Kind = Kind.EXACT,
    parts: tuple[float, ...] = (),
    period: str = "",
    whole: bool = False,
) -> Quantity:
    """The quantity with its magnitude worked out: 2 km has 2000."""
    magnitude = value
    if unit.factor != 1 or period:
        magnitude = rounded((value - unit.zero) * unit.factor / months_in(period))
    return Quantity(value, unit.symbol, unit.dimension, magnitude, kind, parts, period, whole=whole)


def unit_of(quantity: Quantity) -> Unit:
    known = unit_named(quantity.unit)
    return known if known and known.dimension == quantity.dimension else Unit(quantity.unit, quantity.dimension)


def rounded(value: float) -> float:
    """Without the noise of binary arithmetic, so that 12 in equals 1 ft."""
    return float(f"{value:.14g}")
