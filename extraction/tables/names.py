"""Which column names the items, and the name within its cell."""

import re

from extraction.tables.cells import Cell
from extraction.tables.sheets import Sheet
from extraction.text import visible_text
from extraction.titles.words import lemmas

_SAMPLE = 60
_NAMING = frozenset(lemmas("name title"))
# Things that tables rank, as opposed to where they are or who made them.
_SUBJECTS = frozenset(
    lemmas(
        "album app athlete book brand building company film game model movie person player product program series show "
        "single software song team tool track work"
    )
)
_ASIDES = frozenset(
    lemmas(
        "abbreviation address award best category code comment coordinate date description detail flag genre image "
        "link local location logo native note photo picture price reference remark sort source status symbol ticker "
        "type website why"
    )
)
_WORD = re.compile(r"[^\W\d_]{2}|^[A-Z]\d")
_FIGURE = re.compile(r"\W{0,3}\d[\d.,]*\W{0,2}(?:[a-z²]{1,8}\b.*|[A-Z]{1,3})?|(?:\d+ )?[A-Z][a-z]+ (?:\d+, )?\d{4}")
_UNFINISHED = re.compile(r"(?:[:&,/–-]|\b(?:of|and|the|de|for|in))$")
_ORNAMENT = re.compile(r"\W*(?:\d\d?\d?[.)]|#\d+|\d\d?)?")
_MARKS = re.compile(r"(?<=[^\s*])[ *†‡§¤^♦◊#]*[*†‡§¤^♦◊]$|(?<=\w\w) ?#$")
_LINK_LABEL = re.compile(r" \((?:details|more|list|review|website|[a-z]{2})\)$| \[\w{2,3}\]$")
_REMARK = re.compile(r"[ *†‡]*(\([a-z\d].*\))")  # (1994), (proposed); but Hong Kong (China) is a name
_QUOTED = re.compile(r'["“]([^"“”]+)["”](.*)')


def name_column(sheet: Sheet, rank_column: int | None, concept: str | None) -> int | None:
    head_noun = lemmas(concept or "")[-1:]
    step = len(sheet.body) // _SAMPLE + 1
    scores: dict[int, float] = {}
    words_seen = 0
    for index in range(sheet.width):
        cells = [row.cells[index] for row in sheet.body[::step]]
        if index == rank_column or 2 * sum(bool(cell.text) for cell in cells) <= len(cells):
            continue
        header = lemmas(" ".join(sheet.labels(index)).partition("(")[0])
        wordy = sum(bool(_WORD.search(cell.text)) and not _FIGURE.fullmatch(cell.text) for cell in cells) / len(cells)
        if wordy >= 0.5:
            scores[index] = wordy + _content_score(cells) + _header_score(header, head_noun) - 0.8 * words_seen**0.5
            words_seen += 1
        elif header and header in (head_noun, ["year"]):  # the hottest years
            scores[index] = _content_score(cells) + (3 if header == head_noun else -5)
    return max(scores, key=scores.__getitem__, default=None)


def _content_score(cells: list[Cell]) -> float:
    names = [cell.lines[0] for cell in cells if cell.lines]
    distinct = len(set(names)) / len(cells)
    sentences = sum(len(name) > 70 for name in names) / len(cells)
    codes = sum(len(name) <= 3 for name in names) / len(cells)
    linked = sum(cell.element is not None and cell.element.find(".//a") is not None for cell in cells) / len(cells)
    row_headers = sum(cell.is_header for cell in cells) / len(cells)
    labels = sum(name.lower().startswith(("best ", "top ")) for name in names) / len(cells)
    return 3 * distinct - 3 * sentences - codes + 0.4 * linked + row_headers - 2 * labels


def _header_score(header: list[str], head_noun: list[str]) -> float:
    if head_noun and head_noun[0] in header:
        return 2.5 if len(header) <= 2 or header[0] == head_noun[0] else 1.0
    if not _ASIDES.isdisjoint(header):
        return -1.5
    if not _NAMING.isdisjoint(header):
        return 1.5
    return 1.0 if len(header) <= 2 and not _SUBJECTS.isdisjoint(header) else 0.0


def split_name(cell: Cell) -> tuple[str, str]:
    """The name, and whatever else its cell says."""
    name, *rest = cell.lines
    while rest and (_UNFINISHED.search(name) or _ORNAMENT.fullmatch(name)):
        name = f"{name} {rest.pop(0)}"
    name = _LINK_LABEL.sub("", _unmarked(name))
    if (quoted := _QUOTED.fullmatch(name)) and '"' not in quoted[2]:
        name, rest = quoted[1], [quoted[2], *rest]
    elif "(" in name and cell.element is not None:
        # Inside the link, brackets are part of the name.
        linked = next(filter(None, map(visible_text, cell.element.iter("a"))), "")
        before, _, after = name.partition(linked) if linked else (name, "", "")
        if (remark := _REMARK.fullmatch(after)) and not any(map(str.isalpha, before)):
            name, rest = before + linked, [remark[1], *rest]
    return name, " ".join(rest).strip()


def _unmarked(name: str) -> str:
    """Without the signs that point to a table's legend. M*A*S*H keeps its own."""
    return _MARKS.sub("", name) if len(name) < 200 and not name[-1].isalnum() else name
