"""What the order of a list's items means. A table's rows may stand in any order, and then they have no ranks."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from extraction.candidates import Survey
from extraction.records import Item, Order, RankedList

FEWEST_IN_ALPHABET = 6  # fewer names are in alphabetical order by chance too often
MOST_OUT_OF_ORDER = 0.1  # of the steps: pages make slips, and file "The Hague" under H
FEWEST_STEPS = 2
LEAST_FILLED = 0.7  # of the rows have a figure in the column that sorts them


def order_of(ranked: RankedList, survey: Survey) -> tuple[Order, str]:
    """The list's `order`, and the column that it is sorted by, if any: (Order.SORTED, "Height")."""
    if ranked.numbered:
        return Order.STATED, ""
    names = [item.name.casefold() for item in ranked.items]
    if len(names) >= FEWEST_IN_ALPHABET and _rises(names):
        return Order.NONE, ""
    if ranked.layout != "table":
        return Order.PAGE, ""
    in_order = [column for column in ranked.columns if _is_in_order(ranked.items, column)]
    if measure := next((column for column in in_order if not _holds_dates(ranked.items, column)), None):
        return Order.SORTED, measure
    is_chosen = survey.subject.counts or survey.features["title_best"]
    return Order.PAGE if is_chosen and not in_order else Order.NONE, ""


def _is_in_order(items: Sequence[Item], column: str) -> bool:
    figures = [item.values[column].magnitude for item in items if column in item.values]
    return len(figures) >= LEAST_FILLED * len(items) and (_rises(figures) or _rises(figures[::-1]))


def _holds_dates(items: Sequence[Item], column: str) -> bool:
    return any(item.values[column].dimension in ("date", "day") for item in items if column in item.values)


def _rises(values: Sequence[Any]) -> bool:
    steps = [before < after for before, after in pairwise(values) if before != after]
    return len(steps) >= FEWEST_STEPS and steps.count(False) <= MOST_OUT_OF_ORDER * len(steps)
