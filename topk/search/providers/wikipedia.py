"""The search of the English Wikipedia. It needs no key."""

from typing import Any
from urllib.parse import quote, urljoin

import requests

from topk.fetching.politeness import retry_after
from topk.fetching.urls import on_site
from topk.search.providers.base import JsonProvider, ProviderDown, RateLimited, Reply, Search, make_hits, without_markup
from topk.search.results import Hit

MAX_CHARACTERS = 300
HITS_WANTED = 10  # all are on one host, which takes three requests at a time
_SET_CONTACT = "Set TOPK_CONTACT to your e-mail or URL: Wikimedia allows few requests without one."


class Wikipedia(JsonProvider):
    name = "wikipedia"
    searches_the_web = False
    endpoint = "https://en.wikipedia.org/w/api.php"

    def covers(self, site: str) -> bool:
        return on_site(self.endpoint, site)

    def request(self, search: Search) -> requests.Request:
        words = search.plan.required_words or search.plan.text  # it finds only articles that hold every word
        if len(words) > MAX_CHARACTERS:
            raise ProviderDown(f"it takes at most {MAX_CHARACTERS} characters")
        params = {"action": "query", "list": "search", "format": "json", "srsearch": words, "srlimit": HITS_WANTED}
        return requests.Request("GET", self.endpoint, params=params)

    def check(self, reply: Reply) -> None:
        # Errors can come with status 200.
        error = reply.headers.get("MediaWiki-API-Error") or reply.data.get("error", {}).get("code")
        if reply.status == 429 or error in ("maxlag", "ratelimited"):
            raise RateLimited(retry_after(reply.headers), _SET_CONTACT)
        if reply.status == 403:
            raise ProviderDown("blocked (HTTP 403)", _SET_CONTACT)
        if error:
            raise ProviderDown(f"its search failed ({quote(error[:60])})")
        super().check(reply)

    def hits(self, data: dict[str, Any]) -> list[Hit]:
        return make_hits(
            (self._address(row["title"]), row["title"], without_markup(row.get("snippet")))
            for row in data["query"]["search"]
        )

    def _address(self, title: str) -> str:
        return urljoin(self.endpoint, "/wiki/") + quote(title.replace(" ", "_"), safe="/:(),")
