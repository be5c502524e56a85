"""A Django cache in the database that is bounded in bytes and drops its oldest entries first.

Django's own counts entries, whatever their size, and evicts in the alphabetical order of their keys.
"""

import datetime
import pickle
from typing import Any

from django.conf import settings
from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.db.models import QuerySet, Sum
from django.utils import timezone

from topk.serving.models import CacheEntry

SMALLEST_ENTRY = 16 * 1024  # every entry counts as this much at least, which bounds their number too
TRIMMED_TO = 0.9  # of the bound, so that the next writes need no trimming


class BoundedCache(BaseCache):
    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    def get(self, key: str, default: Any = None, version: int | None = None) -> Any:
        value = self._live(key, version).values_list("value", flat=True).first()
        return default if value is None else pickle.loads(value)

    def set(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        fields = self._fields(value, timeout)
        if fields["size"] > _bound() * TRIMMED_TO:  # it would push out everything, itself included
            self.delete(key, version)
            return
        entry = CacheEntry(key=self.make_key(key, version), **fields)
        CacheEntry.objects.bulk_create([entry], update_conflicts=True, unique_fields=["key"], update_fields=[*fields])
        _trim()

    def add(self, key: str, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        _trim()
        return CacheEntry.objects.get_or_create(self._fields(value, timeout), key=self.make_key(key, version))[1]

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

    def _fields(self, value: Any, timeout: Any) -> dict[str, Any]:
        packed = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        size = max(len(packed), SMALLEST_ENTRY)
        return {"stored_at": timezone.now(), "expires_at": self._expiry(timeout), "size": size, "value": packed}


def _bound() -> int:
    return settings.TOPK.cache_mb * 2**20


def _trim() -> None:
    entries = CacheEntry.objects.all()
    entries.filter(expires_at__lte=timezone.now()).delete()
    held = entries.aggregate(held=Sum("size", default=0))["held"]
    if held <= _bound():
        return
    for stored_at, size in entries.order_by("stored_at").values_list("stored_at", "size"):
        held -= size
        if held <= _bound() * TRIMMED_TO:
            entries.filter(stored_at__lte=stored_at).delete()
            return
