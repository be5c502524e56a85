"""How much slow work one server process takes on at once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings

from topk.serving.refusal import Refused

MAX_WAITING = 40  # requests queued for a search, or following someone else's
SPARE_THREADS = 8  # never given to slow work, so /healthz and cached answers always get through
QUEUE_SECONDS = 5


class Bound:
    """A semaphore whose size is read from the settings each time, and which refuses when it stays full."""

    def __init__(self, size: Callable[[], int]) -> None:
        self._size = size
        self._freed = threading.Condition()
        self.taken = 0

    @contextmanager
    def hold(self, patience: float = 0) -> Iterator[None]:
        with self._freed:
            if not self._freed.wait_for(lambda: self.taken < self._size(), patience):
                message = "The site is busy with other searches. Try again in a few seconds."
                raise Refused(message, status=503, retry_after=QUEUE_SECONDS)
            self.taken += 1
        try:
            yield
        finally:
            with self._freed:
                self.taken -= 1
                self._freed.notify()


searches = Bound(lambda: settings.TOPK.max_searches)
slow_requests = Bound(lambda: settings.TOPK.max_searches + MAX_WAITING)


def server_threads() -> int:
    return settings.TOPK.max_searches + MAX_WAITING + SPARE_THREADS
