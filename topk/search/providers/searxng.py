"""A SearXNG server of the operator's own."""

import re
from typing import Any

import requests
from django.conf import settings

from topk.fetching.politeness import retry_after
from topk.search.providers.base import JsonProvider, ProviderDown, RateLimited, Reply, Search, make_hits
from topk.search.results import Hit

# To SearXNG, a word that starts with one of these is a command.
_COMMAND_PREFIX = re.compile(r"(?<!\S)[!:<]+")


class SearXNG(JsonProvider):
    name = "searxng"
    own_server = True

    def is_set_up(self) -> bool:
        return bool(settings.TOPK.searxng_url)

    def request(self, search: Search) -> requests.Request:
        base = settings.TOPK.searxng_url.rstrip("/").removesuffix("/search")
        words = _COMMAND_PREFIX.sub("", search.web_query)
        return requests.Request("GET", f"{base}/search", params={"q": words, "format": "json", "language": "en"})

    def check(self, reply: Reply) -> None:
        if reply.status == 403:
            raise ProviderDown("it refuses JSON searches (HTTP 403)", "Add json to search.formats in its settings.yml.")
        if reply.status == 429:
            raise RateLimited(
                retry_after(reply.headers), "Switch its limiter off, or put this machine on its pass list."
            )
        if 300 <= reply.status < 400:
            raise ProviderDown(f"it redirects (HTTP {reply.status})", "Set TOPK_SEARXNG_URL to its final address.")
        super().check(reply)

    def hits(self, data: dict[str, Any]) -> list[Hit]:
        if not data["results"] and data.get("unresponsive_engines"):
            raise ProviderDown("its engines did not answer", "Its /stats page says why; enable other engines.")
        return make_hits((row.get("url"), row.get("title"), row.get("content")) for row in data["results"])
