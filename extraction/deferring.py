"""Fields of a frozen dataclass that are worked out when they are first read, since many callers never read them."""

import weakref
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

# What works a field out keeps a page's whole tree alive, so only the latest few values may be unfinished.
MOST_UNFINISHED = 3
_unfinished: deque["weakref.ref[Deferring]"] = deque()


class Deferring:
    """A base for a dataclass with slots. Comparing, copying and pickling read every field, and so finish it."""

    __slots__ = ("__weakref__", "_makers")
    _makers: dict[str, Callable[[], object]]

    def defer(self, **makers: Callable[[], object]) -> None:
        """Replaces these fields of a new value with what their makers will return."""
        object.__setattr__(self, "_makers", makers)
        for name in makers:
            object.__delattr__(self, name)
        _unfinished.append(weakref.ref(self))
        if len(_unfinished) > MOST_UNFINISHED and (oldest := _unfinished.popleft()()):
            oldest.finish()

    def finish(self) -> None:
        for name in list(getattr(self, "_makers", ())):
            getattr(self, name)

    if not TYPE_CHECKING:  # or mypy would accept any attribute

        def __getattr__(self, name):
            # Two threads may both make a field. It is set before its maker is dropped, so neither misses it.
            if name != "_makers" and (make := getattr(self, "_makers", {}).get(name)):
                object.__setattr__(self, name, make())
                self._makers.pop(name, None)
            return object.__getattribute__(self, name)
