"""What a provider is given, what it gives back, and how it fails."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import requests
from pydantic import SecretStr
from w3lib.html import remove_tags, replace_entities

from extraction.titles.vocabulary import Vocabulary
from topk.fetching.client import Client
from topk.fetching.errors import FetchError, describe_status
from topk.fetching.politeness import retry_after
from topk.fetching.urls import is_web_address
from topk.questions import Plan
from topk.search.results import Hit

HITS_WANTED = 20
MAX_REPLY_BYTES = 2_000_000


@dataclass(frozen=True, slots=True)
class Search:
    plan: Plan
    vocabulary: Vocabulary
    site: str | None = None

    @property
    def web_query(self) -> str:
        """The text for a web search engine: "site:example.org tallest buildings"."""
        return f"site:{self.site} {self.plan.keywords}" if self.site else self.plan.keywords


Backend = Callable[[Search, Client], list[Hit]]  # returns the hits, best first, or raises `FetchError`


class ProviderDown(FetchError):
    """A provider gave no usable reply."""


class RateLimited(ProviderDown):
    def __init__(self, seconds: float | None, fix: str = "") -> None:
        super().__init__("rate-limited", fix or "Wait, or move to a plan with a higher limit.")
        self.seconds = seconds


class Provider(ABC):
    name: ClassVar[str]
    searches_the_web: ClassVar[bool] = True
    storable: ClassVar[bool] = True  # whether its terms allow keeping its replies

    def is_set_up(self) -> bool:
        """Whether it is on when TOPK_SEARCH is unset."""
        return True

    def covers(self, site: str) -> bool:
        """Whether it is worth asking when the query is confined to that site."""
        return True


class LocalProvider(Provider):
    """Answers from this machine, in the calling thread."""

    searches_the_web = False

    @abstractmethod
    def find(self, search: Search) -> list[Hit]: ...


class RemoteProvider(Provider):
    """Answers over the network."""

    @abstractmethod
    def backends(self) -> dict[str, Backend]:
        """The services behind it, by name. Each is asked in its own thread, and rested on its own."""


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    data: dict[str, Any]  # empty unless the body is a JSON object


class JsonProvider(RemoteProvider):
    """Describes a request and reads the reply; it opens no connection itself. Redirects are never followed."""

    own_server: ClassVar[bool] = False  # the operator set its address, which may be private

    @abstractmethod
    def request(self, search: Search) -> requests.Request: ...

    @abstractmethod
    def hits(self, data: dict[str, Any]) -> list[Hit]: ...

    def check(self, reply: Reply) -> None:
        """Raises if the reply is an error. Providers add the errors that are their own."""
        if reply.status == 429:
            raise RateLimited(retry_after(reply.headers))
        if reply.status == 503 and (seconds := retry_after(reply.headers)):
            raise RateLimited(seconds, "The service is overloaded; wait.")
        if reply.status != 200:
            raise ProviderDown(describe_status(reply.status))

    def backends(self) -> dict[str, Backend]:
        return {self.name: self.ask}

    def ask(self, search: Search, client: Client) -> list[Hit]:
        request = self.request(search)
        request.headers["Accept"] = "application/json"
        with client.send(request, own_server=self.own_server) as response:
            body = client.read(response, MAX_REPLY_BYTES)
        reply = Reply(response.status_code, response.headers, _json_object(body))
        try:
            self.check(reply)
            if reply.data:
                return self.hits(reply.data)
        except (AttributeError, KeyError, TypeError, ValueError):
            pass  # JSON of another shape: reported below, like a reply that is not JSON
        raise ProviderDown("its reply is not a list of search results", "Check its address, and any proxy before it.")


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}


def make_hits(rows: Iterable[tuple[str | None, str | None, str | None]]) -> list[Hit]:
    """Hits from (address, title, snippet), without those that are not web pages."""
    return [
        Hit(url, _tidy(title), _tidy(snippet))
        for url, title, snippet in rows
        if url and url.isprintable() and is_web_address(url)
    ]


def secret(key: SecretStr | None) -> str:
    return key.get_secret_value() if key else ""


def without_markup(html: str | None) -> str:
    return replace_entities(remove_tags(html or ""))


def _tidy(text: str | None) -> str:
    return "".join(filter(str.isprintable, " ".join((text or "").split())))
