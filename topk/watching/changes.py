"""What differs between two rankings. Only names, ranks and the ranked measure count."""

import math
from dataclasses import dataclass
from enum import StrEnum

from extraction.records import Item
from topk.watching.matching import earlier_places
from topk.watching.ranking import Ranking

CONVERSION_ROUNDING = 0.002  # 828 m and 2,717 ft are one height


class Kind(StrEnum):
    ENTERED = "entered"
    LEFT = "left"
    MOVED = "moved"
    VALUE = "value"


@dataclass(frozen=True, slots=True)
class Change:
    kind: Kind
    name: str
    before: int | str | None  # a rank, or for VALUE the measure's text
    after: int | str | None
    row: int | None = None  # its index among the later ranking's items

    @property
    def rise(self) -> int:
        """Places gained: 1 for a move from 2 to 1, -1 for the opposite, 0 for any other kind."""
        return self.before - self.after if isinstance(self.before, int) and isinstance(self.after, int) else 0

    def as_json(self) -> dict[str, int | str | None]:
        return {"kind": self.kind.value, "name": self.name, "from": self.before, "to": self.after}

    def __str__(self) -> str:
        return f"{self.name} {self.predicate}"

    @property
    def predicate(self) -> str:
        match self.kind:
            case Kind.ENTERED:
                return f"entered at {self.after}"
            case Kind.LEFT:
                return f"left from {self.before}"
            case Kind.MOVED:
                return f"{'rose' if self.rise > 0 else 'fell'} from {self.before} to {self.after}"
            case Kind.VALUE:
                return f"went from {self.before or 'no value'} to {self.after or 'no value'}"


def changes_between(before: Ranking, after: Ranking) -> list[Change]:
    """The changes in the order of the new rows, then the rows that left. Two different sources have none."""
    if before.url != after.url:
        return []
    places = earlier_places(before.items, after.items)
    changes = []
    for row, item in enumerate(after.items):
        if row not in places:
            changes.append(Change(Kind.ENTERED, item.name, None, item.rank, row))
            continue
        old = before.items[places[row]]
        if old.rank != item.rank:
            changes.append(Change(Kind.MOVED, item.name, old.rank, item.rank, row))
        if not _same_value(before, old, after, item):
            changes.append(Change(Kind.VALUE, item.name, before.value_of(old), after.value_of(item), row))
    stayed = set(places.values())
    left = (old for place, old in enumerate(before.items) if place not in stayed)
    return changes + [Change(Kind.LEFT, old.name, old.rank, None) for old in left]


def _same_value(before: Ranking, old: Item, after: Ranking, new: Item) -> bool:
    """Compares quantities, so that "1,200 m" is "1200 metres"."""
    if not before.measure or not after.measure or before.value_of(old) == after.value_of(new):
        return True
    was, now = old.values.get(before.measure), new.values.get(after.measure)
    if not was or not now:
        return was is now  # a dash that becomes "n/a" has no value either time
    if was.parts != now.parts and was.unit == now.unit:  # the far end of a range, or one side of a score
        return False
    if was.dimension != now.dimension:  # a unit that the page began or ceased to print
        return was.value == now.value and not (was.dimension and now.dimension)
    if was.unit == now.unit:
        return math.isclose(was.magnitude, now.magnitude)
    return math.isclose(was.magnitude, now.magnitude, rel_tol=CONVERSION_ROUNDING)
