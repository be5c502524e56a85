"""Whether the operator has hidden a page or blocked its site."""

from functools import cached_property

from extraction.archives.terms import credible_lists, item_term
from extraction.records import Page
from topk.fetching.urls import ascii_site, on_site
from topk.library.copies import with_pages
from topk.library.fulltext import all_matches
from topk.library.models import StoredList, url_key
from topk.library.moderation import blocked_sites

ROWS_THAT_PROVE_A_COPY = 5  # fewer may agree by chance, so the titles must agree too
HIDDEN_PAGES_COMPARED = 50


class Bans:
    """The hides and blocks. Make one for each question: it reads them once."""

    def covers(self, url: str) -> bool:
        """Returns whether the address, however it is spelled, is hidden or on a blocked site."""
        host = f"//{ascii_site(url)}"
        if any(on_site(host, site) for site in self._blocked):
            return True
        return self._any_hidden and StoredList.objects.filter(hidden=True, url_key=url_key(url)).exists()

    def covers_list_of(self, page: Page) -> bool:
        """Returns whether the page's first list is a copy of a hidden page's."""
        if not self._any_hidden or not (lists := credible_lists(page)):
            return False
        ends = [item_term(item.name) for item in (lists[0].items[0], lists[0].items[-1])]
        alike = StoredList.objects.filter(hidden=True, pk__in=all_matches([ends])).order_by("-pk")
        return any(_same_list(page, hidden) for _, hidden in with_pages(alike[:HIDDEN_PAGES_COMPARED]))

    @cached_property
    def _blocked(self) -> set[str]:
        return {site if site.isascii() else ascii_site(f"//{site}") for site in blocked_sites()}

    @cached_property
    def _any_hidden(self) -> bool:
        return StoredList.objects.filter(hidden=True).exists()


def _same_list(one: Page, other: Page) -> bool:
    """Whether the pages have the same rows, or one that goes on has only rows of the other."""
    (few, shorter), (many, _) = sorted(((_rows(page), page) for page in (one, other)), key=lambda pair: len(pair[0]))
    same_subject = (one.parse.concept, one.parse.criterion) == (other.parse.concept, other.parse.criterion)
    same_rows = few <= many if shorter.next_url else few == many
    return same_rows and (same_subject or len(few) >= ROWS_THAT_PROVE_A_COPY)


def _rows(page: Page) -> set[tuple[object, ...]]:
    """Returns the rows to compare. A table's cells count, since independent tables agree on names and order."""
    ranked = credible_lists(page)[0]
    return {
        (item.rank, item_term(item.name), *(item.attributes.values() if ranked.layout == "table" else ()))
        for item in ranked.items
    }
