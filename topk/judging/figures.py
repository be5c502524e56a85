"""A list's columns of figures."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from extraction.records import Item
from extraction.values import YEAR, Kind, Quantity

Direction = Literal["desc", "asc"]

MONEY = "money"
_FILLED_SHARE = 0.1
_ORDERED_SHARE = 0.9
_UNORDERED_KINDS = (Kind.CODE, Kind.DIMENSIONS, Kind.SCORE)


@dataclass(frozen=True)
class Figures:
    header: str
    dimension: str
    values: tuple[Quantity | None, ...]  # one for each row; None where there is none of this dimension
    currencies: tuple[str, ...] = ()
    computed: tuple[str, ...] = ()  # each row's text, for a column that the page does not have

    @cached_property
    def magnitudes(self) -> tuple[float | None, ...]:
        return tuple(value.magnitude if value else None for value in self.values)

    @cached_property
    def order(self) -> Direction | None:
        """The way that the rows run along it, give or take a misplaced one."""
        steps = list(pairwise(value for value in self.magnitudes if value is not None))
        falls, rises = sum(a > b for a, b in steps), sum(a < b for a, b in steps)
        if 2 * (len(steps) + 1) < len(self.values) or 5 * (falls + rises) < len(steps) or max(falls, rises) < 2:
            return None
        if falls >= _ORDERED_SHARE * (falls + rises):
            return "desc"
        return "asc" if rises >= _ORDERED_SHARE * (falls + rises) else None

    @cached_property
    def year(self) -> int | None:
        """The year in its header."""
        return max(map(int, re.findall(rf"\b{YEAR}\b", self.header)), default=None)

    @property
    def kind(self) -> str:
        """Its dimension, with all currencies as one."""
        return MONEY if self.currencies else self.dimension

    @property
    def filled(self) -> float:
        return sum(value is not None for value in self.values) / len(self.values)


def figure_columns(items: Sequence[Item]) -> list[Figures]:
    """The columns that rows can be ordered by."""
    columns = []
    for header in dict.fromkeys(header for item in items for header in item.values):
        found = [item.values.get(header) for item in items]
        counts = Counter(value.dimension for value in found if value and value.kind not in _UNORDERED_KINDS)
        if counts.total() >= max(2, _FILLED_SHARE * len(items)):
            dimension = counts.most_common(1)[0][0]
            values = tuple(value if value and value.dimension == dimension else None for value in found)
            columns.append(Figures(header, dimension, values, tuple(name for name in counts if name.isupper())))
    return columns


def falling_measure(columns: Sequence[Figures]) -> Figures | None:
    """The column that a table ranks by. A rising one is more often a rank or a date than a measure."""
    falling = [column for column in columns if column.order == "desc" and column.dimension != "date"]
    if falling and falling[0].year:  # of several years' figures, the latest
        return max(falling, key=lambda column: column.year or 0)
    points = [column for column in falling if column.header.casefold() in ("pts", "points")]  # wins fall with them
    return next(iter(points or falling), None)


def opposite(direction: Direction) -> Direction:
    return "asc" if direction == "desc" else "desc"
