"""A column's cells as plain numbers in one unit, or as ISO dates."""

from collections import Counter
from collections.abc import Sequence

from extraction.records import Item
from topk.public.shapes import Column


def typed_column(name: str, items: Sequence[Item]) -> Column:
    values = [item.values.get(name) for item in items]
    units = Counter(value.unit for value in values if value and value.unit != "date")
    if not units:
        return Column(name=name, heading=name)
    [(unit, _)] = units.most_common(1)
    cells = [value.value if value and value.unit == unit else None for value in values]
    unit = unit.replace("year", "") if unit == "year" else unit
    heading = f"{name} ({unit})" if unit else name
    cells = [int(cell) if cell and cell.is_integer() else cell for cell in cells]
    return Column(name=name, heading=heading, type="number", unit=unit, cells=cells)
