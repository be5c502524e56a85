"""How much slow work one server process takes on at once."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings

from topk.serving.refusal import Refused

MAX_WAITING = 40  # requests queued for a search, or following someone else's
SPARE_THREADS = 8  # never given to slow work, so /healthz and cached answers always get through
QUEUE_SECONDS = 5
KEPT_FOR_OTHERS = 2  # places, or half of them if that is fewer


class Bound:
    """A semaphore whose size is read from the settings each time, and which refuses when it stays full.

    Its last places go only to clients that hold none, so that no one client can make the site busy for the others.
    """

    def __init__(self, size: Callable[[], int]) -> None:
        self._size = size
        self._freed = threading.Condition()
        self._held: Counter[str] = Counter()

    @property
    def taken(self) -> int:
        with self._freed:
            return self._held.total()

    @contextmanager
    def hold(self, client: str, patience: float = 0) -> Iterator[None]:
        with self._freed:
            if not self._freed.wait_for(lambda: self._has_room_for(client), patience):
                message = "The site is busy with other searches. Try again in a few seconds."
                raise Refused(message, status=503, retry_after=QUEUE_SECONDS)
            self._held[client] += 1
        try:
            yield
        finally:
            with self._freed:
                self._held -= Counter([client])
                self._freed.notify_all()

    def _has_room_for(self, client: str) -> bool:
        size = self._size()
        kept_back = min(KEPT_FOR_OTHERS, size // 2) if client in self._held else 0
        return self.taken < size - kept_back


searches = Bound(lambda: settings.TOPK.max_searches)
slow_requests = Bound(lambda: settings.TOPK.max_searches + MAX_WAITING)


def server_threads() -> int:
    return settings.TOPK.max_searches + MAX_WAITING + SPARE_THREADS
