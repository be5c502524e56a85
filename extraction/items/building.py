"""Makes the items of a candidate that is a run of lines."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from urllib.parse import urldefrag

from extraction.candidates import Candidate, Survey
from extraction.clock import check_time
from extraction.items.cuts import Cut
from extraction.items.details import with_details
from extraction.items.extents import Extent, extents_of
from extraction.items.fields import is_field, recurring_fields
from extraction.items.grid_columns import grid_columns
from extraction.items.naming import choose_names, remarks
from extraction.items.slots import with_slot_facts
from extraction.items.sponsors import is_sponsored
from extraction.markup import Line, absolute_url, picture_url, regions, shorten, stated_ranks
from extraction.models import Forest
from extraction.records import Item
from extraction.tables import is_icon
from extraction.titles import phrases
from extraction.values import read_column

DESCRIPTION = 280  # characters
SENTENCE = 60  # a line this long is prose
LONGEST_LABEL = 70
LINES_READ = 40  # of an item, for its link and its description
PICTURES_READ, PICTURES_COMPARED = 20, 3


def build_items(survey: Survey, candidate: Candidate, namer: Forest) -> tuple[Item, ...]:
    """Returns the candidate's entries as items, rank 1 first."""
    heads = [entry.line for entry in candidate.entries]
    cuts = choose_names(survey, candidate, namer)
    extents = extents_of(survey.outline, heads)
    fields = recurring_fields([extent.lines for extent in extents])
    around = [remarks(cut) for cut in cuts]
    labels = _labels_beside(survey, heads)
    cells = grid_columns([extent.card for extent in extents], [cut.name for cut in cuts])
    attributes = [
        row or label | own | more for label, (own, _), more, row in zip(labels, around, fields, cells, strict=True)
    ]
    attributes = with_details(attributes, survey.outline, heads, cuts, extents)
    attributes = with_slot_facts(attributes, [rest for _, rest in around], [extent.lines for extent in extents])
    pictures = _pictures(extents, survey.base)
    values = {
        column: read_column(column, [row.get(column, "") for row in attributes])
        for column in dict.fromkeys(column for row in attributes for column in row)
    }
    ranks = stated_ranks(candidate.numbers) or range(1, len(heads) + 1)
    items = (
        Item(
            rank=ranks[place],
            name=cuts[place].name,
            url=_link(heads[place], cuts[place], extent, survey.base),
            image=pictures[place],
            description=_description(around[place][1], heads[place], extent, attributes[place]),
            attributes=attributes[place],
            sponsored=is_sponsored(heads[place], extent),
            values={column: value for column in attributes[place] if (value := values[column][place])},
        )
        for place, extent in enumerate(extents)
    )
    return tuple(sorted(items, key=lambda item: item.rank))


def _labels_beside(survey: Survey, heads: Sequence[Line]) -> list[dict[str, str]]:
    """Award labels that have a line of their own, just above or just below each name."""
    lines = survey.outline.lines
    for step in (-1, 1):
        beside = [lines[head.index + step] if 0 <= head.index + step < len(lines) else head for head in heads]
        labels = [
            {"Label": line.label.rstrip(":")}
            if line is not head
            and len(line.label) <= LONGEST_LABEL
            and ": " not in line.label
            and phrases.AWARD.match(line.label.lower())
            else {}
            for line, head in zip(beside, heads, strict=True)
        ]
        if 2 * sum(map(bool, labels)) > len(heads):
            return labels
    return [{} for _ in heads]


def _link(head: Line, cut: Cut, extent: Extent, base: str) -> str | None:
    """The link on or around the name, else one in the item whose text is the name."""
    check_time()
    name = cut.name.lower()
    on_name = (
        piece for piece in head.pieces if len(head.text) <= len(name) + SENTENCE or piece.text.lower().strip() in name
    )
    naming = (
        piece
        for line in extent.lines[:LINES_READ]
        for piece in line.pieces
        if piece.link is not None
        and (text := piece.text.lower().strip())
        and (name in text or (text in name and 2 * len(text) >= len(name)))
    )
    for pieces in (on_name, naming):
        for piece in pieces:
            address = absolute_url(piece.link.get("href"), base) if piece.link is not None else None
            if address and urldefrag(address).url != urldefrag(base).url:
                return address
    return None


def _pictures(extents: Sequence[Extent], base: str) -> list[str | None]:
    """Each item's first picture of its own. One that most items have is an avatar, a badge or a row of stars."""
    found = []
    for extent in extents:
        check_time()
        addresses = (picture_url(image, base) for image in extent.pictures[:PICTURES_READ] if not is_icon(image))
        found.append(list(dict.fromkeys(islice(filter(None, addresses), PICTURES_COMPARED))))
    uses = Counter(address for addresses in found for address in addresses)
    return [next((each for each in addresses if 2 * uses[each] <= len(found)), None) for addresses in found]


def _description(rest_of_line: str, head: Line, extent: Extent, attributes: dict[str, str]) -> str | None:
    lines = [
        line.text
        for line in extent.lines[:LINES_READ]
        if line.index > head.index
        and not line.block.level
        and not line.is_data_row
        and not line.block.regions & regions.CAPTION
        and not is_field(line, attributes)
        and any(piece.link is None and piece.text.strip() for piece in line.pieces)
    ]
    rest_of_line = rest_of_line if phrases.WORD.search(rest_of_line) else ""
    prose = next((text for text in lines if len(text) >= SENTENCE or text.endswith(".")), "")
    if len(rest_of_line) >= SENTENCE or not prose:
        return shorten(rest_of_line, DESCRIPTION) or None
    return shorten(f"{rest_of_line.rstrip('.')}. {prose}" if rest_of_line else prose, DESCRIPTION)
