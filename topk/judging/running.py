"""Filter, sort and window: the plan run over a list's rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from extraction.records import Item
from extraction.values import System, Unit, convert, counterpart, unit_named
from topk.judging.case import Filter
from topk.judging.computing import written_number
from topk.judging.figures import Figures
from topk.judging.ordering import Ordering


@dataclass(frozen=True, slots=True)
class Ranking:
    rows: tuple[int, ...]  # places in the list, best first
    ranks: tuple[int, ...]
    without_figure: tuple[int, ...]  # rows that fit but cannot be placed
    undecided: tuple[tuple[int, int], ...]  # rows that may fit, each with the number of rows before it
    is_sorted: bool  # the order is not the page's

    def ahead_of(self, row: int) -> "Ranking":
        end = self.ranks.index(self.ranks[self.rows.index(row)])
        return replace(self, rows=self.rows[:end], ranks=self.ranks[:end])

    def while_known(self) -> "Ranking":
        """The ranking up to the first place that an undecided row may take."""
        end = self.undecided[0][1] if self.undecided else len(self.rows)
        return replace(self, rows=self.rows[:end], ranks=self.ranks[:end])


def run(items: Sequence[Item], ordering: Ordering, filters: Sequence[Filter], numbered: bool) -> Ranking:
    """The rows that meet every filter, in order. Equal figures share a rank unless the page ranks them apart."""
    verdicts = [_all_of([each.verdicts[row] for each in filters]) for row in range(len(items))]
    possible = [row for row, verdict in enumerate(verdicts) if verdict is not False]
    if ordering.column is None:
        keys: Sequence[float | None] = [item.rank * (1 if ordering.direction == "desc" else -1) for item in items]
        placed = possible if ordering.direction == "desc" else possible[::-1]
    else:
        sign = -1 if ordering.direction == "desc" else 1
        keys = [None if value is None else sign * value for value in ordering.column.magnitudes]
        placed = sorted((row for row in possible if keys[row] is not None), key=lambda row: keys[row] or 0)
    rows = [row for row in placed if verdicts[row]]
    undecided, before = [], 0
    for row in placed:
        before += bool(verdicts[row])
        if verdicts[row] is None:
            undecided.append((row, before))
    is_sorted = rows != sorted(rows)
    if numbered and not is_sorted:
        keys = [item.rank if keys[row] is not None else None for row, item in enumerate(items)]
    is_untouched = numbered and rows == list(range(len(items)))
    ranks: list[int] = []
    for place, row in enumerate(rows):
        is_tied = bool(place) and keys[row] == keys[rows[place - 1]]
        ranks.append(items[row].rank if is_untouched else ranks[-1] if is_tied else place + 1)
    unplaced = tuple(row for row in possible if keys[row] is None)
    return Ranking(tuple(rows), tuple(ranks), unplaced, tuple(undecided), is_sorted)


def _all_of(verdicts: list[bool | None]) -> bool | None:
    return False if False in verdicts else None if None in verdicts else True


def ranked_items(items: Sequence[Item], ranking: Ranking, added: Sequence[Figures]) -> tuple[Item, ...]:
    """The rows under their new ranks, with the computed columns."""
    result = []
    for row, rank in zip(ranking.rows, ranking.ranks, strict=True):
        item = items[row] if items[row].rank == rank else replace(items[row], rank=rank)
        for column in added:
            if value := column.values[row]:
                attributes = item.attributes | {column.header: column.computed[row]}
                item = replace(item, attributes=attributes, values=item.values | {column.header: value})
        result.append(item)
    return tuple(result)


def in_units(columns: Sequence[Figures], units: str) -> list[Figures]:
    """The columns again in the unit or the system asked for, unless the page already has them so."""
    converted = []
    for column in columns:
        own = unit_named(next(value.unit for value in column.values if value))
        unit = own and _target(own, units)
        name = column.header.partition(" (")[0]
        twins = (other for other in columns if other.header.partition(" (")[0] == name)
        if unit and not column.currencies and not any(_is_in(twin, unit) for twin in twins):
            values = tuple(value and convert(value, unit) for value in column.values)
            texts = tuple(f"{written_number(value.value)} {unit.symbol}" if value else "" for value in values)
            converted.append(Figures(f"{name} in {unit.symbol}", column.dimension, values, computed=texts))
    return converted


def _target(own: Unit, units: str) -> Unit | None:
    unit = counterpart(own, System(units)) if units in list(System) else unit_named(units)
    return unit if unit and unit.dimension == own.dimension else None


def _is_in(column: Figures, unit: Unit) -> bool:
    return all(value.unit == unit.symbol for value in column.values if value)
