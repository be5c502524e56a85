"""The providers that exist, and which of them are on."""

from django.conf import settings

from topk.search.providers.base import Provider
from topk.search.providers.brave import Brave
from topk.search.providers.ddgs import Ddgs
from topk.search.providers.library import Library
from topk.search.providers.samples import Samples
from topk.search.providers.searxng import SearXNG
from topk.search.providers.serper import Serper
from topk.search.providers.wikipedia import Wikipedia

PROVIDERS: dict[str, Provider] = {
    provider.name: provider for provider in [Library(), SearXNG(), Brave(), Serper(), Ddgs(), Wikipedia(), Samples()]
}


def active_providers() -> list[Provider]:
    """Those that TOPK_SEARCH names. By default all that are set up, but ddgs only for want of another web search."""
    if settings.TOPK.search is not None:
        return [PROVIDERS[name] for name in dict.fromkeys(settings.TOPK.search)]
    ready = [provider for provider in PROVIDERS.values() if provider.is_set_up()]
    if any(provider.searches_the_web and not isinstance(provider, Ddgs) for provider in ready):
        return [provider for provider in ready if not isinstance(provider, Ddgs)]
    return ready
