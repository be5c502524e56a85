"""Where extraction runs in bulk: on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from joblib import cpu_count

Task = TypeVar("Task")
Result = TypeVar("Result")

TASKS_AHEAD_PER_CORE = 4
CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 120
WORKER_DIED = "the worker died each time that it read this"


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
        self._count = count or cpu_count()  # joblib's count respects CPU affinity and a container's quota
        self._pool = _start_pool(self._count)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _cores(self) -> int:
        return self._count

    def _submit(self, work: Callable[[Task], Result], task: Task) -> Future[Result]:
        try:
            return self._pool.submit(work, task)
        except BrokenExecutor:
            self._pool = _start_pool(self._count)
            return self._pool.submit(work, task)

    def _result(self, work: Callable[[Task], Result], task: Task, future: Future[Result]) -> Result | None:
        try:
            return future.result()
        except BrokenExecutor:  # one death fails every task in the pool; run alone, only the guilty one fails again
            with _start_pool(1) as alone:
                retry = alone.submit(work, task)
                return None if isinstance(retry.exception(), BrokenExecutor) else retry.result()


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


def _start_pool(count: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, initializer=_follow_parent)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends with it even if it is killed."""

    def exit_after(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_after, args=[multiprocessing.parent_process()], daemon=True).start()
