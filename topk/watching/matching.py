"""Which rows of two copies of one list are the same thing."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA
from rapidfuzz.utils import default_process

from extraction.records import Item
from topk.sources import read_name, same_item

ALIKE = 55  # out of 100, for the words that differ ("Saint", "St") when a row keeps all its cells or its link
LETTERS_FOR_A_SLIP = 5
CANDIDATES = 5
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
    unmatched = {old: before[old].name for old in _others(before, set(places.values()))}
    for new in _others(after, set(places)):
        for old in _candidates(after[new].name, unmatched):
            if _is_respelled(before[old], after[new]):
                places[new] = old
                del unmatched[old]
                break
    return places


# A name may stand in a list twice, as two towns do. Their other cells, without the figures that move, tell them apart.
_EXACT_KEYS: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: (item.name, *item.attributes.values()),
    lambda item: (item.name, *(text for column, text in item.attributes.items() if column not in item.values)),
    lambda item: item.name,
)


def _others(items: Sequence[Item], taken: set[int]) -> list[int]:
    return [place for place in range(len(items)) if place not in taken]


def _candidates(name: str, names: dict[int, str]) -> list[int]:
    """The few of `names` that are worth a close look, likeliest first."""
    key = read_name(name).key
    closest = process.extract(name, names, scorer=fuzz.token_set_ratio, processor=default_process, limit=CANDIDATES)
    return [place for place, other in names.items() if read_name(other).key == key] + [each[2] for each in closest]


def _is_respelled(old: Item, new: Item) -> bool:
    if same_item(old.name, new.name):
        return True
    was, now = read_name(old.name), read_name(new.name)
    if (was.is_place and now.is_place) or _model_marks(old.name) != _model_marks(new.name):
        return False
    if (old.values and old.attributes == new.attributes) or (old.url and old.url == new.url):
        dropped = " ".join(word for word in was.words if word not in now.words)
        added = " ".join(word for word in now.words if word not in was.words)
        return not dropped or not added or fuzz.ratio(dropped, added) >= ALIKE
    pairs = zip_longest(was.words + was.aside, now.words + now.aside, fillvalue="")
    return all(_is_slip(*pair) for pair in pairs)


def _model_marks(name: str) -> list[str]:
    return _MODEL_MARK.findall(default_process(name))


def _is_slip(a: str, b: str) -> bool:
    """Whether the names differ by at most a letter added or two swapped. Iceland is no slip for Ireland."""
    is_one_edit = min(len(a), len(b)) >= LETTERS_FOR_A_SLIP and OSA.distance(a, b) == 1
    return a == b or (is_one_edit and (len(a) != len(b) or sorted(a) == sorted(b)))
