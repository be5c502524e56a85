"""An optional time limit for reading one page. A thread cannot be stopped from outside, so long loops ask."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

from extraction.records import PageError

_DUE: ContextVar[float] = ContextVar("due", default=inf)


@contextmanager
def time_limit(seconds: float | None) -> Iterator[None]:
    token = _DUE.set(inf if seconds is None else time.monotonic() + seconds)
    try:
        yield
    finally:
        _DUE.reset(token)


def check_time() -> None:
    due = _DUE.get()
    if due < inf and time.monotonic() > due:
        raise PageError("The page took too long to read.")
