"""The full-text index of the lists that are already extracted."""

from topk.library.lookup import find
from topk.search.providers.base import HITS_WANTED, LocalProvider, Search
from topk.search.results import Hit


class Library(LocalProvider):
    name = "library"

    def find(self, search: Search) -> list[Hit]:
        return self._hits(search, searched=False)

    def find_searched(self, search: Search) -> list[Hit]:
        """Returns the pages that earlier searches stored, which `find` leaves out."""
        return self._hits(search, searched=True)

    def _hits(self, search: Search, searched: bool) -> list[Hit]:
        hits, plan = [], search.plan
        for copies in find(plan.keywords, plan.parse, search.vocabulary, HITS_WANTED, search.site, searched=searched):
            page = copies[0].page
            hits.append(Hit(page.url, page.title or page.heading, page.description, (self.name,), stored=copies))
        return hits
