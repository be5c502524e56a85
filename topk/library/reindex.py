"""Brings the lists that an older extractor made up to date."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

import extraction
from extraction.archives.entries import Entry, make_entry
from extraction.archives.reading import Capture, Failure
from extraction.archives.stored_form import unpack_page
from extraction.archives.terms import credible_lists
from extraction.archives.worker import NO_LIST_ANY_MORE, extract_again
from extraction.records import Page, PageError
from topk.library.models import StoredList
from topk.library.moderation import advance_revision
from topk.library.store import overwrite, writing
from topk.library.workers import WORKER_DIED, Workers
from vocab.snapshot import current_vocabulary

ROWS_PER_READ = 20

ReadAddress = Callable[[str], Page]  # fetches a list with all its pages, or raises PageError


def outdated_lists() -> QuerySet[StoredList]:
    return StoredList.objects.filter(extractor_version__lt=extraction.VERSION)


def reindex(
    lists: QuerySet[StoredList], workers: Workers, on_each: Callable[[Failure | None], None], read: ReadAddress | None
) -> None:
    """Extracts harvested pages again from their saved HTML, and searched pages through `read`, if it is given.

    A list that fails keeps its items and its version, and only its index entry is renewed.
    """
    sent: deque[int] = deque()  # results come back in this order

    def settle(pk: int, result: Entry | Failure) -> None:
        _renew(pk, result if isinstance(result, Entry) else None)
        on_each(result if isinstance(result, Failure) else None)

    def captures() -> Iterator[Capture]:
        for row in _in_batches(lists):
            if saved := row.saved_page():
                sent.append(row.pk)
                yield saved
            else:
                settle(row.pk, _read_again(row, read))

    for capture, result in workers.map(partial(extract_again, vocabulary=current_vocabulary()), captures()):
        settle(sent.popleft(), result or Failure(capture.url, WORKER_DIED))


def _in_batches(lists: QuerySet[StoredList]) -> Iterator[StoredList]:
    """Yields the rows with no cursor left open, as they are rewritten meanwhile."""
    last = 0
    while rows := list(lists.filter(pk__gt=last).select_related("content").order_by("pk")[:ROWS_PER_READ]):
        yield from rows
        last = rows[-1].pk


def _read_again(row: StoredList, read: ReadAddress | None) -> Entry | Failure:
    if not read or not row.searched:  # today's page is not the one that was harvested
        return Failure(row.url, "the library holds no copy of the page")
    try:
        page = read(row.url)
    except PageError as error:
        return Failure(row.url, str(error))
    if not credible_lists(page):
        return Failure(row.url, NO_LIST_ANY_MORE)
    entry = make_entry(replace(page, url=row.url), timezone.now(), current_vocabulary())
    if page.next_url and entry.size < row.size:
        return Failure(row.url, "a further page of the list could not be read")
    return entry


def _renew(pk: int, entry: Entry | None) -> None:
    with writing():
        if row := StoredList.objects.filter(pk=pk).first():  # the admin may have deleted it meanwhile
            overwrite(row, entry or _entry_as_stored(row))
            advance_revision()


def _entry_as_stored(row: StoredList) -> Entry:
    entry = make_entry(unpack_page(row.content.document), row.fetched_at, current_vocabulary())
    return replace(entry, extractor_version=row.extractor_version)
