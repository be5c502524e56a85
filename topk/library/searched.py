"""Keeps the pages that searches read, under a cap. It never touches a harvested page."""

import datetime
from dataclasses import replace

from django.conf import settings
from django.db.models import Sum

import extraction
from extraction.archives.entries import make_entry
from extraction.archives.terms import credible_lists
from extraction.records import Page
from topk.library.models import StoredList, url_key
from topk.library.store import evictable, insert, overwrite, writing
from topk.writes import optional_write
from vocab.snapshot import current_vocabulary

EVICTED_AT_ONCE = 500  # a lowered cap is reached over several searches, so that none is held up


def remember(pages: list[tuple[Page, datetime.datetime]]) -> None:
    """Keeps the pages that a search read, each with the time at which it was fetched, under TOPK_SEARCHED_MB."""
    by_key = {url_key(page.url): (page, at) for page, at in pages if credible_lists(page) and page.url.isprintable()}
    for row in StoredList.objects.filter(url_key__in=by_key):
        if row.url_key in by_key and not _is_improved_by(row, *by_key[row.url_key]):
            del by_key[row.url_key]
    if not by_key:
        return
    vocabulary = current_vocabulary()
    entries = {
        key: replace(make_entry(*found, vocabulary), searched=True, evictable=True) for key, found in by_key.items()
    }
    with optional_write(), writing():
        for row in StoredList.objects.filter(url_key__in=entries):
            if (entry := entries.pop(row.url_key, None)) and row.searched and not row.hidden:
                overwrite(row, entry)
        insert(list(entries.values()))
        _evict()


def _is_improved_by(row: StoredList, page: Page, fetched_at: datetime.datetime) -> bool:
    size = len(credible_lists(page)[0].items)
    if not row.searched or row.hidden or (page.next_url and size < row.size):  # fewer of a list's pages were read
        return False
    return (fetched_at, size) > (row.fetched_at, row.size) or row.extractor_version < extraction.VERSION


def _evict() -> None:
    """Deletes the searched pages that were fetched longest ago, until the rest are under the cap."""
    excess = evictable().aggregate(held=Sum("evictable_bytes", default=0))["held"] - settings.TOPK.searched_mb * 2**20
    if excess <= 0:
        return
    oldest = []
    for pk, size in evictable().order_by("fetched_at").values_list("pk", "evictable_bytes")[:EVICTED_AT_ONCE]:
        oldest.append(pk)
        if (excess := excess - size) <= 0:
            break
    evictable().filter(pk__in=oldest).delete()
