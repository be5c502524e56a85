"""One generator, read in full by several threads."""

import itertools
import threading
from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

Step = TypeVar("Step")


class Broadcast(Generic[Step]):
    """Whichever reader is furthest ahead advances the source, so the work outlives any one reader."""

    def __init__(self, source: Generator[Step, None, None]) -> None:
        self._source = source
        self._steps: list[Step] = []
        self._changed = threading.Condition()
        self._advancing = False
        self._end: BaseException | None = None

    @property
    def ended(self) -> bool:
        return self._end is not None

    def __iter__(self) -> Iterator[Step]:
        for index in itertools.count():
            if self._must_advance(index):
                self._advance()
            if index < len(self._steps):
                yield self._steps[index]
            elif self._end and not isinstance(self._end, StopIteration):
                raise self._end
            else:
                return

    def close(self) -> None:
        """Abandons the source. For when no reader is left."""
        self._source.close()

    def _must_advance(self, index: int) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: index < len(self._steps) or not self._advancing)
            if index < len(self._steps) or self.ended:
                return False
            self._advancing = True
            return True

    def _advance(self) -> None:
        try:
            self._steps.append(next(self._source))
        except StopIteration:
            self._end = StopIteration()  # a new one, since the traceback would keep every step alive in a cycle
        except BaseException as error:  # raised in every reader
            self._end = error
        with self._changed:
            self._advancing = False
            self._changed.notify_all()
