"""Sorting the rows that are shown, and hiding columns. Neither changes a rank, so neither needs the judge."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from extraction.records import Item
from extraction.values import is_blank

RANK, NAME = "Rank", "Name"  # what the exports call these two


def sorted_rows(items: Sequence[Item], column: str, falls: bool) -> tuple[Item, ...]:
    """Returns the rows along a column: by value if most cells are figures, else by alphabet. Blanks come last."""
    keyed = list(zip(_sort_keys(items, column), items, strict=True))
    filled = sorted((pair for pair in keyed if pair[0] is not None), key=lambda pair: pair[0], reverse=falls)
    return (*(item for _, item in filled), *(item for key, item in keyed if key is None))


def is_figures(items: Sequence[Item], column: str) -> bool:
    filled = sum(not is_blank(item.attributes.get(column, "")) for item in items)
    return 2 * sum(column in item.values for item in items) > filled


def without_columns(items: Sequence[Item], hidden: Collection[str]) -> tuple[Item, ...]:
    return tuple(
        replace(
            item,
            attributes={column: text for column, text in item.attributes.items() if column not in hidden},
            values={column: value for column, value in item.values.items() if column not in hidden},
        )
        for item in items
    )


def _sort_keys(items: Sequence[Item], column: str) -> Sequence[Any]:
    if column in (RANK, NAME) and not any(column in item.attributes for item in items):
        return [item.rank if column == RANK else _alphabetical(item.name) for item in items]
    if is_figures(items, column):
        return [value and value.magnitude for value in (item.values.get(column) for item in items)]
    return [None if is_blank(text := item.attributes.get(column, "")) else _alphabetical(text) for item in items]


def _alphabetical(text: str) -> str:
    """Returns a sort key without regard to case or accents, which puts "Évian" among the words in E."""
    return unicodedata.normalize("NFKD", text).casefold()
