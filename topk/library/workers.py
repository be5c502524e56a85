"""Where extraction runs in bulk: on this machine's cores, or on a Dask cluster."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any, TypeVar

from joblib import cpu_count
from pebble import ProcessExpired

from topk.workers import Pool

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_AHEAD_PER_CORE = 4
TASK_SECONDS = 900  # a task takes seconds, so this ends only a worker that is stuck
CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 120
WORKER_DIED = "the worker died each time that it read this"
_LOST = (BrokenExecutor, ProcessExpired, TimeoutError)


class WorkersError(Exception):
    """The message says what to do."""


class Workers(ABC):
    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[tuple[Task, Result | None]]:
        """Results in the order of the tasks; None for a task that kills whichever worker takes it.

        Only a few tasks are handed out ahead, so memory does not grow with their number.
        """
        pending: deque[tuple[Task, Any]] = deque()
        for task in tasks:
            pending.append((task, self._submit(work, task)))
            while len(pending) >= TASKS_AHEAD_PER_CORE * self._cores():
                yield pending[0][0], self._result(work, *pending.popleft())
        while pending:
            yield pending[0][0], self._result(work, *pending.popleft())

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _cores(self) -> int: ...

    @abstractmethod
    def _submit(self, work: Callable[[Task], Result], task: Task) -> Any: ...

    @abstractmethod
    def _result(self, work: Callable[[Task], Result], task: Task, future: Any) -> Result | None: ...


class LocalWorkers(Workers):
    def __init__(self, count: int | None = None) -> None:
        self._pool = Pool(count or cpu_count())  # joblib's count respects CPU affinity and a container's quota

    def close(self) -> None:
        self._pool.close()

    def _cores(self) -> int:
        return self._pool.size

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Future[Result]:
        return self._pool.submit(TASK_SECONDS, work, task)

    def _result(self, work: Callable[[Task], Result], task: Task, future: Future[Result]) -> Result | None:
        if isinstance(future.exception(), _LOST):  # the system may have killed the worker for another's sake
            future = self._submit(work, task)
        return None if isinstance(future.exception(), _LOST) else future.result()


class ClusterWorkers(Workers):
    """Dask itself hands a dead worker's tasks to the others."""

    def __init__(self, scheduler: str) -> None:
        try:
            from distributed import Client
        except ImportError as error:
            raise WorkersError("--scheduler needs Dask: install topk with the extra 'cluster'.") from error
        try:
            self._client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise WorkersError(f"No Dask scheduler answers at {scheduler}; start one with `dask scheduler`.") from error
        try:
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            self.close()
            raise WorkersError(f"The cluster has no worker; start one with `dask worker {scheduler}`.") from error

    def close(self) -> None:
        self._client.close()

    def _cores(self) -> int:
        return max(1, sum(self._client.nthreads().values()))

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Any:
        return self._client.submit(work, task, pure=False)

    def _result(self, work: Callable[[Task], Result], task: Task, future: Any) -> Result | None:
        from distributed import KilledWorker
        from distributed.client import FutureCancelledError

        try:
            return future.result()
        except KilledWorker:
            return None
        except FutureCancelledError as error:
            raise WorkersError("The Dask scheduler has gone. Run the same command again to resume.") from error
        except Exception as error:  # the work itself returns its failures, so this is the cluster's set-up
            raise WorkersError(f"The cluster failed: {error!r}. Is this version of topk on every machine?") from error
