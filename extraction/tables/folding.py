"""Tables that give each item two rows: its name in the first and its figures in the second."""

import re
from collections import Counter
from itertools import pairwise

from extraction.tables.cells import EMPTY, Cell
from extraction.tables.grid import Row

_FEWEST_PAIRS = 3
_MOST_HEADER_ROWS = 2
_ALIKE = 0.8  # of the first rows have one shape, and of the second rows another
_SAMPLE = 40  # rows
_RANK = re.compile(r"#?\d{1,4}[.)]?")
_RANKED_NAME = re.compile(r"#?\d{1,4}[.):] ?\D.*")
_FIGURE = re.compile(r"\W{0,3}\d")

Shape = tuple[str, ...]
_NOTHING, _SPANNED, _NUMBER, _WORDS = "nothing", "spanned", "number", "words"


def with_second_rows_folded(rows: list[Row]) -> list[Row]:
    """The rows with each item's second row joined to its first, if the rows come in such pairs."""
    start = next((place for place, row in enumerate(rows) if not _is_header(row)), len(rows))
    head, body = rows[:start], rows[start:]
    if start > _MOST_HEADER_ROWS or len(body) < 2 * _FEWEST_PAIRS or not _come_in_pairs(body[:_SAMPLE]):
        return rows
    pairs = list(zip(body[::2], body[1::2], strict=False))
    left_over = body[2 * len(pairs) :]
    if _is_one_cell(pairs[0][0]):
        return _under_names(head, pairs + [(row, row) for row in left_over])
    if len(head) == _MOST_HEADER_ROWS:
        pairs += [(row, row) for row in left_over]
        return [_side_by_side(*pair) for pair in ((head[0], head[1]), *pairs)]
    return [*head, *(_filled_in(first, second) for first, second in pairs), *left_over]


def _is_header(row: Row) -> bool:
    filled = row.filled()
    return row.group == "thead" or (len(filled) > 1 and all(cell.is_header for cell in filled))


def _is_one_cell(row: Row) -> bool:
    return len(row.filled()) == 1 < len(row.cells) and bool(row.cells[0].text)


def _come_in_pairs(rows: list[Row]) -> bool:
    firsts, seconds = rows[: len(rows) - 1 : 2], rows[1::2]
    upper = _usual([_shape(row, None) for row in firsts])
    lower = _usual([_shape(row, above) for row, above in zip(seconds, firsts, strict=True)])
    if not upper or not lower or _WORDS not in upper:
        return False
    if all(map(_is_one_cell, firsts)):  # names across the table, and not the labels of sections with one row each
        are_ranked = all(_RANKED_NAME.fullmatch(row.cells[0].text) for row in firsts)
        return not any(map(_is_one_cell, seconds)) and (are_ranked or _WORDS not in lower)
    name = upper.index(_WORDS)
    has_ranks = all(_RANK.fullmatch(row.cells[0].text) for row in firsts)
    if lower[name] == _SPANNED or (has_ranks and lower[0] == _NUMBER and _RANK.fullmatch(seconds[0].cells[0].text)):
        return False  # one item with two values, or two items
    is_byline = all(_is_linked(row.cells[name]) for row in firsts) and not any(
        _is_linked(row.cells[name]) for row in seconds
    )
    if lower[name] != _WORDS or is_byline:
        return True
    return has_ranks and (upper[name:] != lower[name:] or (lower[0] == _NOTHING and _count_by_one(firsts)))


def _count_by_one(rows: list[Row]) -> bool:
    """Whether the rows' ranks have no gaps. Pairs of tied items would give 1, 3, 5."""
    ranks = [int(row.cells[0].text.strip("#.)")) for row in rows]
    return all(abs(after - before) == 1 for before, after in pairwise(ranks))


def _is_linked(cell: Cell) -> bool:
    link = cell.element.find(".//a") if cell.element is not None else None
    return link is not None and cell.text.startswith((link.text or "").strip())


def _shape(row: Row, above: Row | None) -> Shape:
    def kind(place: int, cell: Cell) -> str:
        if not cell.text or (place and cell is row.cells[place - 1]):
            return _NOTHING
        if above and cell is above.cells[place]:
            return _SPANNED
        return _NUMBER if _FIGURE.match(cell.text) and not _RANKED_NAME.fullmatch(cell.text) else _WORDS

    return tuple(kind(place, cell) for place, cell in enumerate(row.cells))


def _usual(shapes: list[Shape]) -> Shape:
    [(shape, count)] = Counter(shapes).most_common(1)
    return shape if count >= _ALIKE * len(shapes) else ()


def _under_names(head: list[Row], pairs: list[tuple[Row, Row]]) -> list[Row]:
    """Returns one row for each pair, with the name that had a row to itself as a first column."""
    labels = [row.with_cells([EMPTY, *row.cells]) for row in head]
    return labels + [first.with_cells([first.cells[0], *second.cells]) for first, second in pairs]


def _side_by_side(first: Row, second: Row) -> Row:
    return first.with_cells(first.cells + [EMPTY if cell in first.cells else cell for cell in second.cells])


def _filled_in(first: Row, second: Row) -> Row:
    """The second row's cells fill the gaps of the first; a lone cell, and those under no gap, become its note."""
    own = [cell for cell in second.filled() if cell not in first.cells]
    cells = list(first.cells)
    for place, kind in enumerate(_shape(first, None)):
        if kind == _NOTHING and len(own) > 1 and second.cells[place] in own:
            cells[place] = second.cells[place]
    row = first.with_cells(cells)
    row.note = " · ".join(cell.text for cell in own if cell not in cells)
    return row
