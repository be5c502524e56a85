"""Writing to the library: one row an address, one copy of a list, and the fresher copy wins."""

import datetime
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from itertools import chain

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
    pages = [(page, at) for page, at in pages if credible_lists(page) and page.url.isprintable()]
    stored = StoredList.objects.filter(
        url_key__in=[url_key(page.url) for page, _ in pages], extractor_version__gte=extraction.VERSION
    )
    known = dict(stored.values_list("url", "fetched_at"))
    news = [(page, at) for page, at in pages if page.url not in known or known[page.url] < at]
    if news:
        vocabulary = current_vocabulary()
        entries = [replace(make_entry(page, at, vocabulary), searched=True) for page, at in news]
        with writing():
            add_entries(entries)


def add_entries(entries: Sequence[Entry]) -> int:
    """Call inside `writing`. Returns how many lists were new or had changed."""
    blocked = blocked_sites()
    keys = [url_key(entry.url) for entry in entries]
    stored = StoredList.objects.filter(Q(url_key__in=keys) | Q(fingerprint__in=[each.fingerprint for each in entries]))
    seen = set(chain.from_iterable(stored.values_list("url_key", "fingerprint")))
    added = 0
    unseen: list[Entry] = []  # most entries of a harvest; inserting them together is several times as fast
    for key, entry in zip(keys, entries, strict=True):
        if key in seen or entry.fingerprint in seen:
            added += _insert(unseen, blocked) + _reconcile(entry, blocked)
            unseen = []
        else:
            unseen.append(entry)
        seen |= {key, entry.fingerprint}
    return added + _insert(unseen, blocked)


def overwrite(row: StoredList, entry: Entry) -> None:
    """Puts the entry's lists in the row's place. The row's flags stay as they are."""
    content = {"terms": entry.terms, "document": entry.document}
    # A query brings no HTML. What a harvest saved is still good if the lists are the same.
    if entry.html or entry.fingerprint != row.fingerprint:
        content |= {"html": entry.html, "content_type": entry.content_type}
    Content.objects.filter(pk=row.pk).update(**content)
    StoredList.objects.filter(pk=row.pk).update(**_columns(entry))


def _reconcile(entry: Entry, blocked: frozenset[str]) -> int:
    """Stores an entry whose address or list the library already has, if it is the one to keep."""
    key = url_key(entry.url)
    rows = list(StoredList.objects.filter(Q(url_key=key) | Q(fingerprint=entry.fingerprint)))
    own = next((row for row in rows if row.url_key == key), None)
    if own:
        entry = _merge_flags(own, entry)
        if (entry.fetched_at, entry.extractor_version) <= (own.fetched_at, own.extractor_version):
            return 0
    changed = not own or own.fingerprint != entry.fingerprint
    if changed and not entry.hidden and not _is_blocked(entry, blocked):
        copies = [row for row in rows if row is not own and not row.blocked]
        # Of two copies the first stays, unless that would keep a harvested list out of browsing.
        if any(entry.searched or row.hidden or not row.searched for row in copies):
            if own:
                own.delete()
            return 0
        for copy in copies:
            copy.delete()
    if not own:
        return _insert([entry], blocked)
    overwrite(own, entry)
    return entry.list_count if changed else 0


def _merge_flags(row: StoredList, entry: Entry) -> Entry:
    """Once hidden, a list stays hidden; once harvested, it no longer tells of a search."""
    searched, hidden = row.searched and entry.searched, row.hidden or entry.hidden
    if (searched, hidden) != (row.searched, row.hidden):
        StoredList.objects.filter(pk=row.pk).update(searched=searched, hidden=hidden)
    return replace(entry, searched=searched, hidden=hidden)


def _insert(entries: list[Entry], blocked: frozenset[str]) -> int:
    rows = StoredList.objects.bulk_create(
        StoredList(
            url=entry.url,
            url_key=url_key(entry.url),
            site=site_of(entry.url)[-255:],
            searched=entry.searched,
            hidden=entry.hidden,
            blocked=_is_blocked(entry, blocked),
            **_columns(entry),
        )
        for entry in entries
    )
    Content.objects.bulk_create(
        Content(pk=row.pk, terms=entry.terms, document=entry.document, content_type=entry.content_type, html=entry.html)
        for row, entry in zip(rows, entries, strict=True)
    )
    return sum(entry.list_count for entry in entries)


def _is_blocked(entry: Entry, blocked: frozenset[str]) -> bool:
    return any(on_site(entry.url, site) for site in blocked)


def _columns(entry: Entry) -> dict[str, object]:
    return asdict(entry.topic) | {
        "title": entry.title,
        "size": entry.size,
        "fingerprint": entry.fingerprint,
        "fetched_at": entry.fetched_at,
        "extractor_version": entry.extractor_version,
    }
