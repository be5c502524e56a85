"""The gazetteer: which names are places, which of them are the same, and what lies in what."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

import pycountry

from extraction.titles.defaults import data_rows, split_cell
from extraction.titles.words import phrase_key, readings, split_words, word_set

WORLD = "world"
LONGEST_NAME = 6  # words
# "The canton of Bern" is Bern.
DIVISIONS = word_set("""
    state province canton county region district department prefecture territory emirate municipality borough city town
    village island republic kingdom commonwealth principality
""")

# Subdivisions elsewhere share their names with too many other things to be trusted without a preposition.
_FAMILIAR_SUBDIVISIONS = word_set("US CA AU IN GB DE CN")
_ALSO_OTHER_THINGS = word_set("""
    us turkey china chile jordan chad guinea jersey nice reading mobile bath male georgia victoria phoenix buffalo
    charlotte madison orlando earth globe planet world la panama java amazon sofia florence lincoln hamilton
""")


@dataclass
class _Gazetteer:
    keys: dict[str, str] = field(default_factory=dict)  # name or alias -> key
    demonyms: dict[str, str] = field(default_factory=dict)
    parents: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    familiar: set[str] = field(default_factory=set)
    state_codes: dict[str, str] = field(default_factory=dict)  # "tx" -> "texas"

    def add(self, name: str, aliases: tuple[str, ...] = (), familiar: bool = True) -> str:
        key = self.keys.setdefault(phrase_key(name), phrase_key(name))
        for alias in map(phrase_key, (name, *aliases)):
            self.keys.setdefault(alias, key)
            if familiar:
                self.familiar.add(alias)
        return key


@cache
def _gazetteer() -> _Gazetteer:
    places = _Gazetteer()
    for row in data_rows("places.csv"):
        key = places.add(row["name"], split_cell(row["aliases"]))
        places.demonyms |= dict.fromkeys(map(phrase_key, split_cell(row["demonyms"])), key)
    countries = {}
    for country in pycountry.countries:
        name = getattr(country, "common_name", country.name)
        countries[country.alpha_2] = places.add(name, (country.name, getattr(country, "official_name", name)))
    for row in data_rows("places.csv"):
        for part in split_cell(row["holds"]):
            inner = countries[part] if part in countries else places.add(part)
            places.parents[inner].add(places.keys[phrase_key(row["name"])])
    sovereign = set(countries.values())
    for subdivision in pycountry.subdivisions:
        name = re.sub(r"\s*[\[(,].*| (?:Sheng|Shi)$", "", subdivision.name)
        familiar = subdivision.country_code in _FAMILIAR_SUBDIVISIONS and not subdivision.parent_code
        # A town in Jamaica that is called Portland must not put the better-known one there.
        if familiar or phrase_key(name) not in places.familiar:
            key = places.add(name, familiar=familiar)
            if key not in sovereign or subdivision.country_code == "US":
                places.parents[key].add(countries[subdivision.country_code])
            if subdivision.country_code == "US":
                places.state_codes[subdivision.code[3:].lower()] = key
    return places


def known_place(name: str) -> bool:
    """`name` is a phrase key. Ordinary words that name a little-known district ("Central", "Bar") do not count."""
    places = _gazetteer()
    return name in places.familiar or (name in places.keys and not all(map(readings, name.split())))


def unmistakable_place(name: str) -> bool:
    """A place even with no "in" before it, which "turkey" is not."""
    return name in _gazetteer().familiar and name not in _ALSO_OTHER_THINGS


def is_state_code(name: str) -> bool:
    return name in _gazetteer().state_codes


def is_demonym(name: str) -> bool:
    return name in _gazetteer().demonyms


def place_key(text: str) -> str:
    """One key for all the names of a place. "Cincinnati, Ohio" is Cincinnati; an unknown name is its own key."""
    places = _gazetteer()
    for name in (phrase_key(text), phrase_key(text.partition(",")[0])):
        name = name.removeprefix("the ")
        if key := places.keys.get(name) or places.demonyms.get(name) or places.state_codes.get(name):
            return key
    words = name.split()
    if len(words) > 2 and words[0] in DIVISIONS and words[1] == "of":
        return place_key(" ".join(words[2:]))
    for cut in range(1, len(words)):  # "cleveland ohio", typed without its comma
        inner, rest = places.keys.get(" ".join(words[:cut])), " ".join(words[cut:])
        outer = places.keys.get(rest) or places.state_codes.get(rest)
        if inner and outer and within(inner, outer):
            return inner
    return name


def places_in(text: str) -> set[str]:
    """The keys of the known places that `text` names, by name or nationality."""
    places = _gazetteer()
    words = split_words(text)
    capitalised = set(split_words(" ".join(re.findall(r"\b[A-Z][\w.]*", text))))
    found = set()
    start = 0
    while start < len(words):
        step = 1
        for end in range(min(len(words), start + LONGEST_NAME), start, -1):
            name = " ".join(words[start:end])
            placed = end - start == len(words) or (start > 0 and words[start - 1] in ("in", "the"))
            doubtful_but_marked = known_place(name) and (placed or (name in capitalised and name in places.familiar))
            if unmistakable_place(name) or doubtful_but_marked or is_demonym(name):
                found.add(places.keys.get(name) or places.demonyms[name])
                step = end - start
                break
        start += step
    return found


def within(inner_key: str, outer_key: str) -> bool:
    """True if the first place lies in the second, or is the second."""
    if outer_key in (inner_key, WORLD):
        return True
    if outer_key not in _gazetteer().keys and len(parts := re.split(" and | or ", outer_key)) > 1:
        return any(within(inner_key, place_key(part)) for part in parts)
    parents = _gazetteer().parents
    seen, frontier = set[str](), {inner_key}
    while frontier:
        seen |= frontier
        frontier = {parent for key in frontier for parent in parents.get(key, ())} - seen
    # "Downtown Phoenix" and "northern Italy" lie in the place that they end with.
    tail = inner_key.partition(" ")[2]
    unlisted = inner_key not in _gazetteer().keys
    return outer_key in seen or (unlisted and bool(tail) and within(place_key(tail), outer_key))
