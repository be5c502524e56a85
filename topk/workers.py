"""Worker processes, in which a page that takes too long, takes too much memory or crashes costs only itself.

The server and the harvest use them. Any other process extracts in its own thread, and so starts none.
It does not load pebble and psutil either, which are imported where they are used.
"""

import gc
import logging
import multiprocessing
import os
import pickle
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager
from functools import lru_cache, partial
from typing import Any

from extraction import extract
from extraction.archives.reading import Capture
from extraction.records import Page, PageError
from extraction.titles.vocabulary import Vocabulary

MAX_WORKER_BYTES = 2_000_000_000
MEMORY_CHECK_SECONDS = 0.1
OUT_OF_MEMORY = 3  # a worker's exit status
# Extraction gives up by itself when its time is over. A worker is replaced, which is slow, only if it is stuck.
STUCK_SECONDS = 2

logger = logging.getLogger(__name__)

# The vocabulary goes along with every page, and seldom changes.
_pickled = lru_cache(maxsize=1)(pickle.dumps)
_unpickled = lru_cache(maxsize=1)(pickle.loads)


class Pool:
    """Pebble's pool with a memory limit. It outlives the death of an idle worker, which Pebble's alone does not."""

    def __init__(self, size: int, start_method: str | None = None, prepare: Callable[[], object] | None = None) -> None:
        from pebble import ProcessPool

        self.size = size
        context: Any = multiprocessing.get_context(start_method)
        self._new = lambda: ProcessPool(
            size, initializer=_start_worker, initargs=(MAX_WORKER_BYTES, prepare), context=context
        )
        self._pool = self._new()
        self._lock = threading.Lock()

    def submit(self, seconds: float, work: Callable[..., Any], *arguments: object) -> Future[Any]:
        """The future raises TimeoutError if the work ran longer than `seconds`, ProcessExpired if its worker died,
        and BrokenExecutor if it was lost with another worker and may be submitted again."""
        with self._lock:
            if not self._pool.active:
                self.close()
                self._pool = self._new()
            return self._pool.schedule(work, arguments, timeout=seconds)

    def close(self) -> None:
        self._pool.stop()
        self._pool.join()


_extractors: Pool | None = None


@contextmanager
def extraction_workers(count: int, vocabulary: Vocabulary) -> Iterator[None]:
    """Makes `extract_page` use that many workers, once this process and the first of them are warm."""
    global _extractors
    # Spawned, since a worker forked from a running server would hold its sockets and its threads' locks.
    with closing(Pool(count, "spawn", partial(practice_page, vocabulary))) as pool:
        started = [pool.submit(STUCK_SECONDS, os.getpid) for _ in range(count)]
        practice_page(vocabulary)
        for future in started:
            future.result()
        _extractors = pool if count else None
        try:
            yield
        finally:
            _extractors = None


def extract_page(capture: Capture, vocabulary: Vocabulary, seconds: float) -> Page:
    """The page's lists, or a PageError within `seconds`, any wait for a free worker included."""
    return start_extraction(capture, vocabulary, seconds)()


def start_extraction(capture: Capture, vocabulary: Vocabulary, seconds: float) -> Callable[[], Page]:
    """Hands the page to a worker, and returns a function that waits for it. With no workers, the function extracts."""
    due = time.monotonic() + seconds  # this clock is the same in every process
    if not (pool := _extractors):
        return lambda: capture.extract(vocabulary, _seconds_until(due))
    from pebble import ProcessExpired

    submit = partial(pool.submit, seconds + STUCK_SECONDS, _extract, capture, _pickled(vocabulary), due)
    future = submit()

    def result() -> Page:
        try:
            try:
                return future.result(due - time.monotonic())
            except BrokenExecutor:
                return submit().result(due - time.monotonic())
        except TimeoutError:
            raise _too_long() from None
        except ProcessExpired as death:
            if death.exitcode == OUT_OF_MEMORY:
                raise PageError("The page took too much memory to read.") from None
            logger.warning("A worker ended with status %s while it read %s", death.exitcode, capture.url)
            raise PageError("The page crashed the process that read it.") from None

    return result


def _too_long() -> PageError:
    return PageError("The page took too long to read.")


def _seconds_until(due: float) -> float:
    if (seconds := due - time.monotonic()) <= 0:
        raise _too_long()
    return seconds


def _extract(capture: Capture, vocabulary: bytes, due: float) -> Page:
    return capture.extract(_unpickled(vocabulary).shared(), _seconds_until(due))


def practice_page(vocabulary: Vocabulary) -> Page:
    """Returns a small page. Extracting it loads the tokenizer, word lists and weights before a visitor needs them."""
    title = "Top 3 longest rivers in Africa"
    rivers = [("Nile", "6,650 km"), ("Congo", "4,700 km"), ("Niger", "4,180 km")]
    rows = "".join(f"<tr><td>{name}<td>{length}" for name, length in rivers)
    sections = "".join(f"<h2>{name}</h2><p>It is {length} long.</p>" for name, length in rivers)
    page = f"<title>{title}</title><h1>{title}</h1>{sections}<table><tr><th>River<th>Length{rows}</table>"
    extracted = extract(page.encode(), url="https://rivers.invalid/", vocabulary=vocabulary.shared())
    extracted.finish()
    return extracted


def _start_worker(max_bytes: int, prepare: Callable[[], object] | None) -> None:
    threading.Thread(target=_guard, args=[max_bytes], daemon=True).start()
    if prepare:
        prepare()
    gc.freeze()  # what is loaded by now lives to the end, so no collection need search it


def _guard(max_bytes: int) -> None:
    """Ends the worker when it passes the limit, and when its parent is gone, even if that was killed."""
    import psutil

    parent, process = multiprocessing.parent_process(), psutil.Process()
    while parent and parent.is_alive():
        if process.memory_info().rss > max_bytes:
            os._exit(OUT_OF_MEMORY)
        parent.join(MEMORY_CHECK_SECONDS)
    os._exit(1)
