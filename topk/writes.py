"""Writes that an answer can do without, such as to the cache, so that a full disk does not stop the site."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import OperationalError

failing = threading.Event()  # set by a write that failed; /healthz clears it once one succeeds

logger = logging.getLogger(__name__)


@contextmanager
def optional_write() -> Iterator[None]:
    """Abandons the block, with a line in the log, if the database cannot take it. Use it outside a transaction."""
    try:
        yield
    except OperationalError as error:
        failing.set()
        logger.error("The database cannot be written: %s", error)
