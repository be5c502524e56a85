"""A list's items laid out as the rows and columns of a page's table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from extraction.records import Item
from extraction.values import Quantity

SHORT_TEXT = 22  # characters that stay on one line
LONG_TEXT = 60
POINTS_IN_TIME = {"year", "date"}  # a bar from the year zero says nothing


@dataclass(frozen=True, slots=True)
class Column:
    label: str
    kind: str  # its CSS class: "number", or "short", "medium" or "long" text
    is_measure: bool
    values: list[Quantity | None]  # one for each row; only those that can be compared with each other


@dataclass(frozen=True, slots=True)
class Cell:
    column: Column
    text: str
    sort_value: float | None
    bar: float | None  # per cent of the largest value


def column_labels(items: Sequence[Item], measure: str | None) -> list[str]:
    """The columns that these rows fill, in the page's order but with the ranked measure first."""
    filled = {label for item in items for label, text in item.attributes.items() if text}
    in_order = dict.fromkeys(label for item in items for label in item.attributes if label in filled)
    return sorted(in_order, key=lambda label: label != measure)


def comparable_values(items: Sequence[Item], label: str) -> list[Quantity | None]:
    """A column's numbers, without those of another dimension than most (a price among heights)."""
    values = [item.values.get(label) for item in items]
    dimensions = Counter(value.dimension for value in values if value)
    usual = max(dimensions, key=dimensions.__getitem__, default=None)
    return [value if value and value.dimension == usual else None for value in values]


def lay_out(items: Sequence[Item], measure: str | None) -> tuple[list[Column], list[list[Cell]]]:
    """The page's own columns, and each item's cells in them."""
    columns = [_column(items, label, measure) for label in column_labels(items, measure)]
    by_column = [_cells(items, column) for column in columns]
    return columns, [[cells[row] for cells in by_column] for row in range(len(items))]


def _column(items: Sequence[Item], label: str, measure: str | None) -> Column:
    texts = [text for item in items if (text := item.attributes.get(label))]
    values = comparable_values(items, label)
    longest = max(map(len, texts))
    if longest > SHORT_TEXT:
        kind = "long" if longest > LONG_TEXT else "medium"
    else:
        kind = "number" if 2 * sum(map(bool, values)) > len(texts) else "short"
    return Column(label, kind, label == measure, values)


def _cells(items: Sequence[Item], column: Column) -> list[Cell]:
    sizes = [value.magnitude for value in column.values if value and value.unit not in POINTS_IN_TIME]
    full_bar = max(sizes) if column.is_measure and sizes and min(sizes) >= 0 else 0
    return [
        Cell(
            column,
            item.attributes.get(column.label, ""),
            value.magnitude if value else None,
            round(100 * value.magnitude / full_bar, 1) if value and full_bar else None,
        )
        for item, value in zip(items, column.values, strict=True)
    ]
