"""Runs every generator on a page and merges what they propose."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from extraction.candidates.candidate import FEWEST_ITEMS, Candidate, Entry
from extraction.candidates.generators import GENERATORS, Leads, possible_items
from extraction.candidates.leads import HAS_WORD, lead_of
from extraction.candidates.tabs import Tabs
from extraction.candidates.winners import leaders
from extraction.clock import check_time
from extraction.markup import Block, Element, Line, Outline, counts_through
from extraction.records import Item, RankedList
from extraction.tables import Table
from extraction.titles.phrases import Phrases

LAYOUTS = (*GENERATORS, "cluster", "table", "jsonld")
NAME_LIKE = ("heading", "bold", "link", "short", "colon")  # ways to open a line, the likeliest to be a name first
NEARLY = 0.9  # of a run's steps are in order
COOKIE_COLUMNS = Phrases("lists/cookie_columns")
COOKIE_SIGN = re.compile(r"^_+[a-z]|\bcookies?\b|^session$", re.I)
MOST_COPIES = 5
RECORD_LINES = 8  # a record's name is among its first lines


def _read_leads(outline: Outline) -> Leads:
    leads: Leads = defaultdict(list)
    for line in possible_items(outline.lines):
        check_time()
        kind, entry = lead_of(line)
        leads[kind].append(entry)
    return leads


def line_candidates(
    outline: Outline, records: Sequence[Sequence[Element]], tabs: Tabs, counts: Sequence[int]
) -> list[Candidate]:
    """`records` are the groups of like elements that tag-path clustering found, and `counts` are the title's."""
    leads = _read_leads(outline)
    proposals = [(layout, group) for layout, generate in GENERATORS.items() for group in generate(leads)]
    proposals += [("cluster", group) for group in _record_names(outline, leads, records)]
    layouts = defaultdict(list)
    for layout, group in proposals:
        for part in tabs.parted(group, counts):
            if len(part) >= FEWEST_ITEMS:
                layouts[_with_leaders(outline, _without_copies(part))].append(layout)
    candidates = [
        Candidate(found[0], entries, None, frozenset(found), len(found)) for entries, found in layouts.items()
    ]
    return _without_broken_runs(candidates)


def _without_copies(entries: list[Entry]) -> list[Entry]:
    """A looping carousel repeats its last slides in front and as many of its first behind: F G A B ... F G A B."""
    texts = [entry.text for entry in entries]
    for copies in range(1, min(MOST_COPIES, len(texts) // 4) + 1):
        if texts[: 2 * copies] == texts[-2 * copies :] and len(set(texts)) == len(texts) - 2 * copies >= FEWEST_ITEMS:
            return entries if len(texts) == 4 * copies else entries[copies:-copies]
    return entries


def _with_leaders(outline: Outline, entries: list[Entry]) -> tuple[Entry, ...]:
    if entries[0].line.number is None:
        return tuple(entries)
    lines = [entry.line for entry in entries]
    missing = leaders(outline, lines, [line.number for line in lines])
    return tuple(sorted([*missing, *entries], key=lambda entry: entry.line.index))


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
    ready = replace(ready, unranked=table.unranked)
    if missing := leaders(outline, lines, [item.rank for item in ready.items]):
        winners = (Item(rank, entry.text.rpartition(": ")[2]) for rank, entry in enumerate(missing, start=1))
        ready = replace(ready, items=(*winners, *ready.items))
        lines = sorted([*(entry.line for entry in missing), *lines], key=lambda line: line.index)
    return ready_candidate(ready, lines)


def declares_cookies(table: Table) -> bool:
    """A consent notice's table of cookies, with their purposes and lifetimes."""
    headers = [header.lower() for header in (table.name_column, *table.items[0].attributes)]
    telling = sum(COOKIE_COLUMNS.occurs_in(header) for header in headers)
    cells = (text for item in table.items for text in (item.name, *item.attributes.values()))
    return telling > 1 and ("cookie" in " ".join(headers) or any(map(COOKIE_SIGN.search, cells)))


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
        best = (min(filter(None, map(names.get, lines)), default=None) for lines in openings)
        yield sorted({found[2] for found in best if found}, key=lambda entry: entry.line.index)
