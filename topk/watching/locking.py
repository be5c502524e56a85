"""One process at a time for each watch. A killed process gives its lock up at once."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

_ADVISORY_CLASS = zlib.adler32(b"watch")  # keeps these apart from the project's other PostgreSQL locks


@contextmanager
def exclusively(watch_id: int) -> Iterator[bool]:
    """Yields whether the lock was free, and does not wait for it."""
    with ExitStack() as held:
        if connection.vendor == "postgresql":  # its nodes share no folder
            if free := _advisory("pg_try_advisory_lock", watch_id):
                held.callback(_advisory, "pg_advisory_unlock", watch_id)
        else:
            try:
                held.enter_context(FileLock(settings.TOPK.data_dir / "locks" / f"watch-{watch_id}.lock", timeout=0))
                free = True
            except Timeout:
                free = False
        yield free


def _advisory(function: str, watch_id: int) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s::integer, %s::integer)", [_ADVISORY_CLASS, watch_id])
        return cursor.fetchone()[0]
