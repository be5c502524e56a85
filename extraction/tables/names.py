"""Which column names the items, and the name within its cell."""

import re
from dataclasses import replace

from extraction.clock import check_time
from extraction.language import pattern, words
from extraction.markup import visible_text
from extraction.tables.cells import Cell
from extraction.tables.ranks import without_leading_rank
from extraction.tables.sheets import Sheet
from extraction.titles.phrases import AWARD
from extraction.titles.words import lemmas

_SAMPLE = 60
_DISTINCT = 0.8
_NAMING = words("tables/name_headers")
_SUBJECTS = words("tables/subjects")
_ASIDES = words("tables/asides")
_PERIODS = words("tables/periods")
_WORD = re.compile(r"[^\W\d_]{2}|^[A-Z][\d+#]")
_FIGURE = re.compile(
    r"[$€£]\d.*|\W{0,3}\d[\d.,]*\W{0,2}(?:[a-z²]{1,8}\b.*|[A-Z]{1,3})?|(?:\d+ )?[A-Z][a-z]+ (?:\d+, )?\d{4}"
)
_UNFINISHED = re.compile(rf"(?:[:&,/–-]|\b{pattern('tables/unfinished')})$")
_PLAIN_WORDS = re.compile(r"[A-Za-zÀ-ž][\w'’-]*(?: [\w'’-]+){0,2}")
_CAPTION = re.compile(r"\W+|compare:?|new!?", re.I)
_SIGNS = " *†‡§¤^♦◊;"
_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_EMOJI = re.compile("^[\U0001f1e6-\U0001faff\u2600-\u2b55\ufe0f ]+")
_LINK_LABEL = re.compile(rf" \((?:{pattern('tables/link_labels')}|[a-z]{{2}})\)$| \[\w{{2,3}}\]$")
_REMARK = re.compile(r"\((?:[a-z\d].*|[A-Z]{3})\)")  # (1994), (proposed), (KEN); but Hong Kong (China) is a name
_QUOTED = re.compile(r'["“]([^"“”]+)["”]( ?\(.*\)|)')
_CLEAR_PROMISE = 1.5  # of a header that surely heads the names
_WORDY, _WORDY_IF_PROMISED = 0.5, 0.2  # the share of a name column's cells that must have words
_SENTENCE = 70  # characters


def name_column(sheet: Sheet, rank_column: int | None, concept: str | None) -> int | None:
    head_noun = lemmas(concept or "")[-1:]
    step = len(sheet.body) // _SAMPLE + 1
    scores: dict[int, float] = {}
    words_seen = 0
    for index in range(sheet.width):
        check_time()
        cells = [row.cells[index] for row in sheet.body[::step]]
        if index == rank_column or 2 * sum(bool(cell.text) for cell in cells) <= len(cells):
            continue
        header = lemmas(" ".join(sheet.labels(index)).partition("(")[0])
        wordy = sum(bool(_WORD.search(cell.text)) and not _FIGURE.fullmatch(cell.text) for cell in cells) / len(cells)
        promise = _header_score(header, head_noun)
        if wordy >= (_WORDY_IF_PROMISED if promise >= _CLEAR_PROMISE else _WORDY):  # albums: 21, 1989
            scores[index] = wordy + _content_score(cells) + promise - 0.8 * words_seen**0.5
            words_seen += 1
        elif len(header) == 1 and header[0] in _PERIODS:  # the hottest years; no other figure names an item
            scores[index] = _content_score(cells) + (3 if header == head_noun else -5)
    return max(scores, key=scores.__getitem__, default=None) if scores else _key_column(sheet, rank_column)


def _key_column(sheet: Sheet, rank_column: int | None) -> int | None:
    """Returns 0 if the first column of a table of figures tells its rows apart (years, ages), else None."""
    keys = [cell.text for cell in sheet.column(0)]
    has_labels = sum(bool(_WORD.search(" ".join(sheet.labels(index)))) for index in range(sheet.width)) > 1
    return 0 if rank_column is None and has_labels and len(set(keys)) >= _DISTINCT * len(keys) else None


