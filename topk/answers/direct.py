"""The sentence that answers a question about one fact."""

import re
from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal

from extraction.records import Item
from extraction.values import header_unit
from topk.judging import Judgement
from topk.questions import Plan, Shape
from topk.sources import Versus


@dataclass(frozen=True, slots=True)
class Direct:
    text: str
    name: str | None = None
    rank: int | None = None
    count: int | None = None


def direct_answer(plan: Plan, judgement: Judgement, versus: Versus | None = None) -> Direct | None:
    """“K2 is the 2nd highest, at 8,611 m.” None if a list was asked for."""
    fact = judgement.fact
    if fact is None:
        return None
    if fact.count is not None:
        return Direct(_count_sentence(judgement, fact.count), count=fact.count)
    first, *others = fact.rows
    is_tie = all(row.rank == first.rank for row in others)
    if versus and sum(versus.leads) > 1:  # one editor's order says little where others rank both too
        text = _tally_sentence(versus)
    elif plan.window.shape is Shape.NTH and first.rank <= plan.window.nth and is_tie:
        text = _place_sentence(plan, judgement, fact.rows)
    elif others:
        text = (
            f"{_placed(first, judgement)} {'ties with' if is_tie else 'ranks above'} {_placed(others[0], judgement)}."
        )
    else:
        place = "last" if plan.window.shape is Shape.LAST else ordinal(first.rank)
        text = f"{first.name} is {place} of the {len(judgement.items):,} listed{_at(first, judgement)}."
    return Direct(text, first.name, first.rank)


def _tally_sentence(versus: Versus) -> str:
    (most, leader), (fewest, other) = sorted(zip(versus.leads, versus.names, strict=True), reverse=True)
    if most == fewest:
        return f"{versus.names[0]} and {versus.names[1]} each lead in {most} of {2 * most} independent lists."
    return f"{leader} ranks above {other} in {most} of {most + fewest} independent lists."


def _count_sentence(judgement: Judgement, count: int) -> str:
    listed = len(judgement.extracted.items)
    if count == listed:
        return f"The source lists {count:,}."
    return f"{count:,} of the {listed:,} listed: {judgement.derivation.rpartition('filtered to ')[2]}."


def _place_sentence(plan: Plan, judgement: Judgement, rows: tuple[Item, ...]) -> str:
    first, criterion = rows[0], plan.order.criterion.lower()
    if len(rows) > 1:
        names = ", ".join(row.name for row in rows[:-1])
        return f"{names} and {rows[-1].name} tie for {ordinal(first.rank)}{_at(first, judgement)}."
    if not criterion or plan.order.measure or plan.order.verb or criterion in ("top", "most", "least", "fewest"):
        return f"{first.name} is {ordinal(first.rank)}{_at(first, judgement)}."
    place = "" if first.rank == 1 else f"{ordinal(first.rank)} "
    by_taste = "" if judgement.measure else " on this list"
    return f"{first.name} is the {place}{criterion}{by_taste}{_at(first, judgement)}."


def _placed(item: Item, judgement: Judgement) -> str:
    return f"{item.name} ({', '.join(filter(None, (ordinal(item.rank), _figure(item, judgement))))})"


def _at(item: Item, judgement: Judgement) -> str:
    figure = _figure(item, judgement)
    return f" ({figure})" if ": " in figure else figure and f", at {figure}"


def _figure(item: Item, judgement: Judgement) -> str:
    """The row's ranked figure: "8,611 m", or "Population: 132M" where it has no unit of its own."""
    measure = judgement.measure or ""
    figure, value = item.attributes.get(measure), item.values.get(measure)
    if not figure or not value:
        return ""
    if header_unit(measure)[1] != 1:
        return f"{measure}: {figure}"
    if value.dimension in ("", "date"):
        return f"{measure.partition(' (')[0]}: {figure}"
    return f"{figure} {value.unit}" if re.fullmatch(r"[\d.,]+", figure) else figure
