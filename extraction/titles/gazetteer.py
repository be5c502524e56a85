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
_INDEXED_COLUMNS = 4  # the first of a row, none of which holds a comma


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
    demonyms: str
    codes: str
    id: str
    name: str
    kind: str
    within: str  # ids
    partly_within: str  # ids of regions that hold the country but not all that lies in it
    outlined: str  # "no" where it is not known what lies in the place: the Alps
    population: str  # of a division: that of its towns
    fame: str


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
        # The indexes hold lines, which are parsed when first asked for, as most never are.
        self._places: dict[str, Place] = {}
        self._ids: dict[str, str] = {}
        self._names: dict[str, list[str]] = {}
        self._demonyms: dict[str, list[str]] = {}
        self._codes: dict[str, list[str]] = {}
        aliases = []
        for line in gzip.decompress(FILE.read_bytes()).decode().splitlines()[1:]:
            names, demonyms, codes, place_id, _ = line.split(",", _INDEXED_COLUMNS)
            key, _, others = names.partition("|")
            self._names.setdefault(key, []).append(line)
            if place_id:
                self._ids[place_id] = line
            if others or codes:
                aliases.append((line, others, demonyms, codes))
        for entry in aliases:  # after every place that has the name as its own
            self._file(*entry)
        self._familiar = set(words("places/familiar"))
        self._read_other_names()

    def named(self, name: str) -> list[Place]:
        return [self._place(line) for line in self._names.get(name, ())]

    def of_demonym(self, demonym: str) -> list[Place]:
        """At most one place: "french" gives France, and not its overseas territories."""
        return [self._place(line) for line in self._demonyms.get(demonym, ())[:1]]

    def of_code(self, code: str) -> list[Place]:
        """The places that a postal or ISO code stands for: "ca" gives Canada and California."""
        return [self._place(line) for line in self._codes.get(code, ())]

    def countries(self) -> list[Place]:
        return [place for code in self._codes for place in self.of_code(code) if place.kind == Kind.COUNTRY]

    def _file(self, line: str, names: str, demonyms: str, codes: str) -> None:
        for index, cell in ((self._names, names), (self._demonyms, demonyms), (self._codes, codes)):
            for name in split_cell(cell):
                index.setdefault(name, []).append(line)

    def _read_other_names(self) -> None:
        for entry in table("places/names"):
            line = self._names[phrase_key(entry["name"])][0]
            self._familiar.add(phrase_key(entry["name"]))
            for index, column in ((self._names, "aliases"), (self._demonyms, "demonyms"), (self._codes, "codes")):
                for name in map(phrase_key, split_cell(entry[column])):
                    index[name] = [line, *(other for other in index.get(name, ()) if other is not line)]

    def _place(self, line: str) -> Place:
        if line in self._places:
            return self._places[line]
        row = Row(*next(csv.reader([line])))
        key = row.names.partition("|")[0]
        parents, partly = (
            tuple(self._place(self._ids[code]) for code in split_cell(cell)) for cell in (row.within, row.partly_within)
        )
        place = Place(
            key=key,
            name=row.name,
            kind=Kind(row.kind),
            fame=Fame.FAMILIAR if key in self._familiar and line is self._names[key][0] else Fame(row.fame),
            population=int(row.population),
            outlined=not row.outlined,
            parents=parents,
            wholly_in=frozenset(parents).union(*(parent.wholly_in for parent in parents)),
            partly_in=frozenset(partly).union(*(region.wholly_in for region in partly)),
        )
        return self._places.setdefault(line, place)  # another thread may have made it meanwhile


gazetteer = cache(Gazetteer)
