"""Stored rows read back as pages: with no path of the server, and with a list's further pages joined on."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from extraction.archives.continuation import MAX_PAGES_PER_LIST, joined
from extraction.archives.stored_form import unpack_page, unpack_without_paths
from extraction.records import Page, RankedList
from topk.library.models import Content, StoredList, url_key

SAME_VISIT = datetime.timedelta(days=3)  # pages that were fetched further apart may be of different editions


@dataclass(frozen=True, slots=True)
class StoredCopy:
    page: Page
    fetched_at: datetime.datetime
    harvested: bool  # as against stored by a search


def with_pages(lists: Iterable[StoredList]) -> list[tuple[StoredList, Page]]:
    """Returns each row with its page as a visitor may see it."""
    rows = list(lists)
    documents = dict(Content.objects.filter(stored_list__in=rows).values_list("pk", "document"))
    return [(row, _public_page(row, documents[row.pk])) for row in rows if row.pk in documents]


def copies_at(wanted: Mapping[str, Sequence[int]], searched: bool) -> list[tuple[StoredCopy, ...]]:
    """Returns, for each address key in `wanted`, its latest copy and those with the given ids, newest first."""
    at_address = defaultdict(list)
    for row in (
        StoredList.objects.answerable().filter(url_key__in=wanted, searched=searched).order_by("fetched_at", "pk")
    ):
        at_address[row.url_key].append(row)
    chosen = [row for key, rows in at_address.items() for row in rows if row.pk in wanted[key] or row is rows[-1]]
    copies: dict[str, tuple[StoredCopy, ...]] = defaultdict(tuple)
    joined_on: set[int] = set()
    for row, page in with_pages(chosen):
        if row.pk in joined_on and copies[row.url_key]:
            continue
        if not searched and page.main and (page.next_url or (page.main.numbered and at_address[row.url_key][1:])):
            page = _with_further_pages(row, page, joined_on)
        copies[row.url_key] = (StoredCopy(page, row.fetched_at, harvested=not searched), *copies[row.url_key])
    return [copies[key] for key in wanted if copies[key]]


def _with_further_pages(row: StoredList, page: Page, joined_on: set[int]) -> Page:
    """Returns the page continued by harvested pages, whose ids are added to `joined_on`.

    They are at its next address, or at its own: many sites give every page of a list the first one's address.
    """
    visit = (row.fetched_at - SAME_VISIT, row.fetched_at + SAME_VISIT)
    harvested = StoredList.objects.answerable().filter(searched=False, fetched_at__range=visit).exclude(pk=row.pk)
    for _ in range(MAX_PAGES_PER_LIST - 1):
        addresses = [page.next_url, row.url if page.main and page.main.numbered else None]
        rows = harvested.filter(url_key__in=[url_key(url) for url in addresses if url])
        nearest = sorted(rows, key=lambda other: abs(other.fetched_at - row.fetched_at))[:MAX_PAGES_PER_LIST]
        continued = ((other, longer) for other, more in with_pages(nearest) if (longer := joined(page, more)))
        if not (found := next(continued, None)):
            break
        joined_on.add(found[0].pk)
        page = found[1]
    return page


def _public_page(row: StoredList, document: bytes | memoryview) -> Page:
    """Returns the page as visitors see it: a file that named no address gets its address in the library."""
    if not row.url.startswith("file:"):
        return unpack_page(document)
    page = unpack_without_paths(document)
    return replace(
        page,
        url=row.get_absolute_url(),
        main=page.main and _without_blank_links(page.main),
        others=tuple(map(_without_blank_links, page.others)),
        related=tuple(link for link in page.related if link.url),
        next_url=row.get_absolute_url() if page.next_url == "" else page.next_url,  # it still goes on somewhere
    )


def _without_blank_links(ranked: RankedList) -> RankedList:
    items = (replace(item, url=item.url or None, image=item.image or None) for item in ranked.items)
    return replace(ranked, items=tuple(items))
