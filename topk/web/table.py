"""A list's items laid out as the rows and columns of a page's table."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from extraction.records import Item
from extraction.values import Quantity

SHORT_TEXT = 22  # characters that stay on one line
LONG_TEXT = 60
POINTS_IN_TIME = {"date", "day", "time of day"}  # a bar from the year zero says nothing
_SAME_FIGURE = 0.01  # how far a page's own conversion may be from exact
_ROWS_COMPARED = 20


@dataclass(frozen=True, slots=True)
class SortLink:
    address: str
    state: str = ""  # "ascending" or "descending", for the column that the rows follow


@dataclass(frozen=True, slots=True)
class TableLinks:
    """Where a table's headers and cells lead. A table without them is read-only."""

    rank: SortLink | None = None
    name: SortLink | None = None
    columns: Mapping[str, SortLink] = field(default_factory=dict)
    filters: Mapping[tuple[str, str], str] = field(default_factory=dict)  # (column, cell) -> address


@dataclass(frozen=True, slots=True)
class Column:
    label: str
    kind: str  # its CSS class: "number", or "short", "medium" or "long" text
    is_measure: bool
    values: list[Quantity | None]  # one for each row; only those that can be compared with each other
    sort: SortLink | None


@dataclass(frozen=True, slots=True)
class Cell:
    column: Column
    text: str
    bar: float | None  # per cent of the largest value
    filter: str | None  # the address of the rows that have this value


def column_labels(items: Sequence[Item], measure: str | None) -> list[str]:
    """Returns the filled columns in the page's order, but the measure first and a conversion beside its column."""
    filled = {label for item in items for label, text in item.attributes.items() if text}
    in_order = dict.fromkeys(label for item in items for label in item.attributes if label in filled)
    labels = sorted(in_order, key=lambda label: label != measure)
    return sorted(labels, key=lambda label: labels.index(converted_from(items, label, labels) or label))


def converted_from(items: Sequence[Item], label: str, labels: Sequence[str]) -> str | None:
    """Returns the earlier column whose figures this one repeats in another unit: "Height" for "Height in ft"."""
    rows = [item.values for item in items[:_ROWS_COMPARED] if label in item.values]
    earlier = labels[: labels.index(label)] if rows else ()
    return next((other for other in earlier if all(_is_restated(row[label], row.get(other)) for row in rows)), None)


def _is_restated(value: Quantity, other: Quantity | None) -> bool:
    if other is None or other.dimension != value.dimension or other.unit == value.unit:
        return False
    return value.dimension not in POINTS_IN_TIME and math.isclose(
        value.magnitude, other.magnitude, rel_tol=_SAME_FIGURE
    )


def comparable_values(items: Sequence[Item], label: str) -> list[Quantity | None]:
    """Returns a column's numbers, without those of another dimension than most (a price among heights)."""
    values = [item.values.get(label) for item in items]
    dimensions = Counter(value.dimension for value in values if value)
    usual = max(dimensions, key=dimensions.__getitem__, default=None)
    return [value if value and value.dimension == usual else None for value in values]


def lay_out(items: Sequence[Item], measure: str | None, links: TableLinks) -> tuple[list[Column], list[list[Cell]]]:
    """Returns the page's own columns, and each item's cells in them."""
    columns = [_column(items, label, measure, links) for label in column_labels(items, measure)]
    by_column = [_cells(items, column, links) for column in columns]
    return columns, [[cells[row] for cells in by_column] for row in range(len(items))]


def _column(items: Sequence[Item], label: str, measure: str | None, links: TableLinks) -> Column:
    texts = [text for item in items if (text := item.attributes.get(label))]
    values = comparable_values(items, label)
    longest = max(map(len, texts))
    if longest > SHORT_TEXT:
        kind = "long" if longest > LONG_TEXT else "medium"
    else:
        kind = "number" if 2 * sum(map(bool, values)) > len(texts) else "short"
    return Column(label, kind, label == measure, values, links.columns.get(label))


def _cells(items: Sequence[Item], column: Column, links: TableLinks) -> list[Cell]:
    sizes = [value.magnitude for value in column.values if value and value.dimension not in POINTS_IN_TIME]
    full_bar = max(sizes) if column.is_measure and sizes and min(sizes) >= 0 else 0
    texts = [item.attributes.get(column.label, "") for item in items]
    return [
        Cell(
            column,
            text,
            round(100 * value.magnitude / full_bar, 1) if value and full_bar else None,
            links.filters.get((column.label, text)),
        )
        for text, value in zip(texts, column.values, strict=True)
    ]
