"""The winner or the podium that a page sets apart from a ranking, which then counts only from 2, 3 or 4."""

from collections.abc import Sequence

from extraction.candidates.candidate import Entry
from extraction.candidates.leads import HAS_WORD, lead_of
from extraction.markup import Line, Outline, regions, step_shares
from extraction.titles.phrases import Phrases

WINNER = Phrases("lists/winner")
PODIUM = 3
FEWEST_RANKED = 4
IN_STEP = 0.8
REACH = 40  # lines from the list
LONGEST_CUE = 40  # characters in "This week's winner"


def leaders(outline: Outline, lines: Sequence[Line], numbers: Sequence[int | None]) -> list[Entry]:
    """The entries that are missing from the top of the ranking on these lines, rank 1 first. Usually none."""
    lowest, counts_down = min((numbers[0] or 0, False), (numbers[-1] or 0, True))
    if not 1 < lowest <= PODIUM + 1 or len(numbers) < FEWEST_RANKED or max(step_shares(numbers)) < IN_STEP:
        return []
    before = outline.lines[max(0, lines[0].index - REACH) : lines[0].index][::-1]
    after = outline.lines[lines[-1].index + 1 : lines[-1].index + REACH] if counts_down else []
    near = [line for line in (*after, *before) if line.block.level != 1 and not line.block.regions & regions.FURNITURE]
    names: list[Line] = []
    for rank in range(1, lowest):
        cue = next((line for line in near if line.number == rank and (line.is_marked or not line.label)), None)
        cue = cue or next((line for line in near if line.number == rank and line.block.level), None)
        if cue is None and lowest == 2:
            cue = next(filter(_announces_a_winner, near), None) or _heading_in_a_box(outline, near, lines[0])
        name = cue and _name_at(outline, cue, lines[0])
        if name is None or name.is_data_row or name in names or name in lines:
            return []
        names.append(name)
    for rank, name in enumerate(names, start=1):
        name.take_number(rank)
    return [lead_of(name)[1] for name in names]


def _announces_a_winner(line: Line) -> bool:
    return WINNER.occurs_in(line.text.partition(":")[0]) and len(line.text.partition(":")[0]) <= LONGEST_CUE


def _heading_in_a_box(outline: Outline, near: Sequence[Line], first: Line) -> Line | None:
    """A heading over the list has no box of its own, as a banner has."""
    return next((line for line in near if line.block.level and len(_box(outline, line, first)) > 1), None)


def _name_at(outline: Outline, cue: Line, first: Line) -> Line | None:
    """The cue itself if it holds the name, else the heading of its box, else the next words."""
    is_only_a_cue = not HAS_WORD.search(cue.label) or (_announces_a_winner(cue) and ": " not in cue.text)
    if not is_only_a_cue:
        return cue
    following = outline.lines[cue.index + 1 : cue.index + 1 + PODIUM]
    box = _box(outline, cue, first)
    holds_others = sum(line.number is not None and not line.label for line in box) > 1
    headings = [line for line in (following if holds_others else box) if line.block.level > 1]
    return next((line for line in (*headings, *following) if line is not cue and HAS_WORD.search(line.label)), None)


def _box(outline: Outline, line: Line, first: Line) -> list[Line]:
    """The lines of the largest block around this one that does not hold the list."""
    card = outline.cards_of(sorted((line, first), key=lambda each: each.index))[line.index > first.index]
    return outline.lines_of(card.element, REACH) if card else [line]
