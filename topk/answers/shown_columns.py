"""Which of a list's columns are shown and in what order, alike on the page, in charts and in exports."""

import math
from collections import Counter
from collections.abc import Sequence

from extraction.records import Item
from extraction.values import Quantity

POINTS_IN_TIME = {"date", "day", "time of day"}  # dimensions that are no amounts
_SAME_FIGURE = 0.01  # how far a page's own conversion may be from exact
_ROWS_COMPARED = 20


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
