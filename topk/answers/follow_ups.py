"""Questions to go on with, which the table that is shown is known to answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from extraction.records import Item
from extraction.titles.places import place_key, place_kind
from extraction.values import is_blank
from topk.answers.arranging import is_figures
from topk.answers.filters import Where
from topk.answers.refining import columns_of, ends_of, refined
from topk.judging import Judgement, figure_columns
from topk.public.options import Selection
from topk.questions import MAX_K

_OF_EACH_KIND = 2
_LONGEST_WORDS = 36  # characters from the page, beyond which a question no longer reads at a glance
_FEWEST_ROWS = 2


@dataclass(frozen=True, slots=True)
class FollowUp:
    text: str
    where: str = ""
    by: str = ""


def follow_ups(shown: Judgement, k: int | None) -> list[FollowUp]:
    """Returns a few filters and rankings that the judge accepts: "Which are in China?" with `where=Country=China`."""
    if shown.refusal or len(shown.items) > MAX_K:
        return []
    offers = (*islice(_filters(shown), _OF_EACH_KIND), *islice(_rankings(shown), _OF_EACH_KIND))
    return [
        offer
        for offer in offers
        if not refined(shown, Selection.checked(where=[offer.where] if offer.where else [], by=offer.by), k).refusal
    ]


def repeated_values(items: Sequence[Item], column: str) -> Counter[str]:
    """Returns the cells of a column that sorts its rows into groups, with their counts. Empty for any other column."""
    counts = Counter(text for item in items if not is_blank(text := item.attributes.get(column, "")))
    has_groups = _FEWEST_ROWS <= max(counts.values(), default=0) < len(items)
    return counts if has_groups and not is_figures(items, column) else Counter()


def _filters(shown: Judgement) -> Iterator[FollowUp]:
    commonest = [
        Where(column, "=", value)
        for column in columns_of(shown)
        for value, _ in repeated_values(shown.items, column).most_common(1)
    ]
    for where in commonest:
        if place_kind(place_key(where.value)):
            yield FollowUp(f"Which are in {where.value}?", where=str(where))
        elif len(str(where)) <= _LONGEST_WORDS:
            yield FollowUp(f"Which have “{where.value}” as their {where.column}?", where=str(where))


def _rankings(shown: Judgement) -> Iterator[FollowUp]:
    for column in figure_columns(shown.items):
        header = column.header
        if header == shown.measure or column.order or column.filled < 1 or len(header) > _LONGEST_WORDS:
            continue
        if column.currencies and not shown.measure:  # among picks, money is what they cost
            yield FollowUp(f"Which have the lowest {header}?", by=header)
        else:
            yield FollowUp(f"Which have the {ends_of(column.dimension)[0]} {header}?", by=f"-{header}")
