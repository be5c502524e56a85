"""Writing to the library. A harvest adds copies and removes none of its own; a search never touches a harvest's."""

import datetime
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import chain

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Q, QuerySet, Sum

import extraction
from extraction.archives.entries import Entry, make_entry
from extraction.archives.stored_form import unpack_page
from extraction.archives.terms import SEARCHED, credible_lists
from extraction.records import Page
from topk.fetching.urls import ascii_site, on_site
from topk.library.models import Content, StoredList, url_key
from topk.library.moderation import blocked_sites
from topk.writes import optional_write
from vocab.snapshot import current_vocabulary

EVICTED_AT_ONCE = 500  # a lowered cap is reached over several searches, so that none is held up

_WRITE_LOCK = zlib.crc32(b"topk.library")


@contextmanager
def writing() -> Iterator[None]:
    """A transaction with no other library writer beside it, so that two cannot both add the same list."""
    with transaction.atomic():
        if connection.vendor == "postgresql":  # SQLite has one writer anyway
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_WRITE_LOCK])
        yield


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
        _insert(list(entries.values()))
        _evict()


def add_entries(entries: Sequence[Entry]) -> int:
    """Stores what a harvest read, and returns how many lists were new or had changed. Call it inside `writing`."""
    keys = [url_key(entry.url) for entry in entries]
    stored = StoredList.objects.filter(Q(url_key__in=keys) | Q(fingerprint__in=[each.fingerprint for each in entries]))
    seen = set(chain.from_iterable(stored.values_list("url_key", "fingerprint")))
    added = 0
    unseen: list[Entry] = []  # most entries of a harvest; inserting them together is several times as fast
    for key, entry in zip(keys, entries, strict=True):
        if key in seen or entry.fingerprint in seen:
            added += _insert(unseen) + (_restore(entry) if entry.restored else _add_copy(entry))
            unseen = []
        else:
            unseen.append(entry)
        seen |= {key, entry.fingerprint}
    return added + _insert(unseen)


def overwrite(row: StoredList, entry: Entry) -> None:
    """Puts the entry's lists in the row's place. The row keeps its number and its flags."""
    entry = replace(entry, searched=row.searched, evictable=bool(row.evictable_bytes))
    html = {"html": entry.html, "content_type": entry.content_type} if entry.html else {}
    Content.objects.filter(pk=row.pk).update(terms=_terms(entry), document=entry.document, **html)
    StoredList.objects.filter(pk=row.pk).update(**_columns(entry))


def _is_improved_by(row: StoredList, page: Page, fetched_at: datetime.datetime) -> bool:
    size = len(credible_lists(page)[0].items)
    if not row.searched or row.hidden or (page.next_url and size < row.size):  # fewer of a list's pages were read
        return False
    return (fetched_at, size) > (row.fetched_at, row.size) or row.extractor_version < extraction.VERSION


def _evictable() -> QuerySet[StoredList]:
    return StoredList.objects.filter(searched=True, evictable_bytes__gt=0, hidden=False)


def _evict() -> None:
    """Deletes the searched pages that were fetched longest ago, until the rest are under the cap."""
    excess = _evictable().aggregate(held=Sum("evictable_bytes", default=0))["held"] - settings.TOPK.searched_mb * 2**20
    if excess <= 0:
        return
    oldest = []
    for pk, size in _evictable().order_by("fetched_at").values_list("pk", "evictable_bytes")[:EVICTED_AT_ONCE]:
        oldest.append(pk)
        if (excess := excess - size) <= 0:
            break
    _evictable().filter(pk__in=oldest).delete()


def _add_copy(entry: Entry) -> int:
    """Stores a harvested page whose address or list the library already has, unless it adds nothing."""
    at_address = StoredList.objects.filter(url_key=url_key(entry.url))
    _evictable().filter(url_key=url_key(entry.url)).delete()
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
    return _insert([replace(entry, hidden=at_address.filter(hidden=True).exists())])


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
    return _insert([replace(entry, hidden=entry.hidden or at_address.filter(hidden=True).exists())])


def _has_same_html(row: StoredList, entry: Entry) -> bool:
    return bool(entry.html) and bytes(row.content.html) == entry.html


def _insert(entries: list[Entry]) -> int:
    if not entries:
        return 0
    blocked, free = blocked_sites(), _free_ids({entry.id for entry in entries if entry.id})
    rows = [
        StoredList(
            url=entry.url,
            url_key=url_key(entry.url),
            site=ascii_site(entry.url)[-255:],
            searched=entry.searched,
            hidden=entry.hidden,
            blocked=any(on_site(f"//{ascii_site(entry.url)}", site) for site in blocked),
            **_columns(entry),
        )
        for entry in entries
    ]
    for row, entry in zip(rows, entries, strict=True):
        if entry.id in free:
            row.pk = entry.id
            free.remove(entry.id)
    numbered, unnumbered = [row for row in rows if row.pk], [row for row in rows if not row.pk]
    if StoredList.objects.bulk_create(numbered):
        with connection.cursor() as cursor:  # PostgreSQL would hand these numbers out again
            for statement in connection.ops.sequence_reset_sql(no_style(), [StoredList]):
                cursor.execute(statement)
    StoredList.objects.bulk_create(unnumbered)
    Content.objects.bulk_create(
        Content(
            pk=row.pk, terms=_terms(entry), document=entry.document, content_type=entry.content_type, html=entry.html
        )
        for row, entry in zip(rows, entries, strict=True)
    )
    return sum(entry.list_count for entry in entries)


def _free_ids(wanted: set[int]) -> set[int]:
    """Returns those of the ids that restored lists can have back. A page that may be evicted gives way."""
    _evictable().filter(pk__in=wanted).delete()
    return wanted - set(StoredList.objects.filter(pk__in=wanted).values_list("pk", flat=True))


def _terms(entry: Entry) -> str:
    return f"{entry.terms} {SEARCHED}" if entry.searched else entry.terms


def _columns(entry: Entry) -> dict[str, object]:
    return asdict(entry.topic) | {
        "title": entry.title,
        "size": entry.size,
        "fingerprint": entry.fingerprint,
        "fetched_at": entry.fetched_at,
        "extractor_version": entry.extractor_version,
        "evictable_bytes": len(entry.terms) + len(entry.document) if entry.searched and entry.evictable else 0,
    }
