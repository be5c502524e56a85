"""Serper, which resells Google's results."""

from typing import Any

import requests
from django.conf import settings

from topk.search.providers.base import JsonProvider, ProviderDown, Reply, Search, make_hits, secret
from topk.search.results import Hit


class Serper(JsonProvider):
    name = "serper"
    endpoint = "https://google.serper.dev/search"

    def is_set_up(self) -> bool:
        return bool(settings.TOPK.serper_key)

    def request(self, search: Search) -> requests.Request:
        headers = {"X-API-KEY": secret(settings.TOPK.serper_key)}
        return requests.Request("POST", self.endpoint, json={"q": search.web_query, "hl": "en"}, headers=headers)

    def check(self, reply: Reply) -> None:
        if reply.status in (401, 403):
            raise ProviderDown("it rejects the key", "Set TOPK_SERPER_KEY to a key for Serper.")
        if reply.status == 400 and "credits" in str(reply.data.get("message")).lower():
            raise ProviderDown("its credit is spent", "Buy credits for the Serper account.")
        super().check(reply)

    def hits(self, data: dict[str, Any]) -> list[Hit]:
        return make_hits((row.get("link"), row.get("title"), row.get("snippet")) for row in data.get("organic") or [])
