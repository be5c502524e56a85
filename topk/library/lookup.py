"""What the rest of the site asks of the library."""

import re
from collections import Counter
from collections.abc import Iterable

from extraction.archives.reading import Capture
from extraction.archives.stored_form import unpack_page
from extraction.archives.terms import HAS_MAIN_LIST, MAX_WORD_LENGTH, Zone, item_term, search_words
from extraction.records import Link
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, split_words
from topk.library.fulltext import newest_matches
from topk.library.models import StoredList, url_key
from topk.library.retrieval import MAX_CLUES, best_matches
from topk.search.results import Hit

SUGGESTION_CANDIDATES = 500
NAMES_COMPARED = 15
LISTS_PER_NAME = 100
MIN_SHARED_NAMES = 2

_COUNT_OR_STUB = re.compile(r"top\d*|\d{1,3}|.")


def find(text: str, query: Parse, vocabulary: Vocabulary, limit: int, site: str | None = None) -> list[Hit]:
    """The stored pages that best match a query, each with all its lists."""
    ids = best_matches(text, query, vocabulary, limit, site)
    rows = StoredList.objects.filter(pk__in=ids).values_list("pk", "title", "fetched_at", "content__document")
    hits = {}
    for pk, title, fetched_at, document in rows:
        page = unpack_page(document)
        hits[pk] = Hit(page.url, title, page.description, ("library",), stored=page, stored_at=fetched_at)
    return [hits[pk] for pk in ids if pk in hits]


def suggest_titles(prefix: str, limit: int) -> list[str]:
    """Titles with all the words typed so far, the last of which may be unfinished. Any count will do."""
    words = [word for word in search_words(prefix) if not _COUNT_OR_STUB.fullmatch(word)][-MAX_CLUES:]
    groups = [[Zone.TITLE + word] for word in words]
    if words and words[-1:] == lemmas(prefix)[-1:] and prefix[-1].isalnum():
        as_typed = split_words(prefix)[-1][:MAX_WORD_LENGTH]  # "lives" may become "livestock"
        groups[-1] = [f"{Zone.TITLE}{words[-1]}*", f"{Zone.TITLE}{as_typed}*"]
    if not groups:
        return []
    groups.append([HAS_MAIN_LIST])  # any other title, asked as a query, has no result
    lists = StoredList.objects.browsable().filter(pk__in=newest_matches(groups, SUGGESTION_CANDIDATES))
    titles = set(lists.values_list("title", flat=True))
    phrase = prefix.strip().casefold()
    return sorted(titles, key=lambda title: (phrase not in title.casefold(), len(title), title))[:limit]


def related_lists(names: Iterable[str], exclude_url: str, limit: int) -> list[Link]:
    """Links to the library's pages for the lists that share the most of these names."""
    terms = list(dict.fromkeys(map(item_term, names)))[:NAMES_COMPARED]
    shared = Counter(pk for term in terms for pk in newest_matches([[term]], LISTS_PER_NAME))
    lists = StoredList.objects.browsable().filter(pk__in=[pk for pk in shared if shared[pk] >= MIN_SHARED_NAMES])
    titles = dict(lists.exclude(url_key=url_key(exclude_url)).values_list("pk", "title"))
    closest = sorted(titles, key=lambda pk: (shared[pk], pk), reverse=True)[:limit]
    return [Link(titles[pk], StoredList(pk=pk).get_absolute_url()) for pk in closest]


def saved_page(url: str) -> Capture | None:
    stored = StoredList.objects.answerable().filter(url_key=url_key(url)).select_related("content").first()
    return stored.saved_page() if stored else None
