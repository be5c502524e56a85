"""Brings the lists that an older extractor made up to date."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from django.conf import settings
from django.db.models import QuerySet

import extraction
from extraction.archives.entries import Entry, make_entry
from extraction.archives.reading import Capture, Failure
from extraction.archives.stored_form import unpack_page
from extraction.archives.worker import extract_again
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.library.models import StoredList, url_key
from topk.library.moderation import advance_revision
from topk.library.store import overwrite, writing
from topk.library.workers import WORKER_DIED, Workers
from vocab.snapshot import current_vocabulary

ROWS_PER_READ = 20


def outdated_lists() -> QuerySet[StoredList]:
    return StoredList.objects.filter(extractor_version__lt=extraction.VERSION)


def reindex(
    lists: QuerySet[StoredList], workers: Workers, on_each: Callable[[Failure | None], None], *, fetch: bool = True
) -> None:
    """A list that fails keeps its items and its stamp, and only its index entry is renewed."""

    def captures() -> Iterator[Capture]:
        for row in _in_batches(lists):
            found = _page_of(row, fetch)
            if isinstance(found, Capture):
                yield found
            else:
                _renew(row.url, None)
                on_each(found)

    for capture, result in workers.map(partial(extract_again, vocabulary=current_vocabulary()), captures()):
        if isinstance(result, Entry):
            _renew(capture.url, result)
            on_each(None)
        else:
            _renew(capture.url, None)
            on_each(result or Failure(capture.url, WORKER_DIED))


def _in_batches(lists: QuerySet[StoredList]) -> Iterator[StoredList]:
    """With no cursor left open, as the rows are rewritten meanwhile."""
    last = 0
    while rows := list(lists.filter(pk__gt=last).select_related("content").order_by("pk")[:ROWS_PER_READ]):
        yield from rows
        last = rows[-1].pk


def _page_of(row: StoredList, fetch: bool) -> Capture | Failure:
    if saved := row.saved_page():
        return saved
    if not fetch or row.blocked or not row.site:
        return Failure(row.url, "the library holds no copy of the page")
    page = fetch_page(row.url, Deadline(settings.TOPK.deadline))
    if isinstance(page, Failed):
        return Failure(row.url, page.reason)
    return replace(page.capture, url=row.url)


def _renew(url: str, entry: Entry | None) -> None:
    with writing():
        if row := StoredList.objects.filter(url_key=url_key(url)).first():  # the admin may have deleted it meanwhile
            overwrite(row, entry or _entry_as_stored(row))
            advance_revision()


def _entry_as_stored(row: StoredList) -> Entry:
    entry = make_entry(unpack_page(row.content.document), row.fetched_at, current_vocabulary())
    html, content_type = bytes(row.content.html), row.content.content_type
    return replace(entry, extractor_version=row.extractor_version, html=html, content_type=content_type)
