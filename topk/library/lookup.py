"""What the rest of the site asks of the library."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from django.conf import settings
from django.db.models import Q

from extraction.archives.reading import Capture
from extraction.archives.terms import HAS_MAIN_LIST, MAX_WORD_LENGTH, Zone, item_term, search_words
from extraction.records import Link, Page
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, split_words
from topk.library.copies import StoredCopy, copies_at, with_pages
from topk.library.fulltext import TermGroups, newest_matches
from topk.library.models import StoredList, url_key
from topk.library.retrieval import MAX_CLUES, best_matches

COPIES_PER_PAGE = 5
SUGGESTION_CANDIDATES = 500
NAMES_COMPARED = 15
LISTS_PER_NAME = 100
MIN_SHARED_NAMES = 2

_OWN_PAGE = re.compile(r"/library/lists/(\d+)/")
_COUNT_OR_STUB = re.compile(r"top\d*|\d{1,3}|.")


def find(
    text: str, query: Parse, vocabulary: Vocabulary, limit: int, site: str | None = None, *, searched: bool = False
) -> list[tuple[StoredCopy, ...]]:
    """Returns the `limit` harvested pages that best match a query, or with `searched` those that searches stored.

    A page comes as its latest copy, followed by the earlier copies that match best.
    """
    ids = best_matches(text, query, vocabulary, site, searched)
    keys = dict(StoredList.objects.filter(pk__in=ids).values_list("pk", "url_key"))
    by_address: dict[str, list[int]] = {}
    for pk in filter(keys.__contains__, ids):
        by_address.setdefault(keys[pk], []).append(pk)
    return copies_at({key: ids[:COPIES_PER_PAGE] for key, ids in islice(by_address.items(), limit)}, searched)


def suggest_titles(prefix: str, limit: int) -> list[str]:
    """Returns titles with all the words typed so far, counts aside: "top 5 tallest b" finds "10 Tallest Bridges"."""
    words = [word for word in search_words(prefix) if not _COUNT_OR_STUB.fullmatch(word)][-MAX_CLUES:]
    groups = [[Zone.TITLE + word] for word in words]
    if words and words[-1:] == lemmas(prefix)[-1:] and prefix[-1].isalnum():
        as_typed = split_words(prefix)[-1][:MAX_WORD_LENGTH]  # "lives" may become "livestock"
        groups[-1] = [f"{Zone.TITLE}{words[-1]}*", f"{Zone.TITLE}{as_typed}*"]
    if not groups:
        return []
    groups.append([HAS_MAIN_LIST])  # any other title, asked as a query, has no result
    lists = StoredList.objects.browsable().filter(pk__in=_newest_on_show(groups, SUGGESTION_CANDIDATES))
    titles = set(lists.values_list("title", flat=True))
    phrase = prefix.strip().casefold()
    return sorted(titles, key=lambda title: (phrase not in title.casefold(), len(title), title))[:limit]


def related_lists(names: Iterable[str], exclude_url: str, limit: int) -> list[Link]:
    """Returns links to the library's pages for the lists that share the most of these names."""
    terms = list(dict.fromkeys(map(item_term, names)))[:NAMES_COMPARED]
    shared = Counter(pk for term in terms for pk in _newest_on_show([[term]], LISTS_PER_NAME))
    lists = StoredList.objects.browsable().filter(pk__in=[pk for pk in shared if shared[pk] >= MIN_SHARED_NAMES])
    titles = dict(lists.exclude(_at(exclude_url)).values_list("pk", "title"))
    closest = sorted(titles, key=lambda pk: (shared[pk], pk), reverse=True)[:limit]
    return [Link(titles[pk], StoredList(pk=pk).get_absolute_url()) for pk in closest]


def saved_page(url: str, fetched_at: datetime.datetime) -> Capture | None:
    """Returns the HTML of a harvested copy, given the address and the time that `find` gave for it."""
    stored = StoredList.objects.answerable().filter(_at(url), searched=False, fetched_at=fetched_at).first()
    saved = stored.saved_page() if stored else None
    return replace(saved, url="") if saved and _OWN_PAGE.fullmatch(url) else saved


def dated_copies(url: str) -> list[tuple[datetime.datetime, Page]]:
    """Returns the copies of a page that are on show, oldest first, each with the time at which it was fetched."""
    lists = StoredList.objects.browsable().filter(_at(url)).order_by("fetched_at", "pk")
    return [(stored.fetched_at, page) for stored, page in with_pages(lists)]


def _at(url: str) -> Q:
    """Returns the filter for the copies of a page. A file's page goes by the address of a list's page here."""
    if own_page := _OWN_PAGE.fullmatch(url):
        return Q(url_key__in=StoredList.objects.filter(pk=own_page[1]).values("url_key"))
    return Q(url_key=url_key(url))


def _newest_on_show(groups: TermGroups, limit: int) -> list[int]:
    return newest_matches(groups, limit, searched=None if settings.TOPK.show_searched_lists else False)
