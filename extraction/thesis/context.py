"""What the locator knows beyond the thesis's features: the repeated headings and numbers that a line stands among.

Regular tags alone cannot tell a list of headings with prose between them from any other prose.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

import numpy as np

from extraction.about import Subject
from extraction.markup import Line, Outline, regions
from extraction.models import Numbers
from extraction.thesis.tokens import Counts
from extraction.titles import phrases

_SHORTEST_RUN = 3
_REGIONS = {
    "furniture": regions.FURNITURE,
    "content": regions.CONTENT,
    "product": regions.PRODUCT,
    "list_item": regions.LIST,
    "cell": regions.CELL,
}


def line_signals(outline: Outline, starts: Counts, subject: Subject) -> dict[str, Numbers]:
    """A value for each line under each name. `starts` holds each line's first token."""
    lines = outline.lines
    main_heading = outline.extents.get(subject.heading_element, (0, 0))[0] if subject.heading_element is not None else 0
    bits = np.array([line.block.regions for line in lines], dtype=np.int64)
    signals: dict[str, np.ndarray] = {name: (bits & mask) > 0 for name, mask in _REGIONS.items()}
    signals["after_title"] = np.arange(len(lines)) > main_heading
    signals["linked"] = np.array([line.link is not None for line in lines])
    signals["line_length"] = np.log1p([len(line.text) for line in lines])
    signals |= _section_signals(lines)
    eligible = [line for line in lines[main_heading:] if not line.block.regions & regions.FURNITURE]
    headings = [line for line in eligible if line.block.level > 1]
    kinds = {
        "numbers": _counting_runs([line for line in eligible if line.number is not None]),
        "headings": _grouped(headings, lambda line: line.block.path),
        "siblings": _grouped(headings, lambda line: (line.block.level, line.section)),
        "bold": _grouped([line for line in eligible if line.pieces[0].bold], lambda x: (x.block.path, x.block.style)),
        "alike": _grouped(eligible, lambda line: (line.block.path, line.block.style, line.section)),
    }
    for kind, runs in kinds.items():
        signals |= {f"{kind}_{name}": values for name, values in _run_signals(runs, lines, starts, subject).items()}
    return {name: np.asarray(values, dtype=np.float64) for name, values in signals.items()}


def _section_signals(lines: Sequence[Line]) -> dict[str, Numbers]:
    """About the heading that each line is or stands under, and the ones above that."""
    rows: dict[Line | None, tuple[float, ...]] = {None: (0, 0, 0, 0, 0, 0)}
    closed = 0
    for line in lines:
        if line.block.level:
            _, numbered, closing, _, _, _ = rows[line.section]
            is_closing = line.block.level > 1 and line.number is None and _closes(line.text)
            closed += is_closing
            numbered = numbered or (line.block.level > 1 and line.number is not None)
            rows[line] = (
                line.block.level,
                numbered,
                closing or is_closing,
                line.text[-1] == "?",
                len(line.text),
                closed,
            )
    matrix = np.array([rows[line if line.block.level else line.section] for line in lines]).reshape(-1, 6)
    names = ("level", "numbered", "closing", "question", "length", "closings_before")
    return {f"section_{name}": values for name, values in zip(names, matrix.T, strict=True)}


def _closes(heading: str) -> bool:
    return (
        phrases.CLOSING.occurs_in(heading) or phrases.APPARATUS.opens(heading) or phrases.QUESTION_WORDS.opens(heading)
    )


def _grouped(lines: Sequence[Line], key: Callable[[Line], Hashable]) -> list[list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[key(line)].append(line)
    return list(groups.values())


def _counting_runs(lines: Sequence[Line]) -> list[list[Line]]:
    runs = []
    for group in _grouped(lines, lambda line: line.block.level or -line.block.path):
        runs.append([group[0]])
        for line in group[1:]:
            if abs((line.number or 0) - (runs[-1][-1].number or 0)) > 2:
                runs.append([])
            runs[-1].append(line)
    return runs


def _run_signals(runs: list[list[Line]], lines: Sequence[Line], starts: Counts, subject: Subject) -> dict[str, Numbers]:
    """The size and reach of the widest run over each line, against the page and against the title's count."""
    spans = []
    for run in (run for run in runs if len(run) >= _SHORTEST_RUN):
        first, last = run[0].index, run[-1].index
        stop = min(len(lines), last + max(1, (last - first) // (len(run) - 1)))
        spans.append((int(starts[stop] - starts[first]), first, stop, len(run)))
    spans.sort()
    widest = max(1, spans[-1][0]) if spans else 1
    size, share, against_widest, counted, progress = np.zeros((5, len(lines)))
    for width, first, stop, members in spans:
        size[first:stop], share[first:stop] = members, width / max(1, starts[-1])
        against_widest[first:stop] = width / widest
        progress[first:stop] = np.arange(1, stop - first + 1) / (stop - first)
        if fit := max((min(members, k) / max(members, k) for k in subject.counts), default=0):
            counted[first:stop] = counted[first:stop].clip(fit)
    return {
        "size": size,
        "share": share,
        "against_widest": against_widest,
        "counted": counted,
        "counted_elsewhere": counted.max(initial=0) - counted,
        "progress": progress,
        "widest_on_page": np.full(len(lines), share.max(initial=0)),
    }
