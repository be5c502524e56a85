"""What the library's pages show."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from django.db.models import Case, Count, QuerySet, When

from extraction.archives.terms import Zone, credible_lists, item_term
from extraction.records import Item, Page, RankedList
from extraction.titles.parser import parse_query
from topk.library.copies import with_pages
from topk.library.fulltext import all_matches
from topk.library.models import StoredList
from topk.library.retrieval import ZONE_CREDIT, read_clues
from vocab.snapshot import current_vocabulary

FACETS = ("concept", "criterion", "place", "year")
COMPANION_SOURCES = 100  # the freshest pages that companions are counted on


@dataclass(frozen=True, slots=True)
class Mention:
    """One list's ranking of an item."""

    stored: StoredList
    position: int  # of the list on its page, from 1
    ranked: RankedList
    item: Item


def search_lists(text: str, filters: Mapping[str, object]) -> QuerySet[StoredList]:
    """Lists with every word of `text` or a synonym; those that have them all in the title come first."""
    lists = StoredList.objects.browsable().filter(**filters)
    vocabulary = current_vocabulary()
    clues = read_clues(text, parse_query(text, vocabulary), vocabulary) if text else []
    if not clues:
        return lists.order_by("-pk")
    in_title = Case(When(pk__in=all_matches([clue.terms(Zone.TITLE) for clue in clues]), then=0), default=1)
    return lists.filter(pk__in=all_matches([clue.terms(*ZONE_CREDIT) for clue in clues])).order_by(in_title, "-pk")


def facet_counts(lists: QuerySet[StoredList], facet: str) -> QuerySet:
    """(value, number of lists), the commonest first; years the latest first."""
    if facet == "year":
        return lists.exclude(year=None).values_list("year").annotate(count=Count("pk")).order_by("-year")
    return lists.exclude(**{facet: ""}).values_list(facet).annotate(count=Count("pk")).order_by("-count", facet)


def with_credible_lists(lists: Iterable[StoredList]) -> list[tuple[StoredList, Page]]:
    """Returns each row with its page, which holds only the lists that are fit to be shown."""
    return [(row, replace(page, main=None, others=tuple(credible_lists(page)))) for row, page in with_pages(lists)]


def lists_ranking(name: str) -> QuerySet[StoredList]:
    return StoredList.objects.browsable().filter(pk__in=all_matches([[item_term(name)]])).order_by("-fetched_at", "-pk")


def mentions_of(name: str, lists: Iterable[StoredList]) -> list[Mention]:
    term = item_term(name)
    mentions: dict[tuple[int, int, int], Mention] = {}
    for stored, page in with_credible_lists(lists):
        for position, ranked in enumerate(page.lists, 1):
            if item := next((item for item in ranked.items if item_term(item.name) == term), None):
                # A page often repeats its list as a summary table.
                mentions.setdefault((stored.pk, item.rank, len(ranked.items)), Mention(stored, position, ranked, item))
    return list(mentions.values())


def companions_of(name: str, limit: int) -> list[tuple[str, int]]:
    """The names that share the most lists with this one, and how many. Between equals, the nearer in rank."""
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
