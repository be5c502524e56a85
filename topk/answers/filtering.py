"""A table narrowed to the rows that a query asks for: one city, one year, one kind."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from extraction.records import Item
from extraction.titles.places import known_place, place_key, within
from extraction.titles.times import years
from extraction.titles.words import fold
from topk.answers.intent import Intent, Term
from topk.answers.listing import Listing
from topk.answers.scope import names_the_place
from topk.answers.wording import RELATED, Word, synonyms_of

_LONGEST_LABEL = 60  # a longer cell is a remark, which may mention anything
_PLACED_SHARE = 0.8  # with more names unknown than this allows, a filter would silently drop rows
_PLACE_SEPARATOR = re.compile(r"\s*(?:[,;/()\[\]]| [-–] )\s*")
_COORDINATES = re.compile(r"\s*\d[\d.]*°.*")
_DIVISION = re.compile(
    r"^(?:county|province|state|canton|region) of | (?:county|province|state|canton|region|district)$", re.I
)
_WHEN_HEADER = re.compile(r"\b(?:year|released?|season|date)\b", re.IGNORECASE)
_REMARKS_HEADER = re.compile(r"\b(?:notes?|remarks?|comments?|description|ref\w*|sources?)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Filter:
    slot: str  # "place", "time", "kind" or "exclusion"
    label: str
    rows: frozenset[int]
    terms: tuple[Term, ...] = ()  # the query's words that it accounts for


def filters_for(listing: Listing) -> list[Filter]:
    if not listing.is_table:
        return []
    return [*filter(None, (_by_place(listing), _by_year(listing), _by_exclusion(listing))), *_by_kind(listing)]


def _by_place(listing: Listing) -> Filter | None:
    intent = listing.intent
    asked, location = intent.place, intent.parse.location or ""
    if not asked or names_the_place(listing):
        return None
    covered = place_key(listing.offered.location) if listing.offered.location else None
    if covered and known_place(asked) and known_place(covered) and not within(asked, covered):
        return None  # London, Ontario is not in a table about England
    if found := _rows_in(listing.ranked.items, location):
        cell, rows = found
        return Filter("place", cell if cell.casefold() == location.casefold() else location, rows)
    return None


def _rows_in(items: Sequence[Item], location: str) -> tuple[str, frozenset[int]] | None:
    wanted = {place_key(name) for name in (location, _DIVISION.sub("", location), *location.split(" and "))}

    def is_there(cell: str) -> bool:
        parts = _PLACE_SEPARATOR.split(cell)
        return any({place_key(part), place_key(_DIVISION.sub("", part))} & wanted for part in parts if part)

    def lies_within(cell: str) -> bool:
        return any(within(place_key(cell), place) for place in wanted)

    return _best_column(items, is_there) or _best_column(items, lies_within) or _places_within(items, location)


def _places_within(items: Sequence[Item], location: str) -> tuple[str, frozenset[int]] | None:
    """The rows are themselves places: the countries in Europe, from a table of the world's."""
    whole, keys = place_key(location), [place_key(item.name) for item in items]
    rows = frozenset(row for row, key in enumerate(keys) if key != whole and known_place(key) and within(key, whole))
    placed = sum(map(known_place, keys))
    return (location, rows) if len(rows) > 1 and placed >= _PLACED_SHARE * len(items) else None


def _by_exclusion(listing: Listing) -> Filter | None:
    intent, items = listing.intent, listing.ranked.items
    if not intent.exclusion or not (found := _rows_in(items, intent.exclusion)):
        return None
    excluded = intent.wording(intent.exclusion)
    terms = tuple(term for term in intent.terms if excluded.says(term.word))
    return Filter("exclusion", f"all but {intent.exclusion}", frozenset(range(len(items))) - found[1], terms)


def _by_year(listing: Listing) -> Filter | None:
    asked = listing.intent.years
    if not asked or any(column.year for column in listing.columns):
        return None
    titled = years(listing.offered.time, listing.intent.today)
    if titled and not (titled[0] <= asked[0] and asked[1] <= titled[1] and titled != asked):
        return None
    for column in listing.columns:
        # One year beside "Completed" may mean "as of then"; a span of years, or "completed in", picks rows.
        picks_rows = asked[0] < asked[1] or listing.intent.whole.share_of(listing.intent.wording(column.header).content)
        if column.dimension == "date" and (picks_rows or _WHEN_HEADER.search(column.header)):
            dated = enumerate(column.magnitudes)
            rows = frozenset(row for row, when in dated if when and asked[0] <= int(when) <= asked[1])
            return Filter("time", listing.intent.parse.time or "", rows) if rows else None
    return None


def _by_kind(listing: Listing) -> Iterator[Filter]:
    intent = listing.intent
    for term in intent.terms:
        if term.light or term.role == "measure" or listing.title_wording.says(term.word):
            continue
        if intent.wording(intent.exclusion, *listing.ranked.columns).says(term.word) > RELATED:
            continue
        beginnings = {form[:3] for form in (term.word.stem, *synonyms_of(term.word, intent.vocabulary))}
        found = _best_column(listing.ranked.items, partial(_says, intent, term.word, beginnings))
        if found and len(found[1]) > 1:
            yield Filter("kind", found[0], found[1], (term,))


def _says(intent: Intent, word: Word, beginnings: set[str], cell: str) -> bool:
    folded = fold(cell)
    if not any(beginning in folded for beginning in beginnings):  # the cheap test first
        return False
    return intent.wording(cell).says(word) > RELATED or folded + "en" == word.lemma  # Wood, for "wooden"


def _best_column(items: Sequence[Item], test: Callable[[str], bool]) -> tuple[str, frozenset[int]] | None:
    """The shortest matching cell and the matching rows, from the column of labels in which most rows match."""
    best: tuple[str, frozenset[int]] | None = None
    for header in dict.fromkeys(header for item in items for header in item.attributes):
        if _REMARKS_HEADER.search(header):
            continue
        cells = [
            "" if header in item.values else _COORDINATES.sub("", item.attributes.get(header, "")) for item in items
        ]
        matching = {cell for cell in set(cells) if 0 < len(cell) <= _LONGEST_LABEL and test(cell)}
        rows = frozenset(row for row, cell in enumerate(cells) if cell in matching)
        if rows and (best is None or len(rows) > len(best[1])):
            best = min(sorted(matching), key=len), rows
    return best
