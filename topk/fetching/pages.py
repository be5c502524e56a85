"""Pages for a query: from the cache, or fetched side by side under the query's deadline."""

import datetime
import functools
from collections import deque
from dataclasses import dataclass, field
from typing import Self

from topk.deadline import Deadline
from topk.fetching import page_cache
from topk.fetching.client import Client
from topk.fetching.download import Fetched, download
from topk.fetching.errands import Errands
from topk.fetching.errors import BadStatus, FetchError, TooSlow
from topk.samples import sample_page

__all__ = ["Failed", "Fetched", "PageFetcher", "fetch_page"]


@dataclass(frozen=True, slots=True)
class Failed:
    url: str
    reason: str
    status: int | None = None  # the HTTP status, if the page's own reply was an error
    fix: str = field(default="", compare=False)  # for the operator

    @classmethod
    def of(cls, url: str, error: FetchError) -> Self:
        return cls(url, str(error), error.status if isinstance(error, BadStatus) else None, error.fix)


class PageFetcher:
    """Use it in a `with` block, from one thread. Leaving the block aborts what is in flight and caches what arrived."""

    def __init__(self, deadline: Deadline, refresh: bool = False) -> None:
        self._refresh = refresh
        self._errands: Errands[Fetched] = Errands(deadline)
        self._added: set[str] = set()
        self._at_hand: deque[Fetched] = deque()
        self._to_cache: list[Fetched] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._errands.close()
        page_cache.store(list(self._to_cache))

    @property
    def pending(self) -> set[str]:
        """The addresses that were added and that `next` has not returned yet."""
        return self._errands.pending | {page.url for page in self._at_hand}

    def add(self, *urls: str) -> None:
        """Starts on the pages. An address that was added before is ignored."""
        new = [url for url in dict.fromkeys(urls) if url not in self._added]
        self._added.update(new)
        cached = {} if self._refresh else page_cache.cached_pages(new)
        for url in new:
            if body := sample_page(url):
                self._at_hand.append(Fetched(url, url, body, "text/html", datetime.datetime.now(datetime.UTC)))
            elif url in cached:
                self._at_hand.append(cached[url])
            else:
                self._errands.start(url, functools.partial(self._download, url))

    def next(self, timeout: float | None = None) -> Fetched | Failed | None:
        """The next page to arrive; None if `timeout` passes first or nothing is pending.

        Once the deadline is reached, each page still pending comes back at once as too slow.
        """
        if self._at_hand:
            return self._at_hand.popleft()
        if (finished := self._errands.next(timeout)) is None:
            return None
        url, result = finished
        return Failed.of(url, result) if isinstance(result, FetchError) else result

    def _download(self, url: str, client: Client) -> Fetched:
        page = download(url, client)
        client.hang_up()
        self._to_cache.append(page_cache.pack(page))
        return page


def fetch_page(url: str, deadline: Deadline, refresh: bool = False) -> Fetched | Failed:
    with PageFetcher(deadline, refresh) as fetcher:
        fetcher.add(url)
        return fetcher.next() or Failed.of(url, TooSlow())
