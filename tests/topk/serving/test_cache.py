import pytest
from django.core.cache import cache
from django.db import transaction

from topk.serving.cache import SMALLEST_ENTRY
from topk.serving.models import CacheEntry

pytestmark = pytest.mark.django_db


def test_it_behaves_as_a_django_cache():
    assert cache.get("page", "missing") == "missing"
    cache.set("page", {"body": b"\x00\xff"})
    cache.set("page", {"body": b"new"}, None)
    assert not cache.add("page", "other")
    assert cache.get("page") == {"body": b"new"}
    assert cache.delete("page")
    assert cache.add("page", "other")
    cache.clear()
    assert "page" not in cache


def test_an_expired_entry_is_gone_and_can_be_replaced():
    cache.set("answer", 1, 60)
    assert cache.touch("answer", 0)
    assert cache.get("answer") is None
    assert cache.add("answer", 2)
    assert cache.get("answer") == 2


def test_it_stays_under_its_bound_by_dropping_the_oldest(configure):
    configure(cache_mb=1)
    keys = [f"page {number}" for number in range(30, 0, -1)]
    for key in keys:
        cache.set(key, bytes(100_000))
        assert sum(len(entry.value) for entry in CacheEntry.objects.all()) <= 2**20
    kept = [key for key in keys if key in cache]
    assert len(kept) >= 8
    assert kept == keys[-len(kept) :]


def test_the_number_of_small_entries_is_bounded_too(configure):
    configure(cache_mb=1)
    for number in range(80):
        cache.set(f"robots {number}", "")
    assert CacheEntry.objects.count() <= 2**20 // SMALLEST_ENTRY


def test_an_entry_larger_than_the_whole_cache_evicts_nothing(configure):
    configure(cache_mb=1)
    cache.set("small", 1)
    cache.set("huge", "an earlier version")
    cache.set("huge", bytes(2**21))
    assert (cache.get("small"), cache.get("huge")) == (1, None)


def test_many_writers_never_meet_a_locked_database(configure, in_thread):
    configure(cache_mb=1)

    def write(writer):
        for number in range(10):
            with transaction.atomic():
                cache.set_many({f"page {(writer + number * step) % 16}": bytes(100_000) for step in range(3)})

    assert [job.exception() for job in [in_thread(write, writer) for writer in range(12)]] == [None] * 12
