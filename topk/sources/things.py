"""Which rows of several lists are one thing."""

from collections import defaultdict
from collections.abc import Sequence, Set

from extraction.records import Item
from topk.sources.names import read_name, same_item

_INDEXED_LETTERS = 3  # names are compared only if words of theirs begin alike
_YEARS_APART = 2  # pages differ by one on when a film came out; by more, it is a remake


class Things:
    """Numbers each distinct thing, in the order first seen."""

    def __init__(self, topic: Set[str]) -> None:
        self._topic = topic
        self._rows: list[list[Item]] = []  # for each thing, its row in each list so far
        self._index: defaultdict[str, set[int]] = defaultdict(set)

    def identify(self, items: Sequence[Item]) -> list[int]:
        """The number of each row's thing. Two rows of a list never share one; a row with two matches gets a new one."""
        numbers: dict[int, int] = {}
        # Equal names are settled first, so that "Zoho" cannot take the place of "Zoho CRM" further down.
        for exactly in (True, False):
            for place, item in enumerate(items):
                if place not in numbers:
                    matches = self._matches(item, exactly, taken=set(numbers.values()))
                    if len(matches) == 1:
                        numbers[place] = matches[0]
        return [self._add(item, numbers.get(place)) for place, item in enumerate(items)]

    def _matches(self, item: Item, exactly: bool, taken: Set[int]) -> list[int]:
        near = {number for key in _index_keys(item) for number in self._index[key]} - taken
        key = read_name(item.name).key
        return [
            number
            for number in near
            if any(
                (read_name(row.name).key == key or not exactly)
                and same_item(row.name, item.name, self._topic)
                and not is_remake(row, item)
                for row in self._rows[number]
            )
        ]

    def _add(self, item: Item, number: int | None) -> int:
        if number is None:
            number = len(self._rows)
            self._rows.append([])
        self._rows[number].append(item)
        for key in _index_keys(item):
            self._index[key].add(number)
        return number


def _index_keys(item: Item) -> set[str]:
    name = read_name(item.name)
    return {word[:_INDEXED_LETTERS] for word in (name.key, *name.words, *name.aside)}


def is_remake(a: Item, b: Item) -> bool:
    """Whether two namesakes are told apart by their years. Places are not: their "Year" dates their figures."""
    x, y = a.values.get("Year"), b.values.get("Year")
    return bool(x and y and abs(x.value - y.value) >= _YEARS_APART) and not read_name(a.name).is_place
