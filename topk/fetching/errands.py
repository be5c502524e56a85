"""Network jobs that run side by side under one deadline, and that end when their caller stops waiting."""

import logging
import queue
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from topk.deadline import Deadline
from topk.fetching.client import Client
from topk.fetching.errors import FetchError, TooSlow

MAX_PARALLEL = 16
WIND_DOWN_SECONDS = 0.1

Result = TypeVar("Result")
logger = logging.getLogger(__name__)


class Errands(Generic[Result]):
    """Each job gets a `Client` and a thread, where it must not touch the database.

    Not a ThreadPoolExecutor: that one holds up the exit of the process for a name look-up, which nothing can interrupt.
    """

    def __init__(self, deadline: Deadline) -> None:
        self._deadline = deadline
        self._clients: dict[str, Client] = {}
        self._waiting: deque[tuple[str, Callable[[Client], Result], Client]] = deque()
        self._finished: queue.SimpleQueue[tuple[str, Result | FetchError]] = queue.SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._working = 0
        self._lock = threading.Lock()

    @property
    def pending(self) -> set[str]:
        return set(self._clients)

    def start(self, name: str, job: Callable[[Client], Result]) -> None:
        client = self._clients[name] = Client(self._deadline)
        with self._lock:
            self._waiting.append((name, job, client))
            if self._working < MAX_PARALLEL:
                thread = threading.Thread(target=self._work, name="topk-errand", daemon=True)
                thread.start()
                self._threads.append(thread)
                self._working += 1

    def next(self, timeout: float | None = None) -> tuple[str, Result | FetchError] | None:
        """The next job to finish; None if `timeout` passes first or nothing is pending.

        Once the deadline is reached, each unfinished job comes back as too slow.
        """
        remaining = self._deadline.remaining
        while self._clients:
            try:
                name, result = self._finished.get(timeout=remaining if timeout is None else min(timeout, remaining))
            except queue.Empty:
                if timeout is not None and timeout < remaining:
                    return None
                self._abort()
                name, result = next(iter(self._clients)), TooSlow()
            if self._clients.pop(name, None):
                return name, result
        return None

    def close(self) -> None:
        self._abort()
        wind_down = Deadline(WIND_DOWN_SECONDS)
        for thread in self._threads:
            thread.join(wind_down.remaining)

    def _abort(self) -> None:
        for client in self._clients.values():
            client.abort()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._working -= 1
                    return
                name, job, client = self._waiting.popleft()
            self._finished.put((name, _attempt(job, client)))


def _attempt(job: Callable[[Client], Result], client: Client) -> Result | FetchError:
    try:
        client.check()
        return job(client)
    except FetchError as error:
        return error.with_traceback(None)  # the frames would keep a half-read body alive
    except Exception:
        logger.exception("A network job failed unexpectedly")
        return FetchError("failed unexpectedly")
    finally:
        client.hang_up()
