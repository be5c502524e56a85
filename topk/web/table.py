"""A list's items laid out as the rows and columns of a page's table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from extraction.records import Item
from extraction.values import Quantity
from topk.answers.shown_columns import POINTS_IN_TIME, column_labels, comparable_values

SHORT_TEXT = 22  # characters that stay on one line
LONG_TEXT = 60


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
class DrawnColumn:
    label: str
    kind: str  # its CSS class: "number", or "short", "medium" or "long" text
    is_measure: bool
    values: list[Quantity | None]  # one for each row; only those that can be compared with each other
    sort: SortLink | None


@dataclass(frozen=True, slots=True)
class DrawnCell:
    column: DrawnColumn
    text: str
    bar: float | None  # per cent of the largest value
    filter: str | None  # the address of the rows that have this value


def lay_out(
    items: Sequence[Item], measure: str | None, links: TableLinks
) -> tuple[list[DrawnColumn], list[list[DrawnCell]]]:
    """Returns the page's own columns, and each item's cells in them."""
    columns = [_column(items, label, measure, links) for label in column_labels(items, measure)]
    by_column = [_cells(items, column, links) for column in columns]
    return columns, [[cells[row] for cells in by_column] for row in range(len(items))]


def _column(items: Sequence[Item], label: str, measure: str | None, links: TableLinks) -> DrawnColumn:
    texts = [text for item in items if (text := item.attributes.get(label))]
    values = comparable_values(items, label)
    longest = max(map(len, texts))
    if longest > SHORT_TEXT:
        kind = "long" if longest > LONG_TEXT else "medium"
    else:
        kind = "number" if 2 * sum(map(bool, values)) > len(texts) else "short"
    return DrawnColumn(label, kind, label == measure, values, links.columns.get(label))


def _cells(items: Sequence[Item], column: DrawnColumn, links: TableLinks) -> list[DrawnCell]:
    sizes = [value.magnitude for value in column.values if value and value.dimension not in POINTS_IN_TIME]
    full_bar = max(sizes) if column.is_measure and sizes and min(sizes) >= 0 else 0
    texts = [item.attributes.get(column.label, "") for item in items]
    return [
        DrawnCell(
            column,
            text,
            round(100 * value.magnitude / full_bar, 1) if value and full_bar else None,
            links.filters.get((column.label, text)),
        )
        for text, value in zip(texts, column.values, strict=True)
    ]
