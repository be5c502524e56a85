"""A candidate list and its entries."""

from dataclasses import dataclass
from typing import NamedTuple

from extraction.markup import Line
from extraction.records import RankedList

FEWEST_ITEMS = 3


class Entry(NamedTuple):
    """The words that head one item: a whole line, or its bold or linked opening."""

    line: Line
    text: str  # without the line's number


@dataclass(slots=True, eq=False)
class Candidate:
    layout: str
    entries: tuple[Entry, ...]
    ready: RankedList | None = None  # tables and JSON-LD come with their items made
    found_by: frozenset[str] = frozenset()  # every layout whose generator proposed these entries
    proposals: int = 1

    @property
    def numbers(self) -> list[int | None]:
        """What the page numbers each entry."""
        if self.ready:
            return [item.rank if self.ready.numbered else None for item in self.ready.items]
        return [entry.line.number for entry in self.entries]
