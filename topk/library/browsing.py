"""What the library's pages show."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from django.db.models import Case, Count, Q, QuerySet, When

from extraction.archives.terms import Zone, credible_lists, item_term, search_words
from extraction.records import Item, Page, RankedList
from extraction.titles.parser import parse_query
from extraction.titles.words import split_words
from topk.fetching.urls import ascii_site
from topk.library.copies import with_pages
from topk.library.fulltext import all_matches
from topk.library.models import StoredList
from topk.library.moderation import lists_on
from topk.library.retrieval import MAX_CLUES, ZONE_CREDIT, Clue, read_clues
from vocab.snapshot import current_vocabulary

FACETS = ("concept", "criterion", "place", "year")
COMPANION_SOURCES = 100  # the freshest pages that companions are counted on

_SITE = re.compile(r"(?<!\S)(?:site:)?(?:https?://)?([\w-]+(?:\.[\w-]+)+)\S*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
    """One list's ranking of an item."""

    stored: StoredList
    position: int  # of the list on its page, from 1
    row: int  # of the item among all rows of the page's lists, from 0
    ranked: RankedList
    item: Item


def search_lists(text: str, filters: Mapping[str, object]) -> QuerySet[StoredList]:
    """Returns the lists with every word of `text`, a synonym of it, or a site of that name.

    Those with the very words in the title come first, then those with synonyms there, then in headings, then in rows.
    """
    lists = StoredList.objects.browsable().filter(**filters)
    if (typed := _SITE.search(text)) and (on_site := lists & lists_on(ascii_site(f"//{typed[1]}"))).exists():
        lists, text = on_site, text.replace(typed[0], "")  # with no such site it is a name, such as Node.js
    if not text.strip():
        return lists.order_by("-pk")
    vocabulary = current_vocabulary()
    query = parse_query(text, vocabulary)
    clues = read_clues(text, query, vocabulary)
    if not clues and query.k:  # "top 10"
        return lists.filter(size=query.k).order_by("-pk")
    clues = clues or [Clue(word, frozenset(), 1) for word in search_words(text)[:MAX_CLUES]]
    if not clues:
        return lists.none()

    whole_name = _on_site_named("".join(split_words(text)))  # "Rolling Stone" is rollingstone.com

    def found(terms: Callable[[Clue], list[str]]) -> Q:
        each = (Q(pk__in=all_matches([terms(clue)])) | _on_site_named(clue.word) for clue in clues)
        return Q(*each) | whole_name

    exact = found(lambda clue: [Zone.TITLE + clue.word])
    tiers = [
        exact & Q(concept__endswith=min(clues, key=lambda clue: -clue.weight).word),
        exact,
        found(lambda clue: clue.terms(Zone.TITLE)),
        found(lambda clue: clue.terms(Zone.TITLE, Zone.CONTEXT)),
    ]
    closeness = Case(*(When(tier, then=place) for place, tier in enumerate(tiers)), default=len(tiers))
    return lists.filter(found(lambda clue: clue.terms(*ZONE_CREDIT))).order_by(closeness, "-pk")


def _on_site_named(name: str) -> Q:
    """Returns the filter for sites with that label: "wikipedia" is en.wikipedia.org."""
    return Q(site__startswith=f"{name}.") | Q(site__contains=f".{name}.")


def facet_counts(lists: QuerySet[StoredList], facet: str) -> QuerySet:
    """Returns (value, number of lists), the commonest first; years the latest first."""
    if facet == "year":
        return lists.exclude(year=None).values_list("year").annotate(count=Count("pk")).order_by("-year")
    return lists.exclude(**{facet: ""}).values_list(facet).annotate(count=Count("pk")).order_by("-count", facet)


def with_credible_lists(lists: Iterable[StoredList]) -> list[tuple[StoredList, Page]]:
    """Returns each row with its page, which holds only the lists that are fit to be shown."""
    return [(row, replace(page, main=None, others=tuple(credible_lists(page)))) for row, page in with_pages(lists)]


def rows_of(lists: Sequence[RankedList]) -> list[tuple[int, Item]]:
    """Returns the items of all a page's lists, each with its list's position, from 1."""
    return [(position, item) for position, ranked in enumerate(lists, 1) for item in ranked.items]


def lists_ranking(name: str) -> QuerySet[StoredList]:
    return StoredList.objects.browsable().filter(pk__in=all_matches([[item_term(name)]])).order_by("-fetched_at", "-pk")


def mentions_of(name: str, lists: Iterable[StoredList]) -> list[Mention]:
    term = item_term(name)
    mentions: dict[tuple[int, int, int], Mention] = {}
    for stored, page in with_credible_lists(lists):
        found_in = set()
        for row, (position, item) in enumerate(rows_of(page.lists)):
            if position not in found_in and item_term(item.name) == term:
                found_in.add(position)
                ranked = page.lists[position - 1]
                same = (stored.pk, item.rank, len(ranked.items))  # a page often repeats its list as a summary table
                mentions.setdefault(same, Mention(stored, position, row, ranked, item))
    return list(mentions.values())


def companions_of(name: str, limit: int) -> list[tuple[str, int]]:
    """Returns the names that share the most lists with this one, and how many. Between equals, the nearer in rank."""
    shared: Counter[str] = Counter()
    distance: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for mention in mentions_of(name, lists_ranking(name)[:COMPANION_SOURCES]):
        for term, item in {item_term(item.name): item for item in mention.ranked.items}.items():
            shared[term] += 1
            distance[term] += abs(item.rank - mention.item.rank)
            spelling.setdefault(term, item.name)
    del shared[item_term(name)]
    closest = sorted(shared, key=lambda term: (-shared[term], distance[term]))
    return [(spelling[term], shared[term]) for term in closest[:limit]]
