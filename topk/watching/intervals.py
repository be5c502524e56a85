"""How often a watch is checked, as people write it."""

import re
from datetime import timedelta

DEFAULT_INTERVAL = timedelta(days=1)
MIN_INTERVAL = timedelta(minutes=5)
MAX_INTERVAL = timedelta(days=366)

_UNITS = {
    "week": timedelta(weeks=1),
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
}
_INTERVAL = re.compile(r"(\d{1,6})? ?([a-z]+?)s?")


class IntervalError(ValueError):
    """The message says what to write instead."""


def read_interval(text: str) -> timedelta:
    """The interval in "6h", "30 minutes" or "week"."""
    if found := _INTERVAL.fullmatch(text.strip().lower()):
        for name, unit in _UNITS.items():
            if name.startswith(found[2]) and MIN_INTERVAL <= (interval := int(found[1] or 1) * unit) <= MAX_INTERVAL:
                return interval
    shortest, longest = describe_interval(MIN_INTERVAL), describe_interval(MAX_INTERVAL)
    raise IntervalError(f"Give an interval from {shortest} to {longest}, such as 30m, 6h, 1d or 2w.")


def describe_interval(interval: timedelta) -> str:
    """The words after "every": "day", "6 hours"."""
    name = next((name for name, unit in _UNITS.items() if not interval % unit), "minute")
    count = interval // _UNITS[name]
    return name if count == 1 else f"{count} {name}s"
