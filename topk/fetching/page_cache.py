"""Fetched pages in Django's cache, compressed."""

import hashlib
import zlib
from dataclasses import replace

from django.conf import settings
from django.core.cache import cache

from topk.fetching.download import Fetched

FORMAT = 1


def cached_page(url: str) -> Fetched | None:
    packed = cache.get(_key(url)) if settings.TOPK.page_ttl else None
    return replace(packed, body=zlib.decompress(packed.body)) if packed else None


def pack(page: Fetched) -> Fetched:
    return replace(page, body=zlib.compress(page.body, level=1))


def store(packed_pages: list[Fetched]) -> None:
    entries = {_key(page.url): page for page in packed_pages}
    if entries and settings.TOPK.page_ttl:
        cache.set_many(entries, settings.TOPK.page_ttl)


def _key(url: str) -> str:
    # A page that came from loopback must not be served once only public addresses are allowed.
    digest = hashlib.sha256(url.encode(errors="replace")).hexdigest()
    return f"page:{FORMAT}:{settings.TOPK.fetch_from}:{digest}"
