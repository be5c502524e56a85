"""Features of each entry against the rest of its candidate, to tell items from what only looks like them."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate, chain, groupby
from math import log
from statistics import median_high

from extraction.candidates import SECTION_TRAITS, TRAITS, Candidate, Entry, Survey, is_named_again
from extraction.markup import Line
from extraction.models import Columns, Numbers, stacked

NO_NEIGHBOUR = -9
BODY_LINES = 20  # of an entry's body that are looked at
PUNCTUATION = frozenset(":(–—-|,?")
COMPARED = ("words", "capitals", "function_words", "question_word", "has_tagline", "award", "title_words", "concept",
            "concept_plural", "level", "bold", "linked", "number", "rest_of_line", "in_content", "repeats",
            "rare_words", "verb_first")  # fmt: skip
COMPARED_COLUMNS = [TRAITS.index(name) for name in COMPARED]
UNUSUAL = tuple(f"unusual_{name}" for name in COMPARED)
ODD_COLUMNS = [TRAITS.index(name) for name in ("question_word", "closing", "apparatus", "guidance", "also_ran")]
ENDING_COLUMNS = [TRAITS.index(name) for name in ("closing", "apparatus")]
SHARED_WITH_NEIGHBOURS = ("odd", "typical_body", "body_size", "pictured", "echoes", "number")


def member_features(survey: Survey, candidate: Candidate) -> Columns:
    entries = candidate.entries
    traits = survey.traits.of(entries)
    unusual = (traits - traits.mean(axis=0))[:, COMPARED_COLUMNS]
    headings = [entry.line.section for entry in entries]
    of_section = {heading: survey.traits.of_section(heading) for heading in set(headings)}
    sections = stacked(map(of_section.__getitem__, headings), len(SECTION_TRAITS))
    columns: dict[str, Sequence[float] | Numbers] = {
        **dict(zip(TRAITS, traits.T, strict=True)),
        **dict(zip(UNUSUAL, unusual.T, strict=True)),
        **dict(zip(SECTION_TRAITS, sections.T, strict=True)),
        **_places(survey, entries),
        **_looks(entries),
        **_bodies(survey, entries),
        "odd": traits[:, ODD_COLUMNS].max(axis=1),
        "endings_before": list(accumulate(traits[:-1, ENDING_COLUMNS].max(axis=1).tolist(), initial=0)),
        "advice_concept": [survey.features["advice_concept"]] * len(entries),
    }
    for name in SHARED_WITH_NEIGHBOURS:
        columns[f"previous_{name}"] = [NO_NEIGHBOUR, *columns[name][:-1]]
        columns[f"next_{name}"] = [*columns[name][1:], NO_NEIGHBOUR]
    return columns


def _places(survey: Survey, entries: Sequence[Entry]) -> dict[str, Sequence[float]]:
    size, k = len(entries), survey.subject.parse.k
    numbers = [entry.line.number for entry in entries]
    around = [None, *numbers, None]
    in_section = Counter(entry.line.section for entry in entries)
    firsts = {entry.text: place for place, entry in reversed(list(enumerate(entries)))}
    return {
        "from_start": range(size),
        "from_end": range(size - 1, -1, -1),
        "relative_place": [place / size for place in range(size)],
        "members": [size] * size,
        "surplus": [size - k if k else -99] * size,
        "past_k": [place + 1 - k if k else -99 for place in range(size)],
        "section_is_k": [in_section[entry.line.section] == k for entry in entries],
        "first_section": [entry.line.section is entries[0].line.section for entry in entries],
        "in_step": [
            sum(number is not None and other in (number - 1, number + 1) for other in (before, after))
            for before, number, after in zip(around, numbers, around[2:], strict=False)
        ],
        "restarts_before": list(accumulate(number == 1 for number in numbers)),
        "seen_before": [firsts[entry.text] < place for place, entry in enumerate(entries)],
    }


def _looks(entries: Sequence[Entry]) -> dict[str, Sequence[float]]:
    lines = [entry.line for entry in entries]
    stretches = [len(list(run)) for _, run in groupby(lines, lambda line: (line.section, line.block.path))]
    return {
        "same_path": _shares([line.block.path for line in lines]),
        "same_style": _shares([line.block.style for line in lines]),
        "same_section": _shares([line.section for line in lines]),
        "same_inline_tags": _shares([tuple(str(child.tag) for child in line.block.element[:3]) for line in lines]),
        "same_attributes": _shares([tuple(line.block.element.keys()) for line in lines]),
        "same_opening": _shares([entry.text[:4] for entry in entries]),
        "same_punctuation": _shares([PUNCTUATION.intersection(entry.text) for entry in entries]),
        "same_text": _shares([entry.text for entry in entries]),
        "stretch": [stretch / len(lines) for stretch in stretches for _ in range(stretch)],
    }


def _bodies(survey: Survey, entries: Sequence[Entry]) -> dict[str, Sequence[float]]:
    """How like the others' the lines under each entry are."""
    every = survey.outline.lines
    stops = [entry.line.index for entry in entries[1:]] + [len(every)]
    bodies = [_body(every, entry.line, stop) for entry, stop in zip(entries, stops, strict=True)]
    marks = [
        {line.block.path for line in body[1:]}
        | {line.text[:5] for line in body[1:] if line.pieces[0].bold or len(line.text) < 30}
        for body in bodies
    ]
    seen = Counter(chain(*marks))
    common = {mark for mark, count in seen.items() if count >= max(2, len(entries) / 3)}
    sizes = [body[-1].offset + len(body[-1].text) - body[0].offset for body in bodies]
    usual = median_high(sizes)
    pictured = [every[min(body[-1].index + 1, len(every) - 1)].pictures > body[0].pictures for body in bodies]
    echoes = [min(survey.echoes(entry), 2) for entry in entries]
    mentioned = [is_named_again(entry, body[1:8]) for entry, body in zip(entries, bodies, strict=True)]
    typical = [(len(own & common) + 0.5) / (len(common) + 0.5) for own in marks]
    return {
        "body_size": [log(size / usual) for size in sizes],
        "body_lines": [len(body) for body in bodies],
        "body_headings": [sum(line.block.level > 0 for line in body[1:]) for body in bodies],
        "typical_body": typical,
        "common_marks": [len(common)] * len(entries),
        "same_follower": _shares([body[1].block.path if len(body) > 1 else 0 for body in bodies]),
        "same_forerunner": _shares([every[entry.line.index - 1].block.path for entry in entries]),
        "pictured": pictured,
        "echoes": echoes,
        "mentioned": mentioned,
        "unusual_pictured": _centred(pictured),
        "unusual_echoes": _centred(echoes),
        "unusual_mentioned": _centred(mentioned),
        "unusual_body": _centred(typical),
    }


def _body(every: list[Line], head: Line, stop: int) -> list[Line]:
    """The entry's own line and those after it, up to the next entry or a heading that outranks it."""
    body = [head]
    for line in every[head.index + 1 : min(stop, head.index + BODY_LINES)]:
        if 0 < line.block.level <= head.block.level:
            break
        body.append(line)
    return body


def _shares(values: Sequence[Hashable]) -> list[float]:
    counts = Counter(values)
    return [counts[value] / len(values) for value in values]


def _centred(values: Sequence[float]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]
