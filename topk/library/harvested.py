"""Stores what a harvest read: every state of an address, and no mirror of a list."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from django.db.models import Q

from extraction.archives.entries import Entry
from extraction.archives.stored_form import unpack_page
from topk.library.models import StoredList, url_key
from topk.library.store import evictable, insert, overwrite


def add_entries(entries: Sequence[Entry]) -> int:
    """Stores what a harvest read, and returns how many lists were new or had changed. Call it inside `writing`."""
    keys = [url_key(entry.url) for entry in entries]
    stored = StoredList.objects.filter(Q(url_key__in=keys) | Q(fingerprint__in=[each.fingerprint for each in entries]))
    seen = set(chain.from_iterable(stored.values_list("url_key", "fingerprint")))
    added = 0
    unseen: list[Entry] = []  # most entries of a harvest; inserting them together is several times as fast
    for key, entry in zip(keys, entries, strict=True):
        if key in seen or entry.fingerprint in seen:
            added += insert(unseen) + (_restore(entry) if entry.restored else _add_copy(entry))
            unseen = []
        else:
            unseen.append(entry)
        seen |= {key, entry.fingerprint}
    return added + insert(unseen)


def _add_copy(entry: Entry) -> int:
    """Stores a harvested page whose address or list the library already has, unless it adds nothing."""
    at_address = StoredList.objects.filter(url_key=url_key(entry.url))
    evictable().filter(url_key=url_key(entry.url)).delete()
    copies = list(at_address.filter(searched=False).order_by("fetched_at", "pk"))
    for row in _next_in_time(copies, entry.fetched_at):
        if (row.fingerprint, row.title) == (entry.fingerprint, entry.title) or _has_same_html(row, entry):
            if (entry.fetched_at, entry.extractor_version) <= (row.fetched_at, row.extractor_version):
                return 0
            overwrite(row, entry)
            return entry.list_count if row.fingerprint != entry.fingerprint else 0
    elsewhere = StoredList.objects.filter(Q(searched=False) | Q(hidden=True), fingerprint=entry.fingerprint)
    if not copies and elsewhere.filter(blocked=False).exists():
        return 0
    return insert([replace(entry, hidden=at_address.filter(hidden=True).exists())])


def _next_in_time(copies: list[StoredList], moment: datetime.datetime) -> list[StoredList]:
    """Returns the copies fetched last up to `moment`, and first after it. A chart may come back to an older state."""
    before = max((row.fetched_at for row in copies if row.fetched_at <= moment), default=None)
    after = min((row.fetched_at for row in copies if row.fetched_at > moment), default=None)
    return [row for row in copies if row.fetched_at in (before, after)]


def _restore(entry: Entry) -> int:
    """Stores a line of an export as it stands, unless the library has that very copy."""
    at_address = StoredList.objects.filter(url_key=url_key(entry.url))
    for row in at_address.filter(url=entry.url, fetched_at=entry.fetched_at, searched=entry.searched):
        if _has_same_html(row, entry) or unpack_page(row.content.document) == unpack_page(entry.document):
            if entry.hidden:
                at_address.update(hidden=True)
            return 0
    return insert([replace(entry, hidden=entry.hidden or at_address.filter(hidden=True).exists())])


def _has_same_html(row: StoredList, entry: Entry) -> bool:
    return bool(entry.html) and bytes(row.content.html) == entry.html
