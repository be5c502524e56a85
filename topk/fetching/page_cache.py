"""Fetched pages in Django's cache, compressed."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from django.conf import settings
from django.core.cache import cache

from extraction.archives.zstandard import zstd
from topk.fetching.download import Fetched

FORMAT = 2


def cached_pages(urls: Iterable[str]) -> dict[str, Fetched]:
    """Returns those of the pages that are cached, by address."""
    found = cache.get_many(map(_key, urls)) if settings.TOPK.page_ttl else {}
    return {packed.url: replace(packed, body=zstd.decompress(packed.body)) for packed in found.values()}


def pack(page: Fetched) -> Fetched:
    return replace(page, body=zstd.compress(page.body, level=1))


def store(packed_pages: list[Fetched]) -> None:
    entries = {_key(page.url): page for page in packed_pages}
    if entries and settings.TOPK.page_ttl:
        cache.set_many(entries, settings.TOPK.page_ttl)


def _key(url: str) -> str:
    # A page that came from loopback must not be served once only public addresses are allowed.
    digest = hashlib.sha256(url.encode(errors="replace")).hexdigest()
    return f"page:{FORMAT}:{settings.TOPK.fetch_from}:{digest}"
