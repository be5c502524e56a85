"""A list's rows as the query wants them: filtered, and sorted by the measure that it asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from extraction.records import Item
from extraction.titles.places import place_key
from topk.answers.columns import Column, Direction, ordering_column
from topk.answers.filtering import Filter, filters_for
from topk.answers.listing import Listing
from topk.answers.measures import asked_column, direction_for, is_criterions_measure, is_titled_measure

_THRESHOLD = re.compile(r"\b(?:(?:larger|taller|longer|higher|more) than|above|over|at least) \d[\d,.]* ?[^\s|]*", re.I)
_RECORDS = re.compile(r"\brecords?(?:$| [-–|(]| in\b| progression)", re.I)  # but not "record labels"
_ROUND_SIZES = (10, 15, 20, 25, 30, 40, 50, 100, 200, 250, 500, 1000)


@dataclass(frozen=True, slots=True)
class Derivation:
    items: tuple[Item, ...]
    measure: Column | None  # what the rows are ranked by
    is_asked_measure: bool  # the query's criterion or "by X" names that column
    filters: tuple[Filter, ...] = ()
    resorted: bool = False
    among: str = ""  # the cut-off ranking that was re-sorted: "the 100 tallest"
    unranked: int = 0  # rows left out for having no value to sort by
    refusal: str | None = None

    def filtered_by(self, slot: str) -> Filter | None:
        return next((applied for applied in self.filters if applied.slot == slot), None)

    def describe(self, criterion: str | None) -> str:
        steps = [f"sorted by {self.measure.header}"] if self.resorted and self.measure else []
        if self.filters:
            steps.append("filtered to " + " and ".join(dict.fromkeys(applied.label for applied in self.filters)))
        if self.among:
            steps.append(f"{(criterion or 'top').lower()} among {self.among}")
        if self.unranked:
            steps.append(f"leaving out {self.unranked} with no figure")
        return ", ".join(steps)


def derive(listing: Listing) -> Derivation:
    intent, items = listing.intent, listing.ranked.items
    filters = tuple(filters_for(listing))
    rows = [row for row in _rows_but_the_whole(listing) if all(row in applied.rows for applied in filters)]
    own = ordering_column(listing.columns)
    asked = asked_column(listing)
    as_given = Derivation(_ranked(items, rows) if len(rows) < len(items) else items, own, False, filters)
    if not rows:
        return replace(as_given, items=items, refusal="none of its rows fits the whole query")
    if filters and 2 * len(rows) < (intent.parse.k or 0) and (cut_off := _cut_off(listing, own)):
        return replace(as_given, refusal=f"it holds only {cut_off}, of which too few fit the query")
    if asked is None:
        return as_given

    direction = direction_for(asked, intent)
    if asked.order == direction and (listing.ranked.numbered or _in_order(asked, direction)):
        return replace(as_given, measure=asked, is_asked_measure=True)
    of_asked_year = asked.year and intent.years and intent.years[0] <= asked.year <= intent.years[1]
    if (_page_ranks_as_asked(listing) and not of_asked_year) or not (listing.is_table or intent.ranked_by):
        return as_given
    cut_off = _cut_off(listing, own)
    if cut_off and _is_other_end(listing, asked, direction):
        return replace(as_given, refusal=f"it holds only {cut_off}, so not the {intent.parse.criterion}")
    if listing.meaning and listing.meaning.key == "most" and not is_titled_measure(listing, asked):
        return replace(as_given, refusal=f"a record list for {listing.ranked_by or 'something else'}")
    resorted = _sorted(items, rows, asked, direction)
    if not resorted:
        return replace(as_given, refusal=f"those rows have no {asked.header}")
    among = "" if is_titled_measure(listing, asked) else cut_off
    return Derivation(resorted, asked, True, filters, resorted=True, among=among, unranked=len(rows) - len(resorted))


def _rows_but_the_whole(listing: Listing) -> list[int]:
    """A table of Argentina's provinces may sum up in a row named Argentina."""
    items, location = listing.ranked.items, listing.offered.location
    whole = place_key(location) if location and listing.is_table and not listing.ranked.numbered else None
    ends = (0, len(items) - 1)
    return [row for row, item in enumerate(items) if not (row in ends and place_key(item.name) == whole)]


def _in_order(column: Column, direction: Direction) -> bool:
    values = [value for value in column.magnitudes if value is not None]
    return values == sorted(values, reverse=direction == "desc")


def _page_ranks_as_asked(listing: Listing) -> bool:
    """It numbers its rows under the very criterion, so its order stands even where the figures disagree."""
    intent = listing.intent
    same_criterion = intent.meaning and listing.meaning and intent.meaning.weight == listing.meaning.weight
    return bool(same_criterion and listing.ranked.numbered and not intent.ranked_by and not listing.ranked_by)


def _cut_off(listing: Listing, own: Column | None) -> str:
    """Words for a ranking that stops short of all there is; "" for a complete table."""
    size, offered = len(listing.ranked.items), listing.offered
    if offered.criterion and offered.criterion.casefold() != "top":
        return f"the {size} {offered.criterion.lower()}" + (f" by {listing.ranked_by}" if listing.ranked_by else "")
    if threshold := _THRESHOLD.search(" | ".join(listing.titles)):
        return f"the {size} {threshold[0].lower()}"
    if offered.k or offered.criterion or (own and listing.ranked.numbered and size in _ROUND_SIZES):
        return f"the top {size}" + (f" by {own.header}" if own else "")
    return f"these {size} records" if _RECORDS.search(listing.page.title) else ""


def _is_other_end(listing: Listing, asked: Column, direction: Direction) -> bool:
    if asked.order:
        return asked.order != direction
    offered = listing.meaning
    if not offered or not listing.intent.meaning:
        holds_the_greatest = _THRESHOLD.search(" | ".join(listing.titles)) or (
            _RECORDS.search(listing.page.title) and asked.dimension != "time"
        )
        return direction == "asc" and asked.dimension != "date" and bool(holds_the_greatest)
    same_measure = is_titled_measure(listing, asked) or is_criterions_measure(listing, asked)
    return same_measure and offered.direction != listing.intent.meaning.direction


def _sorted(items: Sequence[Item], rows: list[int], column: Column, direction: Direction) -> tuple[Item, ...]:
    """Rows without a value cannot be ranked and are left out. Equal values share a rank."""
    sign = -1 if direction == "desc" else 1
    keyed = sorted((sign * value, row) for row in rows if (value := column.magnitudes[row]) is not None)
    rank_of: dict[float, int] = {}
    return tuple(replace(items[row], rank=rank_of.setdefault(key, rank)) for rank, (key, row) in enumerate(keyed, 1))


def _ranked(items: Sequence[Item], rows: list[int]) -> tuple[Item, ...]:
    rank_of: dict[int, int] = {}
    return tuple(
        replace(items[row], rank=rank_of.setdefault(items[row].rank, rank)) for rank, row in enumerate(rows, 1)
    )
