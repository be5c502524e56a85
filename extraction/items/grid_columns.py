"""The columns of a list whose items are rows of plain divs or spans."""

import re
from collections.abc import Sequence

from extraction.clock import check_time
from extraction.markup import Element
from extraction.tables import read_cell, read_rank
from extraction.titles import phrases

WIDTHS = range(3, 25)
LONGEST_CELL = 80  # characters
ALIKE = 0.8  # of the rows have the usual width
CLASS_WORD = re.compile(r"[a-z]{3,}$")
LAYOUT_WORDS = frozenset(
    {"cell", "col", "column", "item", "text", "center", "left", "right", "flex", "wrapper", "auto"}
)


def grid_columns(cards: Sequence[Element], names: Sequence[str]) -> list[dict[str, str]]:
    """Each item's other cells, under the header row's words, else a class such as "cell-height", else their place."""
    nothing: list[dict[str, str]] = [{} for _ in cards]
    if len(set(cards)) < len(cards):  # lines of one block, such as those between br tags
        return nothing
    rows = [_cells(card) for card in cards]
    model = rows[len(rows) // 2]
    is_row = [len(row) == len(model) for row in rows]
    if len(model) not in WIDTHS or sum(is_row) < ALIKE * len(rows) or not all(map(_is_cell, model)):
        return nothing
    texts = [_texts(row) if fits else [""] * len(model) for row, fits in zip(rows, is_row, strict=True)]
    columns = [list(column) for column in zip(*texts, strict=True)]
    header = _header(cards[0], len(model))
    ranks = next((column for column in columns[:2] if _are_ranks(column)), None)
    if not header and ranks is None:
        return nothing
    labels = header or [_class_word(cell) for cell in model]
    kept = {}
    for place, column in enumerate(columns):
        holds_names = 2 * sum(name in text for name, text in zip(names, column, strict=True)) > len(names)
        if column is not ranks and not holds_names and len(set(column)) > 1:
            is_told_apart = labels[place] and labels.count(labels[place]) == 1
            kept[labels[place] if is_told_apart else f"Column {place + 1}"] = column
    return [{label: column[place] for label, column in kept.items() if column[place]} for place in range(len(cards))]


def _cells(row: Element) -> list[Element]:
    while len(row) == 1:
        row = row[0]
    return list(row)


def _is_cell(element: Element) -> bool:
    return not (element.tail or "").strip() and len(read_cell(element).text) <= LONGEST_CELL


def _texts(row: Sequence[Element]) -> list[str]:
    check_time()
    return [read_cell(cell).text for cell in row]


def _are_ranks(column: Sequence[str]) -> bool:
    ranks = [rank for text in column if (rank := read_rank(text)) is not None]
    return len(set(ranks)) >= ALIKE * len(column) and max(ranks) - min(ranks) < len(column)


def _header(first: Element, width: int) -> list[str]:
    """A row of short words just above the first item, or above the items' wrapper."""
    above, parent = first.getprevious(), first.getparent()
    if above is None and parent is not None:
        above = parent.getprevious()
    cells = [] if above is None else _cells(above)
    labels = _texts(cells) if len(cells) == width else []
    worded = sum(bool(phrases.WORD.search(label)) and len(label) <= LONGEST_CELL // 2 for label in labels)
    return labels if worded >= width - 1 and not any(label[:1].isdecimal() for label in labels) else []


def _class_word(cell: Element) -> str:
    found = CLASS_WORD.search(next(iter(cell.get("class", "").split()), ""))
    return found[0].capitalize() if found and found[0] not in LAYOUT_WORDS else ""
