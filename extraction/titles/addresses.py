"""Which places a short text such as a table's cell names: "Toronto, ON", "Nepal / China", "Paris (Texas)"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from extraction.language import words
from extraction.titles.gazetteer import Fame, Kind, Place, gazetteer
from extraction.titles.words import split_words

LONGEST_NAME = 8  # words
_OVERWHELMING = 10  # a place with this many times the people of its namesake is the one meant
_LONGEST_ADDRESS = 300  # characters; longer text is prose
_BETWEEN_ADDRESSES = re.compile(r"[/;|·•\n]")
_BETWEEN_PARTS = re.compile(r"[,()\[\]:]| [-–—] ")
_FILLERS = words("places/divisions") | words("places/parts") | words("places/links")


@dataclass(frozen=True, slots=True)
class _Name:
    places: list[Place]  # all that bear it
    is_code: bool = False


def read_places(text: str, around: Sequence[Place] = ()) -> list[list[Place]]:
    """For each place that `text` names, the known places that it may be, likeliest first.

    "Toronto, ON, Canada" gives [[Toronto]], "Nepal, China" [[Nepal], [China]] and "Georgia" [[country, state]].
    An address that is not understood gives an empty list: "France / Ruritania" gives [[France], []].
    `around` are places named nearby, which choose among namesakes when the text itself does not.
    """
    addresses = _BETWEEN_ADDRESSES.split(text) if len(text) <= _LONGEST_ADDRESS else []
    return [
        places for address in addresses if split_words(address) for places in _read_address(address, around) or [[]]
    ]


def plausible(places: list[Place]) -> list[Place]:
    """Those of several namesakes that the bare name may mean: "Paris" leaves only the one in France."""
    first = places[0]
    rivals = [place for place in places[1:] if place.population * _OVERWHELMING > first.population]
    if first.kind != Kind.TOWN and first.fame == Fame.FAMILIAR:
        rivals = [place for place in rivals if place.kind != Kind.TOWN and place.fame == Fame.FAMILIAR]
    return [first, *rivals] if first.kind != Kind.REGION else [first]


def _read_address(address: str, around: Sequence[Place]) -> list[list[Place]]:
    names = _names_in(address)
    found: list[list[Place]] = []
    index = 0
    while index < len(names):
        name, places, confirmed = names[index], names[index].places, False
        index += 1
        while index < len(names) and (inside := _inside(places, names[index].places)):
            places, confirmed = inside, True
            index += 1
        if not confirmed and index < len(names) and _is_unlisted_namesake(name, names[index]):
            continue
        if not confirmed and found and (wider := [p for p in places if any(p.lies_in(q) for q in found[-1])]):
            found.pop()  # the wider place came first: "Canada, Toronto"
            places, confirmed = wider, True
        if settled := plausible(places) if confirmed else _settle(name, around, alone=len(names) == 1):
            found.append(settled)
    return found


def _inside(places: list[Place], holders: list[Place]) -> list[Place]:
    """Those of `places` that lie in one of `holders` or, where a holder's outline is not known, may do so."""
    return [
        place
        for place in places
        if any(
            holder is not place and (place.lies_in(holder) or _may_hold(holder, place))
            for holder in holders
            if holder.key != place.key or place.kind == Kind.TOWN
        )
    ]


def _may_hold(holder: Place, place: Place) -> bool:
    return place.kind == Kind.TOWN and not holder.outlined and holder.may_overlap(place)


def _is_unlisted_namesake(name: _Name, following: _Name) -> bool:
    """True for "Paris" in "Paris, Kentucky": a town of that name is known, but not in the place that follows."""
    first = name.places[0]
    is_local = first.kind == Kind.TOWN or (first.kind == Kind.DIVISION and first.fame != Fame.FAMILIAR)
    return is_local and following.places[0].kind != Kind.TOWN


def _settle(name: _Name, around: Sequence[Place], alone: bool) -> list[Place]:
    holders = [place for place in around if place.parents and place not in name.places]
    if inside := _inside(name.places, holders):
        return inside if name.is_code else plausible(inside)
    if name.is_code:  # "NA" and "TV" are seldom countries
        return [] if alone and all(place.kind == Kind.COUNTRY for place in name.places) else name.places
    return [] if name.places[0].fame == Fame.WORD else plausible(name.places)


def _names_in(address: str) -> list[_Name]:
    if whole := _named(" ".join(split_words(address))):  # "Washington, D.C."
        return [whole]
    parts = _BETWEEN_PARTS.split(address)
    return [name for index, part in enumerate(parts) for name in _names_filling(part, follows_comma=index > 0)]


def _names_filling(part: str, follows_comma: bool) -> list[_Name]:
    """The names in a part that holds nothing else. "Bank of China Tower" need not be in China, and gives none."""
    terms = [word for word in split_words(part) if not any(map(str.isdigit, word))]  # postcodes and footnotes
    capitals = set(split_words(" ".join(word for word in part.split() if word.isupper())))
    names: list[_Name] = []
    start = 0
    while start < len(terms):
        name, length = _longest_name(terms[start : start + LONGEST_NAME])
        word = terms[start]
        closes = start == len(terms) - 1 and (bool(names) or (follows_comma and start == 0))
        if length <= 1 and (word in capitals or closes) and (coded := gazetteer().of_code(word)):
            name = _Name([*(name.places if name else ()), *coded], is_code=not name and len(word) == len("US"))
        elif length <= 1 and word in _FILLERS:
            name = None
        elif not name:
            return []
        names += [name] if name else []
        start += max(length, 1)
    return names


def _longest_name(terms: list[str]) -> tuple[_Name | None, int]:
    for length in range(len(terms), 0, -1):
        if name := _named(" ".join(terms[:length])):
            return name, length
    return None, 0


def _named(key: str) -> _Name | None:
    places = gazetteer().of_demonym(key) or gazetteer().named(key)
    is_code = bool(gazetteer().of_code(key)) and len(places) == 1 and places[0].kind == Kind.TOWN  # "LA", "DC"
    return _Name(places) if places and not is_code else None
