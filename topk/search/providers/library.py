"""The full-text index of the lists that are already extracted."""

from topk.library.lookup import find
from topk.search.providers.base import HITS_WANTED, LocalProvider, Search
from topk.search.results import Hit


class Library(LocalProvider):
    name = "library"

    def find(self, search: Search) -> list[Hit]:
        return find(search.text, search.query, search.vocabulary, HITS_WANTED, search.site)
