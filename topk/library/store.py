"""Writes the library's rows. `harvested` and `searched` decide what is written."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import QuerySet

from extraction.archives.entries import Entry
from extraction.archives.terms import SEARCHED
from topk.fetching.urls import ascii_site, on_site
from topk.library.models import Content, StoredList, url_key
from topk.library.moderation import blocked_sites

_WRITE_LOCK = zlib.crc32(b"topk.library")


@contextmanager
def writing() -> Iterator[None]:
    """A transaction with no other library writer beside it, so that two cannot both add the same list."""
    with transaction.atomic():
        if connection.vendor == "postgresql":  # SQLite has one writer anyway
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_WRITE_LOCK])
        yield


def overwrite(row: StoredList, entry: Entry) -> None:
    """Puts the entry's lists in the row's place. The row keeps its number and its flags."""
    entry = replace(entry, searched=row.searched, evictable=bool(row.evictable_bytes))
    html = {"html": entry.html, "content_type": entry.content_type} if entry.html else {}
    Content.objects.filter(pk=row.pk).update(terms=_terms(entry), document=entry.document, **html)
    StoredList.objects.filter(pk=row.pk).update(**_columns(entry))


def evictable() -> QuerySet[StoredList]:
    return StoredList.objects.filter(searched=True, evictable_bytes__gt=0, hidden=False)


def insert(entries: list[Entry]) -> int:
    """Adds a row for each entry, and returns the number of their lists."""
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
    evictable().filter(pk__in=wanted).delete()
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
