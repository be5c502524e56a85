"""The server's thread that checks watches as they fall due."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

from topk.watching.checking import check_watches, due_watches

POLL_SECONDS = 30

logger = logging.getLogger(__name__)


@contextmanager
def checking_in_background() -> Iterator[None]:
    """Checks the watches as they fall due, in a thread.

    A check that is running at the end is not waited for: it has stored nothing, and stays due.
    """
    stopped = threading.Event()
    threading.Thread(target=_check_until, args=[stopped], name="topk-watches", daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _check_until(stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            for _ in check_watches(due_watches()):
                if stopped.is_set():
                    break
        except Exception:  # such as a database that is down for a minute
            logger.exception("Could not check the watches")
        finally:
            connection.close()
        stopped.wait(POLL_SECONDS)
