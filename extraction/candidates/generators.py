"""The generators that find lists in a page's lines. To add one, write a function and name it in GENERATORS."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter

from extraction.candidates.candidate import FEWEST_ITEMS, Entry
from extraction.candidates.leads import LEAD_END, LONGEST_NAME
from extraction.clock import check_time
from extraction.markup import Block, Line, regions
from extraction.titles import phrases

Leads = dict[str, list[Entry]]  # how a line opens -> the lines that open so, in page order
Groups = Iterator[list[Entry]]
OPEN_RUNS = 6  # numbered runs that may be under way at once, one inside the other


def heading_runs(leads: Leads) -> Groups:
    """Headings of one level or look, over the whole page and section by section."""
    headings = [entry for entry in leads["heading"] if len(entry.text) <= LONGEST_NAME]
    yield from _grouped(headings, lambda entry: (entry.line.block.path, entry.line.block.style))
    yield from _grouped(headings, lambda entry: (entry.line.block.level, entry.line.block.style))
    yield from _grouped(headings, lambda entry: _parent(entry.line.block).path)
    for upper in (2, 3):  # items at two levels, without the headings that only group others
        pair = [entry for entry in headings if entry.line.block.level in (upper, upper + 1)]
        groups = {entry.line.section for entry in pair}
        yield [entry for entry in pair if entry.line not in groups]
    for level in _grouped(headings, lambda entry: entry.line.block.level):
        yield from _whole_and_by_section(level)
        yield from _grouped(level, lambda entry: entry.line.pieces[-1].link is None)
        yield [next(run) for _, run in groupby(level, lambda entry: entry.line.section)]
    for path in _grouped(headings, lambda entry: entry.line.block.path):
        yield from _whole_and_by_section(path)


def numbered_runs(leads: Leads) -> Groups:
    """Lines that count up or down, in one look or across several."""
    kinds = {entry: kind for kind, entries in leads.items() for entry in entries if entry.line.number is not None}
    numbered = sorted(kinds, key=lambda entry: entry.line.index)
    looks: tuple[Callable[[Entry], Hashable], ...] = (
        lambda entry: entry.line.block.level or (entry.line.block.path, kinds[entry]),
        lambda entry: bool(entry.line.block.level) or entry.line.block.path + 1,
        lambda entry: entry.line.text != entry.line.label or (entry.line.opens is None and entry.line.block.path + 1),
    )
    for look in looks:
        for group in _grouped(numbered, look):
            yield from counting_runs(group)
    yield from _grouped(numbered, looks[0])


def bold_leads(leads: Leads) -> Groups:
    """Paragraphs that open with a bold, linked or colon-ended name."""
    leads = {
        kind: [entry for entry in leads[kind] if entry.line.block.element.tag in ("p", "dt", "summary")]
        for kind in ("bold", "link", "inner", "colon", "short")
    }
    parted = [entry for entry in _all(leads, ("colon", "short")) if LEAD_END.search(entry.line.label)]
    for paragraphs in (leads["bold"], leads["link"], leads["inner"], parted, _all(leads, ("bold", "link"))):
        for path in _grouped(paragraphs, lambda entry: entry.line.block.path):
            yield from _whole_and_by_section(path)
            yield from _grouped(path, lambda entry: len(entry.line.label) - len(entry.text) < 3)


def list_items(leads: Leads) -> Groups:
    """The items of one ul or ol, and of all that look alike."""
    items = [entry for entry in _all(leads) if entry.line.opens]
    yield from _grouped(items, lambda entry: entry.line.opens and entry.line.opens.parent)
    for alike in _grouped(items, lambda entry: entry.line.opens and (entry.line.opens.path, entry.line.opens.style)):
        yield from _whole_and_by_section(alike)
        yield from _grouped(alike, lambda entry: entry.line.section and entry.line.section.section)


def broken_lines(leads: Leads) -> Groups:
    """Lines that only a br parts."""
    entries = _all(leads)
    blocks = {entry.line.block for entry in entries if entry.line.after_break}
    broken = [entry for entry in entries if entry.line.block in blocks]
    yield from _grouped(broken, lambda entry: entry.line.block)
    yield from _grouped(broken, lambda entry: entry.line.block.path)
    yield from _grouped(broken, lambda entry: (entry.line.block.path, entry.line.after_break))


def cards(leads: Leads) -> Groups:
    """Short lines with the same path and class: the titles of cards."""
    titles = _all(leads, ("bold", "link", "short"))
    yield from _grouped(titles, lambda entry: (entry.line.block.path, entry.line.block.style))


def grids(leads: Leads) -> Groups:
    """The same cell of each row, where rows and cells are plain divs."""
    cells = [entry for entry in _all(leads, ("bold", "link", "short")) if 1 < _parent(entry.line.block).children < 15]
    for column in _grouped(cells, lambda entry: (entry.line.block.path, entry.line.block.place)):
        yield from _grouped(column, lambda entry: _parent(_parent(entry.line.block)))


GENERATORS: dict[str, Callable[[Leads], Groups]] = {
    "numbered": numbered_runs,
    "headings": heading_runs,
    "list": list_items,
    "leads": bold_leads,
    "lines": broken_lines,
    "cards": cards,
    "grid": grids,
}


def possible_items(lines: Sequence[Line]) -> list[Line]:
    headings = [line for line in lines if line.block.level]
    back_matter = {line for line in headings if phrases.BACK_MATTER.is_all_of(line.label)}
    elsewhere = {line for line in headings if phrases.ELSEWHERE.opens(line.label)}
    return [
        line
        for line in lines
        if line.label and not line.is_data_row and not _is_never_an_item(line, back_matter, elsewhere)
    ]


def _is_never_an_item(line: Line, back_matter: set[Line], elsewhere: set[Line]) -> bool:
    """Links of a menu or to other articles, citations, and whatever readers wrote under the article."""
    if line.block.regions & (regions.COMMENTS | regions.REFERENCES):
        return not (line.block.level and line.is_marked)
    if line.section in back_matter and not line.block.level:
        return True
    if line.section in elsewhere and line.link is not None and line.number is None:
        return True
    in_menu = line.block.regions & (regions.MENU | regions.FOOTER) and not line.block.regions & regions.PRODUCT
    return bool(in_menu) and not line.block.level and line.number is None and line.link is not None


def _all(leads: Leads, kinds: Iterable[str] = ()) -> list[Entry]:
    return sorted(chain(*[leads[kind] for kind in kinds or leads]), key=attrgetter("line.index"))


def _parent(block: Block) -> Block:
    return block.parent or block


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], Hashable]) -> Groups:
    check_time()
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return (group for group in groups.values() if len(group) >= FEWEST_ITEMS)


def _whole_and_by_section(entries: list[Entry]) -> Groups:
    yield entries
    yield from _grouped(entries, lambda entry: entry.line.section)


def counting_runs(entries: list[Entry]) -> Groups:
    """Each entry goes on with the latest run that it continues exactly, else with one that ties or skips a number."""
    runs: list[list[Entry]] = []
    for entry in entries:
        fitting = (
            run
            for steps in ((1,), (2, 0, 3))
            for run in reversed(runs[-OPEN_RUNS:])
            if _step(run, entry) in steps
            and not _is_a_quantity(run[-1].line, entry.line)
            and (steps == (1,) or (len(run) > 1 and entry.line.number != 1))
        )
        if run := next(fitting, None):
            runs[-OPEN_RUNS:] = [other for other in runs[-OPEN_RUNS:] if other is not run]
        runs.append(run or [])
        runs[-1].append(entry)
    return iter(runs)


def _is_a_quantity(last: Line, line: Line) -> bool:
    """After "10. Sky Serpent", a link "11 cars that last" in another look does not go on with the count."""
    return last.is_marked and not line.is_marked and line.label != line.text and line.block.path != last.block.path


def _step(run: list[Entry], entry: Entry) -> int:
    """How far the entry's number is from the run's last, in the run's own direction."""
    first, last, number = run[0].line.number or 0, run[-1].line.number or 0, entry.line.number or 0
    if first == last:
        return abs(number - last)
    return number - last if last > first else last - number
