"""Connection limits and pauses for hosts and providers, shared by all the queries of a process."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping

from django.core.cache.backends.locmem import LocMemCache
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

DEFAULT_REST = 60
LONGEST_REST = 24 * 3600

_rests = LocMemCache("topk-rests", {"OPTIONS": {"MAX_ENTRIES": 1000}})


class Turns:
    """A semaphore for each key, which a waiter can give up on and which takes no memory while unused."""

    def __init__(self) -> None:
        self._holders: Counter[str] = Counter()
        self._changed = threading.Condition()

    def take(self, key: str, limit: int, check: Callable[[], None]) -> None:
        """Waits until fewer than `limit` hold the key. `check` raises when it is time to give up."""
        with self._changed:
            while self._holders[key] >= limit:
                check()
                self._changed.wait(0.02)
            self._holders[key] += 1

    def give_back(self, key: str) -> None:
        with self._changed:
            self._holders -= Counter([key])
            self._changed.notify_all()


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a Retry-After header asks for, whether it gives a number or a date."""
    try:
        return Retry().parse_retry_after(headers.get("Retry-After", ""))
    except (InvalidHeader, ValueError, OverflowError):
        return None


def rest(name: str, seconds: float | None) -> None:
    """Notes that a host or a provider is to be left alone; None means that it did not say for how long."""
    seconds = DEFAULT_REST if seconds is None else min(seconds, LONGEST_REST)
    _rests.set(name, time.time() + seconds, seconds)


def rest_left(name: str) -> int:
    return max(0, math.ceil(_rests.get(name, 0) - time.time()))


def forget_rests() -> None:
    """For tests."""
    _rests.clear()
