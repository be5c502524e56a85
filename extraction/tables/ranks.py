"""The ranks that a table states, and the rows that stand outside its ranking."""

import re
from dataclasses import dataclass
from itertools import pairwise

from extraction.language import ANY, pattern
from extraction.tables.grid import Row
from extraction.tables.sheets import Sheet, is_number

_RANK = re.compile(
    r"(?:[#=T]|no\.?|tie)?[ -]?(\d\d?,\d{3}|\d{1,5})(?:st|nd|rd|th|[.)°º])?"
    r" ?(?:[=T*†]|\(.{1,12}\)|[-–—▲▼↑↓+].{0,5}|new|re|tied?)?",  # a tie mark, or the move since last time
    re.I,
)
_MEDAL = re.compile(r"(🥇|gold\b|1st place)|(🥈|silver\b|2nd place)|(🥉|bronze\b|3rd place)", re.I)
_RANK_HEADER = re.compile(rf"\b{pattern('tables/rank_headers', ANY)}\b", re.I)
_COUNTER_HEADER = re.compile(rf"\W*{pattern('tables/counter_headers')}?\W*", re.I)
_LEADING_RANK = re.compile(r"#?(\d{1,4})(?:[.):] ?| [-–] | |(?=[A-Z][a-z]))(?=\s*\S)")
_LONGEST_TOTAL_LABEL = 50
_TOTAL = re.compile(
    rf"(?:(?:\S+ ){{0,2}}{pattern('tables/total_words')}(?: {pattern('tables/total_scopes')} .*)?"
    rf"|{pattern('tables/totals', ANY)})(?: ?\(.*\))?[\s:*†]*",
    re.I,
)
_PINNED = re.compile(r"sortbottom|sorttop|static-row-header|\btotals?\b")
_TIE_MARK = re.compile(r'[="〃\d]')
_LETTER = re.compile(r"[^\W\d]")
_FEW_LAST = 3  # more rows than this after the last rank are ones that the author stopped numbering
_MOSTLY = 0.8
_FIRST_YEAR = 1000  # a column that counts on from here holds years


@dataclass(frozen=True, slots=True)
class Ranks:
    """The rank that each body row states, if any."""

    stated: list[int | None]
    column: int | None = None  # None where ranks lead the names instead


def read_rank(text: str) -> int | None:
    if found := _RANK.fullmatch(text):
        return int(found[1].replace(",", ""))
    medal = _MEDAL.match(text)
    return medal.lastindex if medal else None


def rank_column(sheet: Sheet) -> Ranks | None:
    unsorted = None
    for index in range(sheet.width):
        header = " ".join(sheet.labels(index))
        named = _RANK_HEADER.search(header) is not None
        if not named and not (index < 2 and _COUNTER_HEADER.fullmatch(header)):
            continue
        stated = [read_rank(cell.text) for cell in sheet.column(index)]
        numbers = [rank for rank in stated if rank is not None]
        if 2 * len(numbers) < len(stated):
            continue
        if _counts(stated) and (header or min(numbers) < _FIRST_YEAR):
            return Ranks(stated, index)
        if named and index == 0 and min(numbers) == 1 and len(set(numbers)) >= _MOSTLY * max(numbers):
            unsorted = Ranks(stated, index)
    return unsorted


def leading_ranks(names: list[str]) -> Ranks | None:
    """The ranks of a column like "1. Vertigo", "2. Citizen Kane"."""
    stated = [int(found[1]) if (found := _LEADING_RANK.match(name)) else None for name in names]
    numbers = [rank for rank in stated if rank is not None]
    counts = len(numbers) > 1 and 2 * len(numbers) > len(names) and min(numbers) < _FIRST_YEAR and _counts(stated)
    return Ranks(stated) if counts else None


def without_leading_rank(name: str) -> str:
    found = _LEADING_RANK.match(name)
    return name[found.end() :] if found else name


def _counts(stated: list[int | None]) -> bool:
    """Whether the numbers go up or down by one, ties and a few slips aside."""
    placed = [(place, rank) for place, rank in enumerate(stated) if rank is not None]
    if len(placed) > 2 and len({rank for _, rank in placed}) == 1:
        return False
    for run in (placed, placed[::-1]):
        steps, tie_start = 0, run[0][0]
        for (_, before), (place, after) in pairwise(run):
            steps += 0 <= after - before <= abs(place - tie_start) or after == 1
            tie_start = tie_start if after == before else place
        if steps >= _MOSTLY * (len(run) - 1):
            return True
    return False


def is_total(row: Row, name: int, at_edge: bool) -> bool:
    """Whether a row that states no rank is a total. A linked "Total" inside the table is a company's name."""
    if row.group != "tbody" or (at_edge and _PINNED.search(row.element.get("class", ""))):
        return True
    for cell in (row.cells[name], row.filled()[0]):
        if len(cell.text) < _LONGEST_TOTAL_LABEL and _TOTAL.fullmatch(cell.text):
            return at_edge or not cell.is_linked
    return False


def ranked_rows(sheet: Sheet, ranks: Ranks) -> list[tuple[int, Row]]:
    """The rows by rank. One without a number is a tie, a late entry, or a comparison that the ranking skips."""
    entries = list(zip(ranks.stated, sheet.body, strict=True))
    numbers = [rank for rank in ranks.stated if rank is not None]
    if counts_down(ranks):
        entries.reverse()
        numbers.reverse()
    ranked = _medallists(entries)
    seen = tied = last_stated = 0
    for position, (rank, row) in enumerate(entries):
        if rank is not None:
            ranked.append((rank, row))
            seen, tied, last_stated = seen + 1, 1, position
        elif seen:
            previous, above = ranked[-1]
            mark = row.cells[ranks.column].text if ranks.column is not None else "="
            has_room = seen < len(numbers) and numbers[seen] > previous + tied
            is_unnumbered = len(entries) - last_stated > _FEW_LAST and (not mark or ranks.column is None)
            if seen == len(numbers) and (is_unnumbered or _LETTER.search(mark)):  # also a race's "Ret" and "DNF"
                ranked.append((previous + 1, row))
            elif has_room or _TIE_MARK.search(mark) or (not mark and _same_figures(row, above, ranks)):
                ranked.append((previous, row))
                tied += 1
    # A slip in a sorted table stays where the page put it.
    return ranked if _counts(ranks.stated) else sorted(ranked, key=lambda entry: entry[0])


def _medallists(entries: list[tuple[int | None, Row]]) -> list[tuple[int, Row]]:
    """The rows that stand where the missing first ranks would, as when pictures of medals are drawn for 1 to 3."""
    place, first = next(((place, rank) for place, (rank, _) in enumerate(entries) if rank is not None), (0, 0))
    return list(enumerate((row for _, row in entries[:place]), start=1)) if first == place + 1 else []


def counts_down(ranks: Ranks) -> bool:
    numbers = [rank for rank in ranks.stated if rank is not None]
    steps = [after - before for before, after in pairwise(numbers)]
    return sum(step < 0 for step in steps) > sum(step > 0 for step in steps)


def _same_figures(row: Row, above: Row, ranks: Ranks) -> bool:
    pairs = enumerate(zip(row.cells, above.cells, strict=True))
    figures = [a.text == b.text for index, (a, b) in pairs if index != ranks.column and is_number(a.text)]
    return bool(figures) and figures[0]
