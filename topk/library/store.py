"""Writing to the library: one row an address, one copy of a list, and the fresher copy wins."""

import datetime
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace

from django.db import connection, transaction
from django.db.models import Q

import extraction
from extraction.archives.entries import Entry, make_entry
from extraction.archives.terms import credible_lists
from extraction.records import Page
from topk.fetching.urls import on_site, site_of
from topk.library.models import Content, StoredList, url_key
from topk.library.moderation import blocked_sites
from vocab.snapshot import current_vocabulary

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
    """Keeps the lists that a query found, each page with the time at which it was fetched."""
    stored = StoredList.objects.filter(
        url_key__in=[url_key(page.url) for page, _ in pages], extractor_version__gte=extraction.VERSION
    )
    known = dict(stored.values_list("url", "fetched_at"))
    news = [
        (page, at) for page, at in pages if credible_lists(page) and (page.url not in known or known[page.url] < at)
    ]
    if news:
        vocabulary = current_vocabulary()
        entries = [replace(make_entry(page, at, vocabulary), searched=True) for page, at in news]
        with writing():
            add_entries(entries)


def add_entries(entries: Iterable[Entry]) -> int:
    """Call inside `writing`. Returns how many lists were new or had changed."""
    blocked = blocked_sites()
    return sum(entry.list_count for entry in entries if _add(entry, blocked))


def overwrite(row: StoredList, entry: Entry) -> None:
    """Puts the entry's lists in the row's place. The row's flags stay as they are."""
    content = {"terms": entry.terms, "document": entry.document}
    # A query brings no HTML. What a harvest saved is still good if the lists are the same.
    if entry.html or entry.fingerprint != row.fingerprint:
        content |= {"html": entry.html, "content_type": entry.content_type}
    Content.objects.filter(pk=row.pk).update(**content)
    StoredList.objects.filter(pk=row.pk).update(**_columns(entry))


def _add(entry: Entry, blocked: frozenset[str]) -> bool:
    key = url_key(entry.url)
    rows = list(StoredList.objects.filter(Q(url_key=key) | Q(fingerprint=entry.fingerprint)))
    own = next((row for row in rows if row.url_key == key), None)
    if own:
        entry = _merge_flags(own, entry)
        if (entry.fetched_at, entry.extractor_version) <= (own.fetched_at, own.extractor_version):
            return False
    is_blocked = any(on_site(entry.url, site) for site in blocked)
    changed = not own or own.fingerprint != entry.fingerprint
    if changed and not entry.hidden and not is_blocked:
        copies = [row for row in rows if row is not own and not row.blocked]
        # Of two copies the first stays, unless that would keep a harvested list out of browsing.
        if any(entry.searched or row.hidden or not row.searched for row in copies):
            if own:
                own.delete()
            return False
        for copy in copies:
            copy.delete()
    if own:
        overwrite(own, entry)
    else:
        _insert(entry, is_blocked)
    return changed


def _merge_flags(row: StoredList, entry: Entry) -> Entry:
    """Once hidden, a list stays hidden; once harvested, it no longer tells of a search."""
    searched, hidden = row.searched and entry.searched, row.hidden or entry.hidden
    if (searched, hidden) != (row.searched, row.hidden):
        StoredList.objects.filter(pk=row.pk).update(searched=searched, hidden=hidden)
    return replace(entry, searched=searched, hidden=hidden)


def _insert(entry: Entry, is_blocked: bool) -> None:
    row = StoredList.objects.create(
        url=entry.url,
        url_key=url_key(entry.url),
        site=site_of(entry.url)[-255:],
        searched=entry.searched,
        hidden=entry.hidden,
        blocked=is_blocked,
        **_columns(entry),
    )
    Content.objects.create(
        stored_list=row, terms=entry.terms, document=entry.document, content_type=entry.content_type, html=entry.html
    )


def _columns(entry: Entry) -> dict[str, object]:
    return asdict(entry.topic) | {
        "title": entry.title,
        "size": entry.size,
        "fingerprint": entry.fingerprint,
        "fetched_at": entry.fetched_at,
        "extractor_version": entry.extractor_version,
    }
