"""A page that is named by its address, as against found by a search."""

from dataclasses import replace

from extraction.archives.continuation import MAX_PAGES_PER_LIST, joined
from extraction.archives.reading import Capture
from extraction.records import Page, PageError
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.library.bans import Bans
from topk.workers import extract_page
from vocab.snapshot import current_vocabulary


class NotFetched(PageError):
    def __init__(self, failed: Failed) -> None:
        super().__init__(f"The page could not be fetched: {failed.reason.rstrip('.')}.")
        self.failed = failed


class Withheld(PageError):
    def __init__(self) -> None:
        super().__init__("The operator of this site has blocked that page.")


def read_address(url: str, deadline: Deadline, refresh: bool = False) -> Page:
    """Returns the page with its main list continued over the next pages. Nothing enters the library.

    If a further page cannot be read, the list ends there and `next_url` stays set.
    """
    page = _read_one(url, deadline, refresh)
    for _ in range(MAX_PAGES_PER_LIST - 1):
        if not page.main or not page.next_url:
            break
        try:
            longer = joined(page, _read_one(page.next_url, deadline, refresh))
        except PageError:
            break
        if not longer:  # it was the next article
            return replace(page, next_url=None)
        page = longer
    return page


def fetch_permitted(url: str, deadline: Deadline, refresh: bool = False) -> Capture:
    """Returns the page's bytes, unless it is hidden or blocked, before or after redirects."""
    bans = Bans()
    if bans.covers(url):
        raise Withheld
    fetched = fetch_page(url, deadline, refresh)
    if isinstance(fetched, Failed):
        raise NotFetched(fetched)
    if bans.covers(fetched.final_url):
        raise Withheld
    return fetched.capture


def _read_one(url: str, deadline: Deadline, refresh: bool) -> Page:
    page = extract_page(fetch_permitted(url, deadline, refresh), current_vocabulary(), deadline.remaining)
    if Bans().covers_list_of(page):
        raise Withheld
    return page
