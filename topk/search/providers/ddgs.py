"""Keyless web search through the optional `ddgs` package, which scrapes result pages."""

import math
from importlib.util import find_spec
from urllib.parse import quote

from django.conf import settings

from topk.fetching.addresses import NOT_LOOPBACK
from topk.fetching.client import Client
from topk.fetching.errors import TOO_SLOW, AddressRefused
from topk.search.providers.base import HITS_WANTED, ProviderDown, RemoteProvider, Search, make_hits
from topk.search.results import Hit

# Its default asks two encyclopedias first, and may stop there.
BACKENDS = "brave,duckduckgo,mojeek,startpage,yahoo"
_USE_ANOTHER = "Upgrade the ddgs package, or use SearXNG or a keyed API."


class Ddgs(RemoteProvider):
    """The package has an HTTP client of its own, so `client` lends only its deadline and cannot stop it."""

    name = "ddgs"

    def is_set_up(self) -> bool:
        return find_spec("ddgs") is not None

    def ask(self, search: Search, client: Client) -> list[Hit]:
        if settings.TOPK.fetch_from == "loopback":
            raise AddressRefused(NOT_LOOPBACK)
        from ddgs import DDGS
        from ddgs.exceptions import DDGSException, TimeoutException

        # The timeout holds for each of its rounds, and there can be several.
        timeout = math.ceil(client.deadline.remaining / 3) or 1
        try:
            rows = DDGS(timeout=timeout).text(search.web_query, max_results=HITS_WANTED, backend=BACKENDS)
        except TimeoutException:
            raise ProviderDown(TOO_SLOW, _USE_ANOTHER) from None
        except DDGSException:
            # It raises the same for a block, a network failure and an empty search; on the whole web the last is rare.
            raise ProviderDown("no results came back: it may be blocked or offline", _USE_ANOTHER) from None
        # It gives addresses with their percent signs decoded.
        return make_hits(
            (quote(row["href"], safe=":/?#[]@!$&'()*+,;="), row.get("title"), row.get("body")) for row in rows
        )
