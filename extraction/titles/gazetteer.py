"""The places that are known: their names and what lies in what.

`data/gazetteer.csv.gz` is made by `scripts/gazetteer/build.py`; `data/gazetteer-credits.txt` names its sources.
"""

import csv
import gzip
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from extraction.language import table, words
from extraction.titles.defaults import split_cell
from extraction.titles.words import phrase_key

FILE = Path(__file__).parent / "data" / "gazetteer.csv.gz"


class Kind(StrEnum):
    REGION = "region"
    COUNTRY = "country"
    DIVISION = "division"  # a state or a province
    TOWN = "town"


class Fame(StrEnum):
    """How much it takes to read a name as this place."""

    FAMILIAR = "familiar"  # nothing: "Tokyo hotels"
    KNOWN = "known"  # a preposition: "hotels in Cusco"
    MINOR = "minor"  # a cell that is known to hold a place
    WORD = "word"  # a wider place beside it, since it is an ordinary word too: "Central, Kenya"


class Row(NamedTuple):
    """A line of the file. A cell with several entries separates them with "|"."""

    names: str  # as phrase keys; the first is the place's key
    name: str
    kind: str
    id: str
    within: str  # ids
    partly_within: str  # ids of regions that hold the country but not all that lies in it
    outlined: str  # "no" where it is not known what lies in the place: the Alps
    population: str  # of a division: that of its towns
    fame: str
    demonyms: str
    codes: str


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    key: str
    name: str
    kind: Kind
    fame: Fame
    population: int
    outlined: bool
    parents: tuple["Place", ...]
    wholly_in: frozenset["Place"]
    partly_in: frozenset["Place"]

    def lies_in(self, other: "Place") -> bool:
        return other is self or other in self.wholly_in or other in self.partly_in

    def may_overlap(self, other: "Place") -> bool:
        """Whether the two can have ground in common: France and Paris, France and the Alps, Asia and Middle East."""
        if self.lies_in(other) or other.lies_in(self):
            return True
        for vague, rest in ((self, other), (other, self)):
            if not vague.outlined and any(parent.may_overlap(rest) for parent in vague.parents):
                return True
        return self.kind == other.kind == Kind.REGION and any(
            country.lies_in(self) and country.lies_in(other) for country in gazetteer().countries()
        )


class Gazetteer:
    """Names are phrase keys. Of the places that share one, the one that is usually meant comes first."""

    def __init__(self) -> None:
        _, *self._rows = map(Row._make, csv.reader(gzip.decompress(FILE.read_bytes()).decode().splitlines()))
        self._places: dict[Row, Place] = {}  # made when first asked for, as most never are
        self._ids = {row.id: row for row in self._rows if row.id}
        self._names: dict[str, list[Row]] = {}
        self._demonyms: dict[str, list[Row]] = {}
        self._codes: dict[str, list[Row]] = {}
        for row in self._rows:
            self._names.setdefault(row.names.partition("|")[0], []).append(row)
        for row in self._rows:
            if "|" in row.names or row.codes:
                self._file(row, row.names.partition("|")[2], row.demonyms, row.codes)
        self._familiar = set(words("places/familiar"))
        self._read_other_names()

    def named(self, name: str) -> list[Place]:
        return [self._place(row) for row in self._names.get(name, ())]

    def of_demonym(self, demonym: str) -> list[Place]:
        """At most one place: "french" gives France, and not its overseas territories."""
        return [self._place(row) for row in self._demonyms.get(demonym, ())[:1]]

    def of_code(self, code: str) -> list[Place]:
        """The places that a postal or ISO code stands for: "ca" gives Canada and California."""
        return [self._place(row) for row in self._codes.get(code, ())]

    def countries(self) -> list[Place]:
        return [self._place(row) for row in self._ids.values() if row.kind == Kind.COUNTRY]

    def _file(self, row: Row, names: str, demonyms: str, codes: str) -> None:
        for index, cell in ((self._names, names), (self._demonyms, demonyms), (self._codes, codes)):
            for name in split_cell(cell):
                index.setdefault(name, []).append(row)

    def _read_other_names(self) -> None:
        for entry in table("places/names"):
            row = self._names[phrase_key(entry["name"])][0]
            self._familiar.add(phrase_key(entry["name"]))
            for index, column in ((self._names, "aliases"), (self._demonyms, "demonyms"), (self._codes, "codes")):
                for name in map(phrase_key, split_cell(entry[column])):
                    index[name] = [row, *(other for other in index.get(name, ()) if other is not row)]

    def _place(self, row: Row) -> Place:
        if row in self._places:
            return self._places[row]
        key = row.names.partition("|")[0]
        parents, partly = (
            tuple(self._place(self._ids[code]) for code in split_cell(cell)) for cell in (row.within, row.partly_within)
        )
        place = Place(
            key=key,
            name=row.name,
            kind=Kind(row.kind),
            fame=Fame.FAMILIAR if key in self._familiar and row is self._names[key][0] else Fame(row.fame),
            population=int(row.population),
            outlined=not row.outlined,
            parents=parents,
            wholly_in=frozenset(parents).union(*(parent.wholly_in for parent in parents)),
            partly_in=frozenset(partly).union(*(region.wholly_in for region in partly)),
        )
        return self._places.setdefault(row, place)  # another thread may have made it meanwhile


gazetteer = cache(Gazetteer)
