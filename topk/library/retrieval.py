"""The library's search engine: a bounded number of candidates from the index, then a ranking of just those."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from django.db.models import Count, Max
from django.utils import timezone

from extraction.archives.entries import Topic, topic_of
from extraction.archives.terms import Zone, search_words, site_term
from extraction.titles.criteria import meaning_of
from extraction.titles.parse import Parse
from extraction.titles.places import place_key
from extraction.titles.vocabulary import Vocabulary
from topk.library.fulltext import TermGroups, count_matches, newest_matches
from topk.library.models import StoredList

MAX_CLUES = 12
CANDIDATES_PER_PROBE = 60
ENOUGH_CANDIDATES = 120
COMMON = 1000  # matches are counted up to here; words beyond it are all equally common

ZONE_CREDIT = {Zone.TITLE: 1.0, Zone.CONTEXT: 0.6, Zone.CONTENT: 0.3}
SYNONYM_CREDIT = 0.85
CONCEPT_WEIGHT = 2.0
MINOR_WEIGHT = 0.4  # of a year or "best": the pages that answer often say neither
TOPIC_BONUS = 0.08  # for each of concept, criterion, place and year that the title shares with the query
OFF_TOPIC_COST = 0.01  # for each word of the title that the query lacks

ENDINGS = ("e", "ing", "er", "ment", "ly", "ely")
_ENDING = re.compile(f"(?:{'|'.join(ENDINGS)})$")
_phrase_words = lru_cache(maxsize=4096)(search_words)


@dataclass(frozen=True)
class Clue:
    """A word of the query, with what may stand for it. A synonym such as "high rise" counts only whole."""

    word: str
    synonyms: frozenset[str]
    weight: float
    vague: bool = False  # "best": it helps to rank, but half the library has it or one of its many synonyms

    def terms(self, *zones: Zone) -> list[str]:
        return [term for term in self.credits if term.startswith(zones)]

    def credit_on(self, page_terms: set[str]) -> float:
        return next((credit for credit, terms in self._best_first if terms <= page_terms), 0.0)

    @cached_property
    def _best_first(self) -> list[tuple[float, frozenset[str]]]:
        return sorted(
            ((credit, frozenset(term.split())) for term, credit in self.credits.items()), key=lambda pair: -pair[0]
        )

    @cached_property
    def credits(self) -> dict[str, float]:
        """Returns what each of its terms is worth on a page: {"t_film": 1.0, "t_movie": 0.85, ...}."""
        return {
            " ".join(zone + part for part in word.split()): credit * (1 if word == self.word else SYNONYM_CREDIT)
            for zone, credit in ZONE_CREDIT.items()
            for word in (self.word, *(() if zone is Zone.CONTENT else self.synonyms))
        }


def best_matches(text: str, query: Parse, vocabulary: Vocabulary, site: str | None, searched: bool) -> list[int]:
    """Returns the ids of the lists most likely to answer, best first. Between equals the fresher wins.

    It looks among harvested lists or among those that searches stored. Neither kind affects the other's ranking.
    """
    clues = _weighted_by_rarity([_with_word_forms(clue) for clue in read_clues(text, query, vocabulary)], searched)
    if not clues:
        return []
    topic = topic_of(query, vocabulary, timezone.now().date())
    candidates = set() if site else set(_on_topic(topic, searched))
    on_site = [[site_term(site)]] if site else []
    for matches in _probe([clue for clue in clues if not clue.vague] or clues, on_site, searched):
        candidates.update(matches)
        if len(candidates) >= ENOUGH_CANDIDATES:
            break
    rows = StoredList.objects.answerable().filter(pk__in=candidates)
    columns = rows.values_list("pk", "fetched_at", "content__terms", "concept", "criterion", "place", "year")
    scored = [
        (_score(clues, terms) + _topic_bonus(topic, Topic(concept, criterion, place, year)), fetched_at, pk)
        for pk, fetched_at, terms, concept, criterion, place, year in columns
    ]
    return [pk for *_, pk in sorted(scored, reverse=True)]


def read_clues(text: str, query: Parse, vocabulary: Vocabulary) -> list[Clue]:
    """Returns a clue for each word that says what is wanted: "top 10 tallest towers" gives "tower" and "tallest"."""
    concept, criterion, time, location = (
        search_words(slot or "") for slot in (query.concept, query.criterion, query.time, query.location)
    )
    meaning = meaning_of(query.criterion, vocabulary) if query.criterion else None
    words = search_words(text)
    clues = []
    for word in words:
        count = vocabulary.counts.get(word)
        if word not in concept and (word in ("top", "list", str(query.k)) or (count and count.number == query.k)):
            continue
        phrases = _synonyms(word, words, vocabulary)
        vague = bool(meaning and not meaning.measures and word in criterion)
        weight = CONCEPT_WEIGHT if word in concept else MINOR_WEIGHT if vague or word in time else 1.0
        if meaning and word == criterion[-1]:
            alike = [phrase for phrase, other in vocabulary.criteria.items() if other.weight == meaning.weight]
            phrases += [*(phrase for phrase in alike if " " not in phrase), *meaning.measures]
        if query.location and word in location:
            phrases.append(place_key(query.location))
        unsaid = (" ".join(part for part in _phrase_words(phrase) if part not in words) for phrase in phrases)
        clues.append(Clue(word, frozenset(filter(None, unsaid)), weight, vague))
    return sorted(clues, key=lambda clue: -clue.weight)[:MAX_CLUES]


def _synonyms(word: str, words: list[str], vocabulary: Vocabulary) -> list[str]:
    def is_said(phrase: str) -> bool:
        return word in phrase and word in (parts := phrase.split()) and set(parts) <= set(words)

    return [phrase for group in vocabulary.synonyms if any(map(is_said, group)) for phrase in group]


def _with_word_forms(clue: Clue) -> Clue:
    """Returns the clue with other forms of its word, so that "declutter" finds "decluttering"."""
    stem = _ENDING.sub("", clue.word)
    if len(stem) < 4 or not stem.isalpha() or clue.vague:
        return clue
    forms = {stem, f"{clue.word}ing", *(stem + ending for ending in ENDINGS)}
    return replace(clue, synonyms=clue.synonyms | forms - {clue.word})


def _weighted_by_rarity(clues: list[Clue], searched: bool) -> list[Clue]:
    """Returns the clues that occur in the library at all, the rarest and weightiest first."""

    def count(clue: Clue, *zones: Zone) -> int:
        return count_matches([clue.terms(*zones)], COMMON, searched)

    # Searched pages are capped and have an index. Counting a harvest would read it all, and its last id is near enough.
    size = StoredList.objects.filter(searched=searched).aggregate(size=Count("pk") if searched else Max("pk"))["size"]
    weighted = []
    for clue in clues if size else ():
        matches = size // 2 + 1 if clue.vague else count(clue, Zone.TITLE, Zone.CONTEXT) or count(clue, Zone.CONTENT)
        if matches:
            weighted.append(replace(clue, weight=clue.weight * math.log(2 + size / matches)))
    return sorted(weighted, key=lambda clue: -clue.weight)


def _on_topic(topic: Topic, searched: bool) -> Iterator[int]:
    """Yields the freshest lists with the query's concept, criterion and place.

    By words alone, the world's tallest buildings would be lost among thousands of cities' lists.
    """
    if not topic.concept:
        return
    lists = StoredList.objects.answerable().filter(concept=topic.concept, criterion=topic.criterion, searched=searched)
    for place in ("", "world") if topic.place in ("", "world") else (topic.place,):
        freshest = lists.filter(place=place).order_by("-fetched_at")
        yield from freshest.values_list("pk", flat=True)[: CANDIDATES_PER_PROBE // 2]


def _probe(clues: list[Clue], required: TermGroups, searched: bool) -> Iterator[list[int]]:
    """Yields matches from strict to loose: every clue, then without the least telling ones, then each on its own."""

    def matches(some: list[Clue], *zones: Zone) -> list[int]:
        return newest_matches([*(clue.terms(*zones) for clue in some), *required], CANDIDATES_PER_PROBE, searched)

    for count in range(len(clues), 1, -1):
        anywhere = matches(clues[:count], *ZONE_CREDIT)
        more_exist = len(anywhere) == CANDIDATES_PER_PROBE
        yield anywhere + (matches(clues[:count], Zone.TITLE) if more_exist else [])
    for zone in ZONE_CREDIT:
        for clue in clues:
            yield matches([clue], zone)


def _score(clues: list[Clue], terms: str) -> float:
    on_page = set(terms.split())
    credits = [clue.credit_on(on_page) for clue in clues]
    matched = sum(clue.weight * credit for clue, credit in zip(clues, credits, strict=True))
    off_topic = terms.count(Zone.TITLE) - sum(credit > ZONE_CREDIT[Zone.CONTEXT] for credit in credits)
    return matched / sum(clue.weight for clue in clues) - OFF_TOPIC_COST * min(off_topic, 10)


def _topic_bonus(asked: Topic, found: Topic) -> float:
    same_concept = bool(asked.concept) and asked.concept == found.concept
    same_criterion = bool(asked.criterion) and asked.criterion == found.criterion
    same_place = (asked.place or "world") == (found.place or "world")
    same_year = asked.year is not None and asked.year == found.year
    return TOPIC_BONUS * (same_concept + same_criterion + same_place + same_year)
