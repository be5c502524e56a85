"""The full-text index of the lists that are already extracted."""

from topk.fetching.urls import on_site
from topk.library.lookup import find
from topk.search.providers.base import HITS_WANTED, LocalProvider, Search
from topk.search.results import Hit


class Library(LocalProvider):
    name = "library"

    def find(self, search: Search) -> list[Hit]:
        if not search.site:
            return find(search.text, search.query, search.vocabulary, HITS_WANTED)
        # The index knows nothing of sites, so look deeper and keep those on this one.
        hits = find(search.text, search.query, search.vocabulary, HITS_WANTED * 5)
        return [hit for hit in hits if on_site(hit.url, search.site)][:HITS_WANTED]
