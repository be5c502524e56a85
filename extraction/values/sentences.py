"""The quantities in running text, such as a question: "under £500", "longer than two hours"."""

import re
from typing import NamedTuple

from extraction.values.amounts import Reading, read_amount
from extraction.values.calendar_dates import YEAR
from extraction.values.durations import read_clock
from extraction.values.figures import Habits
from extraction.values.hedges import without_hedge
from extraction.values.numerals import read_number
from extraction.values.quantity import Quantity
from extraction.values.units import unit_named

_START = re.compile(r"(?<![\w.,:$/-])(?:[^\W_]|[-−.](?=\d))|(?<![^\W\d_])[^\w\s.,:(/+−–-]")
_WORDS = re.compile(r"[a-z]+(?:[ -][a-z]+){0,7}", re.I)
_WORD_END = re.compile(r"\b(?<=\w)")
_PART_OF_ONE = re.compile(r"(?:half|(?P<quarter>a quarter(?: of)?)) an?\b", re.IGNORECASE)
_ONE = re.compile(r"an? (?P<unit>[a-z]{3,})\b", re.IGNORECASE)
_DECADE = re.compile(rf"(?:{YEAR}|\d0)['’]?s\b")
_REACH = 120  # characters that one quantity may take
_NO_HABITS = Habits()


class Found(NamedTuple):
    start: int
    end: int
    quantity: Quantity


def read_quantity(text: str) -> Quantity | None:
    """The quantity that the whole text is: "250 m", "£500", "30 million", "two hours"."""
    reading = _read(" ".join(text.split()), _NO_HABITS)
    return reading.quantity if reading and not reading.rest else None


def find_quantities(text: str, habits: Habits = _NO_HABITS) -> list[Found]:
    """Every quantity of the text, in order. A year is a bare number, and words such as "over" are not part of any."""
    found: list[Found] = []
    for mark in _START.finditer(text):
        start = mark.start()
        window = text[start : start + _REACH]
        if (found and start < found[-1].end) or without_hedge(window)[0]:
            continue
        if (reading := _read(window, habits)) and not reading.rest[:1].isalnum():
            rest = reading.rest.removeprefix("+")  # the sign of "35+ weeks" is handed on after the unit
            found.append(Found(start, start + len(window) - len(rest), reading.quantity))
    return found


def _read(text: str, habits: Habits) -> Reading | None:
    if _DECADE.match(text):
        return None
    return read_clock(text) or read_amount(_with_digits(text), habits)


def _with_digits(text: str) -> str:
    """The text with the number words that it starts with as digits: "two hours" gives "2 hours"."""
    if part := _PART_OF_ONE.match(text):
        return f"{0.25 if part['quarter'] else 0.5}{text[part.end() :]}"
    if (one := _ONE.match(text)) and unit_named(one["unit"]):
        return f"1 {text[one.start('unit') :]}"
    run = _WORDS.match(text)
    for end in reversed([each.end() for each in _WORD_END.finditer(run[0])] if run else []):
        if not text[:end].lower().endswith(" and") and (number := read_number(text[:end])) is not None:
            return f"{number:.0f}{text[end:]}"
    return text