def _content_score(cells: list[Cell]) -> float:
    names = [cell.lines[0] for cell in cells if cell.lines]
    distinct = len(set(names)) / len(cells)
    sentences = sum(len(name) > _SENTENCE for name in names) / len(cells)
    codes = sum(len(name) <= 3 for name in names) / len(cells)
    linked = sum(cell.is_linked for cell in cells) / len(cells)
    row_headers = sum(cell.is_header for cell in cells) / len(cells)
    labels = sum(name.lower().startswith(("best ", "top ")) for name in names) / len(cells)
    icons = sum(cell.is_icon for cell in cells) / len(cells)
    return 3 * distinct - 3 * sentences - codes - 2 * icons + 0.4 * linked + row_headers - 2 * labels


def _header_score(header: list[str], head_noun: list[str]) -> float:
    if not _ASIDES.isdisjoint(set(header) - set(head_noun)):
        return -1.5
    if head_noun and head_noun[0] in header:
        return 2.5 if set(header) - _NAMING == set(head_noun) else 1.7
    if not _NAMING.isdisjoint(header):
        return 1.5
    return 1.0 if len(header) <= 2 and not _SUBJECTS.isdisjoint(header) else 0.0


def read_names(sheet: Sheet, column: int, led_by_ranks: bool) -> list[tuple[str, str]]:
    """Each cell's name, and whatever else the cell says."""
    cells = sheet.column(column)
    # Raised digits are footnote marks only where they count from one; otherwise they are Alien³.
    marks = _SIGNS + (_RAISED_DIGITS if any(cell.lines[0].endswith("¹") for cell in cells) else "")
    heads_two_facts = any(len(row.cells[column].lines) > 1 or "/" in row.cells[column].text for row in sheet.head)
    if not heads_two_facts and _wraps_names(cells):
        cells = [replace(cell, lines=[cell.text]) if _is_wrapped(cell) else cell for cell in cells]
    return [_split_name(cell, led_by_ranks, marks) for cell in cells]


def _wraps_names(cells: list[Cell]) -> bool:
    """Whether line breaks only fit names to a narrow column. A second fact would stand under most of the names."""
    broken = [cell for cell in cells if len(cell.lines) > 1]
    return 2 * len(broken) < len(cells) or all(" " not in cell.lines[0] for cell in broken)


def _is_wrapped(cell: Cell) -> bool:
    """Whether the cell is one name broken over two lines: plain words on both sides of a br."""
    if len(cell.lines) != 2 or cell.element is None or not _PLAIN_WORDS.fullmatch(cell.lines[1]):
        return False
    break_ = cell.element.find(".//br")
    return break_ is not None and break_.getprevious() is None and break_.getnext() is None


def _split_name(cell: Cell, led_by_rank: bool, marks: str) -> tuple[str, str]:
    lines = (without_leading_rank(" \n".join(cell.lines)) if led_by_rank else "\n".join(cell.lines)).split("\n")
    name, *rest = [line.strip() for line in lines if line.strip()] or cell.lines
    linked = _linked_text(cell) if rest or " " in name else ""
    while rest and name != linked and _CAPTION.fullmatch(name):
        name = rest.pop(0)
    if rest and name != linked and AWARD.match(name.lower()):
        name, rest = rest[0], [name, *rest[1:]]
    while rest and _UNFINISHED.search(name[-8:]):
        name = f"{name} {rest.pop(0)}"
    name = _LINK_LABEL.sub("", _unmarked(name, marks))
    before, _, after = name.partition(linked) if linked else (name, "", "")
    after = after.lstrip(marks)
    if quoted := _QUOTED.fullmatch(name):
        name, rest = quoted[1], [quoted[2], *rest]
    elif (_REMARK.fullmatch(after) or AWARD.match(after.lower())) and not any(map(str.isalpha, before)):
        name, rest = before + linked, [after, *rest]
    return name, " ".join(rest).strip()


def _linked_text(cell: Cell) -> str:
    return next(filter(None, map(visible_text, cell.element.iter("a"))), "") if cell.element is not None else ""


def _unmarked(name: str, marks: str) -> str:
    """Without medals, flags and the signs that point to a legend. C# and M*A*S*H keep theirs."""
    name = _EMOJI.sub("", name).removesuffix(" ''").rstrip(marks) or name
    return name[:-1].rstrip() if name.endswith("#") and len(name) > 3 else name
