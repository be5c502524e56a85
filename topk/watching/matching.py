"""Which rows of two copies of one list are the same thing."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA
from rapidfuzz.utils import default_process

from extraction.records import Item
from topk.sources import read_name, same_item

ALIKE = 70  # out of 100; enough for two names whose rows have the same cells or the same link
LETTERS_FOR_A_SLIP = 5
_MODEL_MARK = re.compile(r"\d+|\b(?:\w|[ivx]+)\b")  # tells "Pixel 8" from "Pixel 9", and "Series S" from "Series X"


def earlier_places(before: Sequence[Item], after: Sequence[Item]) -> dict[int, int]:
    """For each index into `after`, the index of the same thing in `before`. New rows are left out.

    [Nile, Kongo] and [Amazon, Nile] give {1: 0}.
    """
    places: dict[int, int] = {}
    for key in _EXACT_KEYS:
        waiting = defaultdict(list)
        for old in _others(before, set(places.values())):
            waiting[key(before[old])].append(old)
        for new in _others(after, set(places)):
            if found := waiting.get(key(after[new])):
                places[new] = found.pop(0)
    unmatched = _others(before, set(places.values()))
    for new in _others(after, set(places)):
        if found := [old for old in unmatched if _is_respelled(before[old], after[new])]:
            places[new] = max(found, key=lambda old: _likeness(before[old], after[new]))
            unmatched.remove(places[new])
    return places


# A name may stand in a list twice, as two towns do. Their other cells, without the figures that move, tell them apart.
_EXACT_KEYS: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: (item.name, *item.attributes.values()),
    lambda item: (item.name, *(text for column, text in item.attributes.items() if column not in item.values)),
    lambda item: item.name,
)


def _others(items: Sequence[Item], taken: set[int]) -> list[int]:
    return [place for place in range(len(items)) if place not in taken]


def _is_respelled(old: Item, new: Item) -> bool:
    if same_item(old.name, new.name):
        return True
    if _likeness(old, new) < ALIKE or (read_name(old.name).is_place and read_name(new.name).is_place):
        return False
    was, now = default_process(old.name), default_process(new.name)
    if _MODEL_MARK.findall(was) != _MODEL_MARK.findall(now):
        return False
    same_row = (old.values and old.attributes == new.attributes) or (old.url and old.url == new.url)
    return bool(same_row) or all(_is_slip(*pair) for pair in zip_longest(was.split(), now.split(), fillvalue=""))


def _is_slip(a: str, b: str) -> bool:
    """A letter more or two swapped, as in Harbour Centre. A changed letter is another name: Iceland, Ireland."""
    is_one_edit = min(len(a), len(b)) >= LETTERS_FOR_A_SLIP and OSA.distance(a, b) == 1
    return a == b or (is_one_edit and (len(a) != len(b) or sorted(a) == sorted(b)))


def _likeness(old: Item, new: Item) -> float:
    return fuzz.ratio(old.name, new.name, processor=default_process)
