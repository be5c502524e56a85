"""The Brave Search API."""

from collections.abc import Mapping
from typing import Any

import requests
from django.conf import settings

from topk.fetching.politeness import retry_after
from topk.search.providers.base import (
    HITS_WANTED,
    JsonProvider,
    ProviderDown,
    RateLimited,
    Reply,
    Search,
    make_hits,
    secret,
    without_markup,
)
from topk.search.results import Hit

MAX_CHARACTERS, MAX_WORDS = 400, 50


class Brave(JsonProvider):
    name = "brave"
    storable = False
    endpoint = "https://api.search.brave.com/res/v1/web/search"

    def is_set_up(self) -> bool:
        return bool(settings.TOPK.brave_key)

    def request(self, search: Search) -> requests.Request:
        words = search.web_query
        if len(words) > MAX_CHARACTERS or len(words.split()) > MAX_WORDS:
            raise ProviderDown(f"it takes at most {MAX_WORDS} words and {MAX_CHARACTERS} characters")
        return requests.Request(
            "GET",
            self.endpoint,
            params={"q": words, "count": HITS_WANTED, "result_filter": "web", "text_decorations": "false"},
            headers={"X-Subscription-Token": secret(settings.TOPK.brave_key)},
        )

    def check(self, reply: Reply) -> None:
        if reply.status == 429:
            raise RateLimited(_seconds_to_reset(reply.headers) or retry_after(reply.headers))
        if reply.status == 422 and reply.data.get("error", {}).get("code") == "SUBSCRIPTION_TOKEN_INVALID":
            raise ProviderDown("it rejects the key", "Set TOPK_BRAVE_KEY to a key for the Brave Search API.")
        if reply.status == 402:
            raise ProviderDown("it asks for payment (HTTP 402)", "Check the credit of the Brave account.")
        super().check(reply)

    def hits(self, data: dict[str, Any]) -> list[Hit]:
        rows = (data.get("web") or {}).get("results", [])
        return make_hits(
            (row.get("url"), without_markup(row.get("title")), without_markup(row.get("description"))) for row in rows
        )


def _seconds_to_reset(headers: Mapping[str, str]) -> int | None:
    """Each header has a figure for the second, then one for the month. The wait is that of the window that is spent."""
    try:
        limits, left, resets = (
            [int(figure) for figure in headers[f"X-RateLimit-{name}"].split(",")]
            for name in ("Limit", "Remaining", "Reset")
        )
        spent = [reset for limit, rest, reset in zip(limits, left, resets, strict=True) if limit and not rest]
    except (KeyError, ValueError):
        return None
    return max([1, resets[0], *spent])
