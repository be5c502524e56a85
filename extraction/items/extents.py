"""Which lines and pictures belong to each entry. An item is a card, or a run of siblings from one name to the next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from extraction.items.verdicts import is_aspect
from extraction.markup import Element, Line, Outline, regions

_LOWEST_HEADING = 6


class Extent(NamedTuple):
    card: Element  # the largest element that holds this entry and no other
    lines: list[Line]  # all but the entry's own
    pictures: list[Element]


def extents_of(outline: Outline, heads: Sequence[Line]) -> list[Extent]:
    cards = outline.cards_of(heads)
    spans = [
        (head.index, head.index + 1) if card is None else outline.extents[card.element]
        for head, card in zip(heads, cards, strict=True)
    ]
    # Cards that hold the whole item leave out what stands between them, such as advertisements.
    whole = 2 * sum(stop - start > 2 for start, stop in spans) > len(spans)
    extents = []
    for place, (head, card, (start, stop)) in enumerate(zip(heads, cards, spans, strict=True)):
        limit = spans[place + 1][0] if place + 1 < len(spans) else _end_of_last(outline, head, spans)
        if (not (whole and stop - start > 2) and head.opens is None) or _stands_alone(head):
            stop = _run_end(outline, head, stop, limit)
        lines = [line for line in outline.lines[start:stop] if line is not head]
        element = (card or head.block).element
        own = list(element.iter("img")) if card else []
        after = outline.lines[stop].pictures if stop < len(outline.lines) else len(outline.pictures)
        extents.append(Extent(element, lines, own or outline.pictures[head.pictures : after]))
    return _with_pictures_above(outline, heads, extents)


def _stands_alone(head: Line) -> bool:
    """A list item that is the only one of its list, as where each entry has its own ol and prose follows."""
    return bool(head.opens and head.opens.parent and head.opens.parent.children == 1)


def _end_of_last(outline: Outline, head: Line, spans: Sequence[tuple[int, int]]) -> int:
    """Returns the line at which the last item ends. Nothing marks that, so the longest other item sets it."""
    longest = max((after[0] - before[0] for before, after in pairwise(spans)), default=1)
    return min(len(outline.lines), spans[-1][0] + longest + 2 * bool(head.block.level))


def _run_end(outline: Outline, head: Line, start: int, limit: int) -> int:
    for line in outline.lines[start:limit]:
        is_own_part = line.block.level == (head.block.level or line.block.level) and is_aspect(line)
        outranks = 0 < line.block.level <= (head.block.level or _LOWEST_HEADING) and not is_own_part
        if outranks or line.block.regions & ~head.block.regions & (regions.COMMENTS | regions.FOOTER):
            return line.index
    return max(start, limit)


def _with_pictures_above(outline: Outline, heads: Sequence[Line], extents: list[Extent]) -> list[Extent]:
    """Returns the extents with the picture above each name, if all have one and the last has none below."""
    above = [outline.pictures[outline.lines[max(0, head.index - 1)].pictures : head.pictures] for head in heads]
    if extents[-1].pictures or not all(above):
        return extents
    return [extent._replace(pictures=pictures[-1:]) for extent, pictures in zip(extents, above, strict=True)]
