"""The terms by which a page is found. They are made here, so that SQLite and PostgreSQL index the same ones."""

import hashlib
import re
from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from urllib.parse import urlsplit

from extraction import language
from extraction.records import Page, RankedList
from extraction.titles.places import place_key
from extraction.titles.words import fold, lemmas

CREDIBLE = 0.25  # the confidence that a further list needs, tables aside
KEYWORDS = 20
MAX_INDEXED_ITEMS = 5000  # of one page; PostgreSQL holds at most 1 MB of terms in a row
MAX_CONTENT_WORDS = 2000
MAX_CONTEXT_WORDS = 1000
MAX_WORD_LENGTH = 40
MAX_CELL_LENGTH = 40  # a longer cell is prose, and no query filters by it
HAS_MAIN_LIST = "m_list"  # the term of a page that is about its list, as against one that merely holds a table
SEARCHED = "m_searched"  # the term of a page that a search stored

_SPELLED_OUT = str.maketrans({"+": "plus", "#": "sharp"})
_UNINDEXED = language.words("library/unindexed")


class Zone(StrEnum):
    """A term's prefix says where on the page its word stands."""

    TITLE = "t_"
    CONTEXT = "c_"  # list headings, columns, description
    CONTENT = "v_"  # names, short cells and the commonest words
    ITEM = "i_"  # a whole name
    SITE = "s_"  # the host, and each domain above it


def credible_lists(page: Page) -> list[RankedList]:
    """Returns the lists that the library indexes and shows: the main one, tables, and others that are likely."""
    return [each for each in page.lists if each is page.main or each.layout == "table" or each.confidence >= CREDIBLE]


def search_words(text: str) -> list[str]:
    """Distinct lemmas, of letters and digits only, so that none means anything to a query language."""
    words = dict.fromkeys(lemma[:MAX_WORD_LENGTH].translate(_SPELLED_OUT) for lemma in lemmas(text))
    return [word for word in words if word not in _UNINDEXED]


def item_term(name: str) -> str:
    """One term for names that differ only in case, accents, spacing or punctuation ("C++" is not "C")."""
    folded = re.sub(r"[^\w+#]", "", fold(name).replace("&", "and").removeprefix("the ")) or name
    return _hashed(Zone.ITEM, folded)


def site_term(site: str) -> str:
    return _hashed(Zone.SITE, site.lower().strip(".").removeprefix("www."))


def page_terms(page: Page) -> str:
    titles = [page.title, page.heading, page.main.title if page.main else "", place_key(page.parse.location or "")]
    lists = credible_lists(page)
    context = [page.description]
    for ranked in lists:
        context += [ranked.title, *ranked.sections, ranked.name_column, *ranked.columns]
    context += [ranked.intro for ranked in lists]
    items = list(islice((item for ranked in lists for item in ranked.items), MAX_INDEXED_ITEMS))
    cells = (
        text
        for item in items
        for column, text in item.attributes.items()
        if column not in item.values and len(text) <= MAX_CELL_LENGTH
    )
    names = dict.fromkeys(item.name for item in items)
    labels = (urlsplit(page.url).hostname or "").rstrip(".").split(".")
    terms = [
        *_zone_terms(Zone.TITLE, titles, MAX_CONTEXT_WORDS),
        *_zone_terms(Zone.CONTEXT, context, MAX_CONTEXT_WORDS),
        *_zone_terms(Zone.CONTENT, [*islice(page.keywords, KEYWORDS), *names, *cells], MAX_CONTENT_WORDS),
        *map(item_term, names),
        *([HAS_MAIN_LIST] if page.main else []),
        *(site_term(".".join(labels[start:])) for start in range(len(labels))),
    ]
    return " ".join(terms)


def _hashed(zone: Zone, text: str) -> str:
    return zone + hashlib.blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()


def _zone_terms(zone: Zone, texts: Iterable[str], limit: int) -> list[str]:
    return [zone + word for word in search_words(" . ".join(dict.fromkeys(texts)))[:limit]]
