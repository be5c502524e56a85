"""Where a labelled list stands on its page. The corpus gives only the names."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise
from statistics import median

from extraction.markup import Line, Outline
from extraction.markup.regions import REFERENCES

_LEAST_FOUND = 0.6  # of the names, or the page is left out
_NEARLY_AS_MANY = 0.85
_LEAD = 60  # letters of a line that may come before the name


def list_lines(outline: Outline, names: Sequence[str]) -> range | None:
    """The lines from the first item to the end of the last.

    Names recur in summaries and tables of contents, so of the kinds of line that hold nearly all of them,
    in order, the one that covers the most text is the list.
    """
    wanted = [_letters(name) for name in names]
    kinds: dict[Hashable, list[tuple[Line, list[int]]]] = defaultdict(list)
    for line in outline.lines:
        text = _letters(line.text[:400])
        places = [place for place, name in enumerate(wanted) if name and 0 <= text.find(name) <= _LEAD]
        if places and line.block.level != 1 and not line.block.regions & REFERENCES:
            longest = max(len(wanted[place]) for place in places)
            places = [place for place in places if len(wanted[place]) == longest]
            for kind in _kinds(line):
                kinds[kind].append((line, places))
    runs = [_in_order(found, step) for found in kinds.values() for step in (1, -1)]
    most = max(map(len, runs), default=0)
    if most < max(2, _LEAST_FOUND * len(names)):
        return None
    full = [run for run in runs if len(run) >= max(2, _NEARLY_AS_MANY * most)]
    items = max(full, key=lambda run: (run[-1].offset - run[0].offset) * len(run) * (1 + bool(run[0].block.level)))
    return range(items[0].index, _end_of_last(outline, items))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _kinds(line: Line) -> list[Hashable]:
    if line.block.level:
        return ["heading", (line.block.level,), line.block.path]
    return [
        (line.block.path, line.block.style, line.pieces[0].bold, line.number is None),
        *["cell"] * (line.block.element.tag in ("td", "th")),
    ]


def _in_order(found: list[tuple[Line, list[int]]], step: int) -> list[Line]:
    """The most lines whose names keep the list's order, upwards or downwards; among equals, the closest together."""
    chains: dict[int, list[Line]] = {}  # the place of a chain's last name -> the best such chain
    for line, places in found:
        for place in sorted((step * place for place in places), reverse=True):
            before = (chain for last, chain in chains.items() if last < place)
            chain = [*max(before, key=_merit, default=[]), line]
            if place not in chains or _merit(chain) > _merit(chains[place]):
                chains[place] = chain
    return max(chains.values(), key=_merit)


def _merit(chain: list[Line]) -> tuple[int, int]:
    return len(chain), chain[0].index


def _end_of_last(outline: Outline, items: list[Line]) -> int:
    last = items[-1]
    others = set(items[-2].block.element.iterancestors())
    record = last.block.element
    while (parent := record.getparent()) is not None and parent not in others:
        record = parent
    if record is not last.block.element or record.tag == "li":
        end = outline.extents[record][1]
        if end > last.index + 1 or not last.block.level:
            return end
    # A run of siblings ends at the next heading of its rank, with its container, or well past an item's usual length.
    end = outline.extents[parent][1] if parent is not None else len(outline.lines)
    usual = median(b.index - a.index for a, b in pairwise(items))
    end = min(end, last.index + int(usual * (3 if last.block.level else 1)))
    level = last.block.level or 6
    return next((line.index for line in outline.lines[last.index + 1 : end] if 0 < line.block.level <= level), end)
