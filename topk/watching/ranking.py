"""A ranked list as it stood at one moment."""

import datetime
from dataclasses import dataclass

from extraction.records import Item


@dataclass(frozen=True, slots=True)
class Ranking:
    """Snapshots store this as JSON, so a new field needs a default."""

    taken_at: datetime.datetime
    url: str  # as it is watched, whatever it redirects to
    title: str  # of the page
    items: tuple[Item, ...]
    source_rows: int  # of the page's whole list, before the question filtered and cut it
    measure: str | None = None  # the column that it is ranked by
    name_column: str = ""
    tag_path: str = ""  # where the list stands in the page
    as_of: datetime.date | None = None
    derivation: str = ""  # "sorted by Depth"
    ends_early: bool = False  # the list goes on, on a page that was not read
    notes: tuple[str, ...] = ()  # what a reader must know before trusting the rows

    def value_of(self, item: Item) -> str | None:
        """The item's ranked measure as the page wrote it, such as "828 m"."""
        return item.attributes.get(self.measure or "") or None
