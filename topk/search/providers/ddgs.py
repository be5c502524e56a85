"""Keyless web search through the optional `ddgs` package, which scrapes result pages."""

import functools
import math
from importlib.util import find_spec
from types import SimpleNamespace

from django.conf import settings

from topk.fetching.addresses import NotLoopback
from topk.fetching.client import Client
from topk.fetching.errors import TOO_SLOW
from topk.search.providers.base import Backend, ProviderDown, RateLimited, RemoteProvider, Search, make_hits
from topk.search.results import Hit

# Its others are two encyclopedias, and Startpage, which demands a proof of work.
ENGINE_NAMES = ("brave", "duckduckgo", "mojeek", "yahoo")
BLOCKED_REST = 180  # seconds; the package does not pass Retry-After on
_USE_ANOTHER = "Upgrade the ddgs package, or use SearXNG or a keyed API."


class Ddgs(RemoteProvider):
    name = "ddgs"

    def is_set_up(self) -> bool:
        return find_spec("ddgs") is not None

    def backends(self) -> dict[str, Backend]:
        return {f"{self.name}:{engine}": functools.partial(_scrape, engine) for engine in ENGINE_NAMES}


def _scrape(engine_name: str, search: Search, client: Client) -> list[Hit]:
    """One engine's hits. The package has its own HTTP client, so `client` lends only its deadline.

    `DDGS.text` is not used: it waits for its slowest engine, and reports a block as an empty search.
    """
    if settings.TOPK.fetch_from == "loopback":
        raise NotLoopback
    from ddgs.engines import ENGINES
    from ddgs.exceptions import DDGSException, TimeoutException

    if not (engine := ENGINES["text"].get(engine_name)):
        raise ProviderDown(f"the package no longer searches {engine_name}", _USE_ANOTHER)
    # The package's own result type decodes addresses beyond repair: "/Top%2010?x=a%26b" becomes "/Top+10?x=a&b".
    verbatim_engine = type(engine.__name__, (engine,), {"result_type": SimpleNamespace})
    try:
        rows = verbatim_engine(timeout=math.ceil(client.deadline.remaining) or 1).search(search.web_query)
    except TimeoutException:
        raise ProviderDown(TOO_SLOW, _USE_ANOTHER) from None
    except DDGSException:
        raise ProviderDown("could not connect", "Check this machine's network.") from None
    if rows is None:  # any status but 200
        raise RateLimited(BLOCKED_REST, _USE_ANOTHER)
    return make_hits((row.href, row.title, row.body) for row in rows)
