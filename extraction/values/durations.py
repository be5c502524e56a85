"""Figures with colons: durations such as 1:02:03, a race's gaps to its winner, and times of day."""

import re
from collections.abc import Sequence

from extraction.values.amounts import Reading, read_amount
from extraction.values.figures import Habits
from extraction.values.quantity import Quantity, measured, rounded
from extraction.values.units import MEASURES, Unit

_CLOCK = re.compile(r"\+? ?(?:(\d{1,3})[:'])?(\d{1,3}):([0-5]\d(?:[.,]\d+)?)(?![\d:]| ?[ap]\.?m\b)", re.I)
_TIME_OF_DAY = re.compile(r"(1[0-2]|0?[1-9])(?::([0-5]\d))? ?([ap])\.?m\b\.?", re.I)
_SECONDS, _HOURS_OF_THE_DAY = MEASURES["s"], Unit("time of day", "time of day")
_MINUTE = 60
_NOON = 12


def read_clock(text: str, in_hours: bool = False) -> Reading | None:
    """The duration in seconds, or the time of day in hours, that the text starts with.

    2:05 is minutes and seconds unless `in_hours`.
    """
    if found := _TIME_OF_DAY.match(text):
        hours = int(found[1]) % _NOON + _NOON * (found[3].lower() == "p") + int(found[2] or 0) / _MINUTE
        return Reading(measured(hours, _HOURS_OF_THE_DAY), text[found.end() :], has_own_unit=True)
    found = _CLOCK.match(text)
    if not found:
        return None
    seconds = (int(found[1] or 0) * _MINUTE + int(found[2])) * _MINUTE + float(found[3].replace(",", "."))
    seconds *= _MINUTE if in_hours and not found[1] else 1
    rest = text[found.end() :]
    return Reading(measured(rounded(seconds), _SECONDS, whole=not rest), rest, has_own_unit=True)


def read_race_times(texts: Sequence[str]) -> list[Quantity | None] | None:
    """Each finisher's full time, if the column gives the winner's and then gaps such as "+0.689"; otherwise None."""
    if len(texts) < 2 or texts[0].startswith("+") or not texts[1].startswith("+"):
        return None
    winner = _duration(texts[0], Habits())
    if winner is None:
        return None
    times: list[Quantity | None] = []
    for text in texts:
        time = _duration(text, Habits(_SECONDS))
        is_gap = time and text.startswith("+")
        times.append(measured(rounded(winner.magnitude + time.magnitude), _SECONDS) if time and is_gap else time)
    return times


def _duration(text: str, habits: Habits) -> Quantity | None:
    """Returns the time that the text states, or None, as for "+1 lap"."""
    reading = read_clock(text) or read_amount(text, habits)
    if reading and reading.quantity.dimension == "time" and not reading.rest.lstrip()[:1].isalpha():
        return reading.quantity
    return None
