"""A list's columns of numbers, and which one it is ordered by."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from extraction.records import Item

Direction = Literal["desc", "asc"]

YEAR = re.compile(r"\b(?:1[89]|20)\d\d\b")
_FILLED_SHARE = 0.1
_ORDERED_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Column:
    header: str
    dimension: str
    magnitudes: tuple[float | None, ...]  # one for each row

    @property
    def order(self) -> Direction | None:
        """The way that the rows run along it, give or take a misplaced one."""
        steps = list(pairwise(value for value in self.magnitudes if value is not None))
        falls, rises = sum(a > b for a, b in steps), sum(a < b for a, b in steps)
        if 2 * (len(steps) + 1) < len(self.magnitudes) or 5 * (falls + rises) < len(steps) or max(falls, rises) < 2:
            return None
        if falls >= _ORDERED_SHARE * (falls + rises):
            return "desc"
        return "asc" if rises >= _ORDERED_SHARE * (falls + rises) else None

    @property
    def year(self) -> int | None:
        return max(map(int, YEAR.findall(self.header)), default=None)


def numeric_columns(items: Sequence[Item]) -> list[Column]:
    columns = []
    for header in dict.fromkeys(header for item in items for header in item.values):
        quantities = [item.values.get(header) for item in items]
        dimension, count = Counter(q.dimension for q in quantities if q).most_common(1)[0]
        if count >= max(2, _FILLED_SHARE * len(items)):
            magnitudes = tuple(q.magnitude if q and q.dimension == dimension else None for q in quantities)
            columns.append(Column(header, dimension, magnitudes))
    return columns


def ordering_column(columns: Sequence[Column]) -> Column | None:
    """The measure that the page ranks by. A rising column is more often a rank or a date than a measure."""
    falling = [column for column in columns if column.order == "desc"]
    return next((column for column in falling if column.dimension != "date"), None)
