"""Runs every generator on a page and merges what they propose."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from extraction.candidates.candidate import FEWEST_ITEMS, Candidate, Entry
from extraction.candidates.generators import GENERATORS, Leads, is_never_an_item
from extraction.candidates.leads import HAS_WORD, lead_of
from extraction.clock import check_time
from extraction.markup.numbering import counts_through
from extraction.markup.outline import Block, Line, Outline
from extraction.markup.text import Element
from extraction.records import RankedList
from extraction.tables import Table

LAYOUTS = (*GENERATORS, "cluster", "table", "jsonld")
NAME_LIKE = ("heading", "bold", "link", "short", "colon")  # ways to open a line, the likeliest to be a name first
NEARLY = 0.9
RECORD_LINES = 8  # a record's name is among its first lines


def line_candidates(outline: Outline, records: Sequence[Sequence[Element]]) -> list[Candidate]:
    """`records` are the groups of like elements that tag-path clustering found."""
    leads: Leads = defaultdict(list)
    for line in outline.lines:
        if line.label and not line.is_data_row and not is_never_an_item(line):
            check_time()
            kind, entry = lead_of(line)
            leads[kind].append(entry)
    proposals = [(layout, group) for layout, generate in GENERATORS.items() for group in generate(leads)]
    proposals += [("cluster", group) for group in _record_names(outline, leads, records)]
    layouts = defaultdict(list)
    for layout, group in proposals:
        if len(group) >= FEWEST_ITEMS:
            layouts[tuple(group)].append(layout)
    candidates = [
        Candidate(found[0], entries, None, frozenset(found), len(found)) for entries, found in layouts.items()
    ]
    return _without_broken_runs(candidates)


def _without_broken_runs(candidates: list[Candidate]) -> list[Candidate]:
    """Part of a run that counts from 1 to n is no list of its own, whatever the title counts."""
    runs = [candidate for candidate in candidates if counts_through(candidate.numbers, NEARLY)]
    runs.sort(key=lambda run: len(run.entries))
    members = {run: set(run.entries) for run in runs}
    least = {run: len(run.entries) * (1 if counts_through(run.numbers) else NEARLY) for run in runs}
    longest = {entry: run for run in runs for entry in run.entries}

    def is_broken(entries: tuple[Entry, ...]) -> bool:
        run = longest.get(entries[0])
        return run is not None and len(entries) < least[run] and members[run].issuperset(entries)

    return [each for each in candidates if not is_broken(each.entries)]


def table_candidate(outline: Outline, table: Table, anywhere: Line) -> Candidate:
    lines = sorted((next(iter(outline.lines_of(row)), anywhere) for row in table.elements), key=lambda line: line.index)
    ready = RankedList(table.caption, table.items, 0.0, "table", name_column=table.name_column, numbered=table.numbered)
    return ready_candidate(replace(ready, unranked=table.unranked), lines)


def ready_candidate(ready: RankedList, lines: Sequence[Line]) -> Candidate:
    entries = tuple(Entry(line, item.name) for line, item in zip(lines, ready.items, strict=True))
    return Candidate(ready.layout, entries, ready, frozenset({ready.layout}))


def placeless_line(root: Element) -> Line:
    """Stands in for the line of an item that the page does not show."""
    return Line(0, "", Block(root, None, 0), [], 0, 0, None, False, None)


def _record_names(outline: Outline, leads: Leads, records: Sequence[Sequence[Element]]) -> Iterator[list[Entry]]:
    if not records:
        return
    names = {
        entry.line: (preference, entry.line.index, entry)
        for preference, kind in enumerate(NAME_LIKE)
        for entry in leads[kind]
        if HAS_WORD.search(entry.text)
    }
    for group in records:
        openings = (outline.lines_of(record, RECORD_LINES) for record in group)
        best = (min((names[line] for line in lines if line in names), default=None) for lines in openings)
        yield sorted({found[2] for found in best if found}, key=lambda entry: entry.line.index)
