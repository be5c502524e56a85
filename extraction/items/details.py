"""The facts that a pick has without a "Label: value" line: its price, rating, pros and cons, and footnote."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from extraction.clock import check_time
from extraction.items.cuts import Cut
from extraction.items.extents import Extent
from extraction.items.prices import own_price
from extraction.items.verdicts import pros_and_cons, side_of
from extraction.markup import RAISED_SIGNS, Element, Line, Outline, meanings, rating_in, read_legend, signs_in

_LINES_READ = 80  # of one item
_ELEMENTS_READ = 200
_LEGEND_REACH = 8  # lines on each side of the list
_FEWEST_SHARE = 1 / 3  # of the items have a fact, or it is chance that some seem to

Attributes = dict[str, str]


def with_details(
    attributes: Sequence[Attributes],
    outline: Outline,
    heads: Sequence[Line],
    cuts: Sequence[Cut],
    extents: Sequence[Extent],
) -> list[Attributes]:
    """Each item's attributes, with those details that they do not give already."""
    rows = [{label: text for label, text in row.items() if not side_of(label)} for row in attributes]
    cards = {extent.card for extent in extents}
    has_cards = len(cards) == len(extents)
    details = []
    for row, cut, extent in zip(attributes, cuts, extents, strict=True):
        check_time()
        lines = extent.lines[:_LINES_READ]
        rating = rating_in(islice(_elements_of(extent, cards), _ELEMENTS_READ)) if has_cards else ""
        labelled = {side: text for label, text in row.items() if (side := side_of(label))}
        details.append({"Price": own_price(cut.after, lines), "Rating": rating} | labelled | pros_and_cons(lines))
    for label in ("Price", "Rating", "Pros", "Cons"):
        texts = [found.get(label, "") for found in details]
        if _is_new(texts, rows) and len(texts) - texts.count("") >= max(2, _FEWEST_SHARE * len(texts)):
            spelling = next((known for row in rows for known in row if known.lower() == label.lower()), label)
            rows = [
                row | {spelling: text} if text and spelling not in row else row
                for row, text in zip(rows, texts, strict=True)
            ]
    notes = _footnotes(outline, heads, extents)
    return [row | {"Footnote": note} if note else row for row, note in zip(rows, notes, strict=True)]


def _is_new(texts: Sequence[str], rows: Sequence[Attributes]) -> bool:
    """Whether the texts are worth a column: they vary, and no field such as "Annual fee" has most of them."""
    known = sum(
        any(text in value for label, value in row.items() if label.lower() != "price")
        for text, row in zip(texts, rows, strict=True)
        if text
    )
    return 2 * known <= len(texts) - texts.count("") and len(set(texts)) > 1


def _elements_of(extent: Extent, cards: set[Element]) -> Iterator[Element]:
    """Yields the elements of the item's card, and of what follows it up to the next card."""
    following = takewhile(lambda sibling: sibling not in cards, extent.card.itersiblings())
    yield from extent.card.iter()
    for sibling in islice(following, len(extent.lines) + 1):
        yield from takewhile(lambda element: element not in cards, sibling.iter())


def _footnotes(outline: Outline, heads: Sequence[Line], extents: Sequence[Extent]) -> list[str]:
    signs = [signs_in(f"{head.label} {_raised_signs(head)}") for head in heads]
    if not any(signs):
        return [""] * len(heads)
    first, last = heads[0].index, heads[-1].index
    after = outline.lines[last + 1 : last + 1 + len(extents[-1].lines) + _LEGEND_REACH]
    legend = read_legend(line.text for line in (*after, *outline.lines[max(0, first - _LEGEND_REACH) : first]))
    return [meanings(own, legend) for own in signs]


def _raised_signs(head: Line) -> str:
    """Returns the line's raised footnote signs, except those of a block that other lines share."""
    owners = {piece.owner for piece in head.pieces}
    if head.block.element.find("br") is None:
        owners.add(head.block.element)
    else:
        owners.discard(head.block.element)
    return " ".join(owner.get(RAISED_SIGNS, "") for owner in owners)
