"""A grid parted into title, header and body."""

import re
from dataclasses import dataclass

from extraction.language import pattern
from extraction.markup import HEADINGS, Element, visible_text
from extraction.tables.cells import Cell
from extraction.tables.folding import with_second_rows_folded
from extraction.tables.grid import Row
from extraction.values import YEAR, unit_named

_MAX_HEADER_ROWS = 5
_LONGEST_LABEL = 60
_NUMBER = re.compile(r"[^\w\s]{0,2} ?\d[\d.,]*(?: ?\S{1,8})?(?: [-–(].{1,30})?")
_YEAR = re.compile(rf"{YEAR}\b.*")
_HEADER_WORD = re.compile(pattern("tables/header_words"), re.I)
_ADVERT = re.compile(r"\W*(?:advert\w*|ads?|sponsored.*)\W*", re.I)


@dataclass(slots=True)
class Sheet:
    tables: list[Element]
    caption: str
    head: list[Row]
    body: list[Row]

    @property
    def width(self) -> int:
        return len(self.body[0].cells)

    def column(self, index: int) -> list[Cell]:
        return [row.cells[index] for row in self.body]

    def labels(self, index: int) -> list[str]:
        """The header cells above a column, top first."""
        return list(dict.fromkeys(_label(row.cells[index]) for row in self.head if row.cells[index].text))

    def with_columns(self, columns: list[int] | range) -> "Sheet":
        head, body = (
            [row.with_cells([row.cells[index] for index in columns]) for row in rows] for rows in (self.head, self.body)
        )
        return Sheet([*self.tables], self.caption, head, body)


def _label(cell: Cell) -> str:
    """Returns a header cell's text, or only its first line if a long explanation follows that."""
    return cell.lines[0] if len(cell.text) > _LONGEST_LABEL + len(cell.lines[0]) else cell.text


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


def read_sheet(table: Element, grid: list[Row]) -> Sheet | None:
    caption = table.find("caption")
    title = visible_text(caption) if caption is not None else table.get("aria-label", "")
    rows = [
        row for row in grid if (filled := row.filled()) and (len(filled) > 1 or not _ADVERT.fullmatch(filled[0].text))
    ]
    rows = with_second_rows_folded(rows)
    banners = []
    while rows and _is_banner(rows[0]):
        banners.append(rows.pop(0))
    head_size = _head_size(rows)
    head = rows[:head_size]
    if banners and not head and any(map(_is_banner, rows)):
        rows.insert(0, banners.pop())  # the first of several section rows
    title = title or (banners[0].filled()[0].text if banners else "")
    body = _body(rows[head_size:], head)
    return Sheet([table], title, head, body) if body else None


def _is_banner(row: Row) -> bool:
    """One cell across the table: a title, a section's label, a remark."""
    filled = row.filled()
    if len(filled) != 1 or len(row.cells) == 1:
        return False
    span = row.cells.count(filled[0])
    alone = filled[0] is row.cells[0] and all(cell.element is None for cell in row.cells[span:])
    return (span > 1 and 2 * span >= len(row.cells)) or (alone and (filled[0].is_header or len(row.cells) > 2))


def _head_size(rows: list[Row]) -> int:
    if len(rows) < 2 or not _starts_with_header(rows):
        return 0
    size = 1
    while size < min(_MAX_HEADER_ROWS, len(rows) - 1) and _continues_header(rows[size], rows[size - 1]):
        size += 1
    return size


def _starts_with_header(rows: list[Row]) -> bool:
    first, below = rows[0], rows[1:8]
    filled = first.filled()
    if first.group == "thead" or (_mostly_headers(first) and filled[0].text != "1"):
        return True
    if _heads_years(first, below):
        return True
    if any(is_number(cell.text) and not _YEAR.fullmatch(cell.text) for cell in filled):
        return False
    if any(len(cell.text) > _LONGEST_LABEL for cell in filled):
        return False
    words_over_numbers = any(
        any(map(str.isalpha, cell.text)) and not cell.text[0].isdigit() and cell.text.lower() not in ("n/a", "free")
        and 3 * sum(is_number(row.cells[index].text) for row in below) > 2 * len(below)
        for index, cell in enumerate(first.cells)
    )  # fmt: skip
    stands_out = all(map(_is_bold, filled)) and not all(map(_is_bold, rows[-1].filled()))
    return (
        words_over_numbers
        or stands_out
        or any(_is_header_word(first, index, below) for index in range(len(first.cells)))
    )


def _heads_years(row: Row, below: list[Row]) -> bool:
    """Whether the row is a header of years: an empty corner and then years, over rows that hold none."""
    corner, *labels = row.cells
    has_years = any(_YEAR.fullmatch(cell.text) for other in below for cell in other.cells[1:])
    return not corner.text and len(labels) > 1 and all(_YEAR.fullmatch(cell.text) for cell in labels) and not has_years


def _is_header_word(row: Row, column: int, below: list[Row]) -> bool:
    """Whether the cell is a usual header, such as "City", that the rows below do not repeat."""
    text = row.cells[column].text
    return bool(_HEADER_WORD.fullmatch(text)) and all(other.cells[column].text != text for other in below[:3])


def _continues_header(row: Row, above: Row) -> bool:
    if _is_banner(row):
        return False
    own = [cell for cell in row.filled() if cell not in above.cells]
    has_figures = any(is_number(cell.text) and not _YEAR.fullmatch(cell.text) for cell in own)
    if any(cell is over and cell.text for cell, over in zip(row.cells, above.cells, strict=True)):
        return not has_figures or all(cell.is_header for cell in own)
    if not row.cells[0].text and all(unit_named(cell.text.strip("()")) for cell in own):
        return True
    under_groups = len(set(above.cells)) < len(above.cells) and all(map(_is_bold, own))
    return not has_figures and (row.group == "thead" or under_groups or all(cell.is_header for cell in own))


def _mostly_headers(row: Row) -> bool:
    filled = row.filled()
    return 3 * sum(cell.is_header for cell in filled) > 2 * len(filled)


def _is_bold(cell: Cell) -> bool:
    bold = next(cell.element.iter("b", "strong", *HEADINGS), None) if cell.element is not None else None
    return cell.is_header or (bold is not None and visible_text(bold) == cell.text)


def _body(rows: list[Row], head: list[Row]) -> list[Row]:
    """The data rows. Repeated headers go; banners become the section of what follows or a note on what precedes."""
    header_texts = {cell.text for row in head for cell in row.filled()}
    banners = [_is_banner(row) for row in rows]
    banners_are_notes = bool(rows) and not banners[0] and 3 * sum(banners) >= len(rows)
    body: list[Row] = []
    section = ""
    for row, is_banner in zip(rows, banners, strict=True):
        filled = row.filled()
        if is_banner:
            if body and banners_are_notes:
                body[-1].note = filled[0].text
            elif len(filled[0].text) <= _LONGEST_LABEL:
                section = filled[0].text
        elif 2 * sum(cell.text in header_texts for cell in filled) <= len(filled):
            row.section = section
            body.append(row)
    return body
