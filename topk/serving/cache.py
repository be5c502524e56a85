"""A Django cache in the database that is bounded in bytes and drops its oldest entries first.

Django's own counts entries, whatever their size, and evicts in the alphabetical order of their keys.
"""

import datetime
import pickle
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.db import IntegrityError, transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

from topk.serving.models import CacheEntry
from topk.writes import optional_write

SMALLEST_ENTRY = 16 * 1024  # every entry counts as this much at least, which bounds their number too
TRIMMED_TO = 0.9  # of the bound, so that the next writes need no trimming


class BoundedCache(BaseCache):
    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        return self.get_many([key], version).get(key, default)

    def get_many(self, keys: Iterable[str], version: int | None = None) -> dict[str, Any]:
        asked, now = {self.make_key(key, version): key for key in keys}, timezone.now()
        rows = CacheEntry.objects.filter(key__in=asked).values_list("key", "expires_at", "value")
        return {asked[key]: pickle.loads(value) for key, expiry, value in rows if expiry is None or expiry > now}

    def has_key(self, key: str, version: int | None = None) -> bool:
        return self._live(key, version).exists()

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self.set_many({key: value}, timeout, version)

    def set_many(self, data: dict[str, Any], timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> list[str]:
        """Returns the keys that were not kept: a value would push out all the others, or the disk is full."""
        # Sorted, so that two writers lock their rows in the same order.
        entries = {key: self._entry(key, data[key], timeout, version) for key in sorted(data)}
        too_large = [key for key, entry in entries.items() if entry.size > _bound() * TRIMMED_TO]
        with optional_write():
            self.delete_many(too_large, version)
            CacheEntry.objects.bulk_create(
                [entry for key, entry in entries.items() if key not in too_large],
                update_conflicts=True,
                unique_fields=["key"],
                update_fields=["stored_at", "expires_at", "size", "value"],
            )
            _trim()
            return too_large
        return list(data)

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        _trim()
        try:
            with transaction.atomic():
                self._entry(key, value, timeout, version).save(force_insert=True)
        except IntegrityError:
            return False
        return True

    def touch(self, key: str, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return bool(self._live(key, version).update(expires_at=self._expiry(timeout)))

    def delete(self, key: str, version: int | None = None) -> bool:
        return bool(self._live(key, version).delete()[0])

    def clear(self) -> None:
        CacheEntry.objects.all().delete()

    def _live(self, key: str, version: int | None) -> QuerySet[CacheEntry]:
        return CacheEntry.objects.filter(key=self.make_key(key, version)).exclude(expires_at__lte=timezone.now())

    def _expiry(self, timeout: Any) -> datetime.datetime | None:
        moment = self.get_backend_timeout(timeout)
        return None if moment is None else datetime.datetime.fromtimestamp(moment, datetime.UTC)

    def _entry(self, key: str, value: Any, timeout: Any, version: int | None) -> CacheEntry:
        packed = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        return CacheEntry(
            key=self.make_key(key, version),
            stored_at=timezone.now(),
            expires_at=self._expiry(timeout),
            size=max(len(packed), SMALLEST_ENTRY),
            value=packed,
        )


def _bound() -> int:
    return settings.TOPK.cache_mb * 2**20


def _trim() -> None:
    entries = CacheEntry.objects.all()
    expired = entries.filter(expires_at__lte=timezone.now())
    if expired.exists():  # looking takes no write lock
        _drop(expired)
    held = entries.aggregate(held=Sum("size", default=0))["held"]
    if held <= _bound():
        return
    for stored_at, size in entries.order_by("stored_at").values_list("stored_at", "size"):
        held -= size
        if held <= _bound() * TRIMMED_TO:
            _drop(entries.filter(stored_at__lte=stored_at))
            return


def _drop(entries: QuerySet[CacheEntry]) -> None:
    """Passes over rows that another writer holds: on PostgreSQL the two could otherwise wait for each other."""
    with transaction.atomic():
        CacheEntry.objects.filter(pk__in=entries.select_for_update(skip_locked=True).values("pk")).delete()
