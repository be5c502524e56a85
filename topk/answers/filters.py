"""A `where` parameter, such as "Country=China" or "Height>=500 m", as a condition of a plan."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from extraction.records import Item
from extraction.values import Quantity, is_blank, read_column
from topk.public.errors import InvalidQuestion
from topk.questions import Category, Condition, Threshold

ANY_VALUE = "*"
SIGNS = {">=": "≥", "<=": "≤", "!=": "is not", "=": "is", ">": ">", "<": "<"}  # the longer first, as they are tried
_CELLS_FOR_CONTEXT = 30


@dataclass(frozen=True, slots=True)
class Where:
    column: str
    sign: str
    value: str

    @classmethod
    def read(cls, text: str, columns: Sequence[str]) -> Self:
        """Returns the parts of `text`. A header may itself hold a sign, so the headers are tried, longest first."""
        for column in sorted(columns, key=len, reverse=True):
            if found := re.fullmatch(rf"{re.escape(column)} *({'|'.join(SIGNS)})(.*)", text, re.DOTALL):
                return cls(column, found[1], found[2].strip())
        raise InvalidQuestion(f"where: “{text}” is not a column, a sign and a value. {columns_are(columns)}")

    def __str__(self) -> str:
        return f"{self.column}{self.sign}{self.value}"

    @property
    def test(self) -> str:
        """What is asked of the column, in words: "is China", "≥ 500 m"."""
        if self.value == ANY_VALUE:
            return "is given" if self.sign == "=" else "is not given"
        return f"{SIGNS[self.sign]} {self.value}"


def columns_are(columns: Sequence[str]) -> str:
    return f"This table has the columns {', '.join(columns)}." if columns else "This list has no columns."


def conditions_of(filters: Sequence[Where], items: Sequence[Item]) -> tuple[Condition, ...]:
    """Returns the filters as conditions. Several `=` on one column are alternatives, and become one."""
    groups: dict[object, list[Where]] = {}
    for where in filters:
        groups.setdefault(where.column if where.sign == "=" else where, []).append(where)
    return tuple(
        _category(group, items) if group[0].sign in ("=", "!=") else _threshold(group[0], items)
        for group in groups.values()
    )


def _category(alternatives: Sequence[Where], items: Sequence[Item]) -> Category:
    first, *others = alternatives
    wanted = {where.value.casefold() for where in alternatives}
    cells = {item.attributes.get(first.column, "") for item in items}
    values = {cell for cell in cells if cell.casefold() in wanted}
    if ANY_VALUE in wanted:
        figures = {item.attributes[first.column] for item in items if first.column in item.values}
        values |= figures or {cell for cell in cells if not is_blank(cell)}
    text = " or ".join([f"{first.column} {first.test}", *(where.value for where in others)])
    return Category(text, tuple(sorted(values)), first.column, negated=first.sign == "!=")


def _threshold(where: Where, items: Sequence[Item]) -> Threshold:
    amount, is_floor, inclusive = _amount(where, items), where.sign.startswith(">"), where.sign.endswith("=")
    if amount.unit == "year" and amount.dimension == "date" and is_floor != inclusive:
        # A year stands for its first day, but May 2010 is "<= 2010" and is not "> 2010".
        amount, inclusive = replace(amount, value=amount.value + 1, magnitude=amount.magnitude + 1), not inclusive
    low, high = (amount, None) if is_floor else (None, amount)
    return Threshold(f"{where.column} {where.test}", low, high, inclusive, measure=where.column)


def _amount(where: Where, items: Sequence[Item]) -> Quantity:
    """Reads the value as one more cell of its column, so that "500" under "USD millions" is 500 million dollars."""
    cells = [item.attributes[where.column] for item in items if where.column in item.values][:_CELLS_FOR_CONTEXT]
    if not cells:
        raise InvalidQuestion(f"{where.column} holds no figures, so it has no range. Filter it by a value.")
    *values, amount = read_column(where.column, [*cells, where.value])
    if amount is None or not amount.whole:  # "1 or 2" must not pass for 1
        example = next((cell for cell, value in zip(cells, values, strict=True) if value and value.whole), "500")
        raise InvalidQuestion(f"“{where.value}” is not a figure of {where.column}. Write one such as {example}.")
    return amount
