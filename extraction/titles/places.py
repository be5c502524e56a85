"""Which names are places, which of them are the same, and what lies in what.

A place's key is the phrase key of its usual name: "the U.S." has the key "united states".
"""

import re
from functools import lru_cache

from extraction.language import pattern, words
from extraction.titles.addresses import LONGEST_NAME, plausible, read_places
from extraction.titles.gazetteer import Fame, Kind, Place, gazetteer
from extraction.titles.words import phrase_key, split_words

WORLD = "world"
_ALTERNATIVES = re.compile(rf" {pattern('places/alternatives')} ")
_KIND_FIRST = re.compile(rf"^(?:{pattern('places/divisions')} (?:{pattern('places/links')} )+)+")
_ARTICLE = re.compile(rf"^{pattern('places/links')} ")


def known_place(name: str) -> bool:
    """Whether a phrase key names a place of some note. Small towns and words such as "central" do not count."""
    return any(place.fame in (Fame.FAMILIAR, Fame.KNOWN) for place in gazetteer().named(name))


def unmistakable_place(name: str) -> bool:
    """Whether a phrase key names a place even with no "in" before it: true of "tokyo", false of "turkey"."""
    return _is_familiar(name) and name not in words("places/ambiguous")


def is_state_code(name: str) -> bool:
    """True for "tx" and "qld"."""
    return any(place.kind == Kind.DIVISION for place in gazetteer().of_code(name))


def is_demonym(name: str) -> bool:
    """True for "dutch"."""
    return bool(gazetteer().of_demonym(name))


@lru_cache(maxsize=10_000)
def place_key(text: str) -> str:
    """One key for all the names of a place; an unknown name is its own key.

    "Cincinnati, Ohio" gives "cincinnati". A lesser namesake keeps what sets it apart: "london ontario".
    """
    whole, head = (_ARTICLE.sub("", phrase_key(name)) for name in (text, text.partition(",")[0]))
    if places := _called(whole):
        return places[0].key
    if _KIND_FIRST.match(head):
        return place_key(_KIND_FIRST.sub("", head))
    read = read_places(text if "," in text else whole)
    for length in range(min(len(head.split()), LONGEST_NAME), 0, -1):
        bearers = _called(" ".join(head.split()[:length]))
        if bearers and len(read) == 1 and read[0] and not _ALTERNATIVES.search(whole):
            place = read[0][0]
            if place in bearers:
                return place.key if place is _called(place.key)[0] else f"{place.key} {place.parents[-1].key}"
            if "," in text and length == len(head.split()):
                return f"{head} {place.key}"  # a namesake too small to be listed
    return places[0].key if (places := _called(head)) else head


def place_kind(key: str) -> Kind | None:
    """Region, country, division or town; None for an unknown place."""
    places = _meant_by(key)
    return places[0].kind if places else None


def place_name(key: str) -> str:
    """The name to show: "sao paulo" gives "São Paulo", and "london ontario" gives "London, Ontario"."""
    places = _meant_by(key)
    if not places:
        return key.title()
    return places[0].name if _called(key) else f"{places[0].name}, {places[0].parents[-1].name}"


def places_in(text: str) -> set[str]:
    """The keys of the known places that running text names, by name or nationality."""
    terms = split_words(text)
    capitalised = set(split_words(" ".join(re.findall(r"\b[A-Z][\w.]*", text))))
    found = set()
    start = 0
    while start < len(terms):
        step = 1
        for end in range(min(len(terms), start + LONGEST_NAME), start, -1):
            name = " ".join(terms[start:end])
            placed = end - start == len(terms) or (start > 0 and terms[start - 1] in words("places/prepositions"))
            marked = known_place(name) and (placed or (name in capitalised and _is_familiar(name)))
            if unmistakable_place(name) or marked or is_demonym(name):
                found.add(_called(name)[0].key)
                step = end - start
                break
        start += step
    return found


def within(inner_key: str, outer_key: str) -> bool:
    """Whether the first place is the second or lies in it. Each key stands for the place that it usually means."""
    if outer_key in (inner_key, WORLD):
        return True
    if len(outer_keys := _alternatives(outer_key)) > 1:
        return any(within(inner_key, key) for key in outer_keys)
    if inner := _meant_by(inner_key):
        return any(_verdict(inner[0], key) for key in outer_keys)
    tail = " ".join(inner_key.split()[1:][-LONGEST_NAME:])  # "downtown Phoenix" lies in the place that it ends with
    return bool(tail) and within(place_key(tail), outer_key)


def lies_in(cell_text: str, key: str, context: str = "") -> bool | None:
    """Whether the place in a table's cell lies in the place `key`; None if that is not known.

    "Shenzhen" lies in "china" and "asia", and "Nepal / China" in both countries. Whether "China" lies in "shenzhen"
    is not known. `context` is text that may choose among namesakes, such as the list's title or the row's other cells.
    """
    if key == WORLD:
        return True
    if len(keys := _alternatives(key)) > 1:
        return _any_of([lies_in(cell_text, one, context) for one in keys])
    if not _meant_by(key):
        return key in map(place_key, (cell_text, *re.split(r"[,/;()]", cell_text))) or None
    verdicts = []
    for namesakes in read_places(cell_text, _named_in(context)):
        # A town and the division that is named after it are one reading.
        narrowest = [place for place in namesakes if not any(place in other.wholly_in for other in namesakes)]
        agreed = {_verdict(place, key) for place in narrowest}
        verdicts.append(agreed.pop() if len(agreed) == 1 else None)
    return _any_of(verdicts)


def _verdict(place: Place, key: str) -> bool | None:
    if not _meant_by(key):
        return None
    first, *rivals = _meant_by(key)
    equals = [rival for rival in rivals if Kind.TOWN not in (first.kind, rival.kind)]  # either Georgia
    if any(map(place.lies_in, (first, *equals))):
        return True
    return None if any(map(place.may_overlap, (first, *rivals))) else False


def _any_of(verdicts: list[bool | None]) -> bool | None:
    return True if any(verdicts) else False if verdicts and None not in verdicts else None


def _alternatives(key: str) -> list[str]:
    """The two keys in "england and wales", but the one in "trinidad and tobago"."""
    parts = [key] if _called(key) else _ALTERNATIVES.split(key)
    return [place_key(part) for part in parts] if len(parts) > 1 else parts


def _called(name: str) -> list[Place]:
    places = gazetteer().of_demonym(name) or gazetteer().named(name)
    return places or [place for place in gazetteer().of_code(name) if place.kind == Kind.DIVISION][::-1]


@lru_cache(maxsize=1000)
def _meant_by(key: str) -> list[Place]:
    """The places that a key may stand for, likeliest first."""
    if places := _called(key):
        return plausible(places)
    name_and_holder = (
        place
        for cut in range(1, min(key.count(" "), LONGEST_NAME) + 1)
        for place in gazetteer().named(" ".join(key.split()[:cut]))
        if place.parents and key == f"{place.key} {place.parents[-1].key}"
    )
    return list(name_and_holder)[:1]


@lru_cache(maxsize=1000)
def _named_in(context: str) -> list[Place]:
    keys = sorted(places_in(context))
    return [place for key in keys for place in _meant_by(key) if place.kind != Kind.TOWN]


def _is_familiar(name: str) -> bool:
    return any(place.fame == Fame.FAMILIAR for place in gazetteer().named(name))
