"""Fetched pages as their lists: from the cache, or extracted side by side under the query's deadline."""

import hashlib
from collections.abc import Callable
from typing import Self

from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from extraction import VERSION
from extraction.records import Page
from extraction.titles.vocabulary import Vocabulary
from topk.deadline import Deadline
from topk.fetching.pages import Fetched
from topk.workers import start_extraction


class PageExtractor:
    """Use it in a `with` block. Leaving the block caches what was extracted, for later questions."""

    def __init__(self, vocabulary: Vocabulary, deadline: Deadline) -> None:
        self._vocabulary, self._deadline = vocabulary, deadline
        self._began = timezone.now()  # no page that is downloaded later can be in the cache
        self._started: dict[str, Callable[[], Page]] = {}
        self._cached: dict[str, Page] = {}
        self._extracted: dict[str, Page] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._extracted and settings.TOPK.page_ttl:
            cache.set_many(self._extracted, settings.TOPK.page_ttl)

    def start(self, fetched: Fetched) -> None:
        """Hands the page to a worker, unless it is cached or under way."""
        key = self._key(fetched)
        if key in self._started or key in self._cached:
            return
        if fetched.fetched_at < self._began and (page := cache.get(key)):
            self._cached[key] = page
        else:
            self._started[key] = start_extraction(fetched.capture, self._vocabulary, self._deadline.remaining)

    def page(self, fetched: Fetched) -> Page:
        """Returns the page's lists once they are ready, or raises PageError."""
        self.start(fetched)
        key = self._key(fetched)
        if key in self._cached:
            return self._cached[key]
        self._extracted[key] = self._started[key]()
        return self._extracted[key]

    def _key(self, fetched: Fetched) -> str:
        """One download has one key, so a page that is fetched again is extracted again."""
        identity = (fetched.url, fetched.fetched_at, VERSION, self._vocabulary.version)
        return f"lists:{hashlib.sha256(repr(identity).encode()).hexdigest()}"
