"""The amount in a cell that is a phrase: "Free", "Paid plans from $5/month", "Roof: 310 m"."""

import re

from extraction.language import pattern
from extraction.values.figures import Habits
from extraction.values.hedges import without_hedge
from extraction.values.quantity import Kind, Quantity, measured, unit_of
from extraction.values.sentences import find_quantities

_FREE = re.compile(rf"\W*{pattern('values/free')}\b(?! (?:\S+ )?{pattern('values/not_free')}\b)", re.I)
_DIGIT = re.compile(r"\d")
_HEDGE_WORDS = 3


def is_free(text: str) -> bool:
    """True for "Free" and "Free plan available", but not for "Free trial"."""
    return _FREE.match(text) is not None


def amount_in_prose(text: str, habits: Habits, dimension: str | None) -> Quantity | None:
    """The text's first amount of `dimension`, or its first price if that is None.

    A price after "Free" is the upper end of a range.
    """
    if not _DIGIT.search(text):
        return None
    for start, _, quantity in find_quantities(text, Habits(period=habits.period, decimal_comma=habits.decimal_comma)):
        unit = unit_of(quantity)
        if unit.dimension == dimension or (dimension is None and unit.is_currency):
            if unit.is_currency and is_free(text):
                return measured(0.0, unit, Kind.RANGE, (0.0, max(quantity.value, *quantity.parts, 0)), quantity.period)
            kind = (quantity.kind is Kind.EXACT and _hedge_before(text[:start])) or quantity.kind
            return measured(quantity.value, unit, kind, quantity.parts, quantity.period)
    return None


def _hedge_before(text: str) -> Kind | None:
    last = text.split()[-_HEDGE_WORDS:]
    readings = (without_hedge(" ".join(last[start:]) + " ") for start in range(len(last)))
    return next((kind for kind, rest in readings if kind and not rest), None)
