"""Turns the ranker's verdicts into a page's main list and its other lists."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import NamedTuple

from extraction.candidates import Candidate, Entry, Survey
from extraction.clock import check_time
from extraction.items import build_items, extents_of
from extraction.markup import Block, Line, regions, shorten, stated_ranks
from extraction.models import Forest
from extraction.ranking.order import order_of
from extraction.records import CREDIBLE, RankedList, Rival
from extraction.titles import phrases

MOST_OTHERS = 4  # tables aside
MOST_RIVALS = 8
LONGEST_LABEL = 8  # words
TITLE_LOOK = re.compile(r"title|heading|caption", re.I)
INTRO = 300  # characters
INTRO_LINES = 4
LAST_FEW = 4  # items that show how far the last one goes
TAG_PATH_DEPTH = 30


class Verdict(NamedTuple):
    candidate: Candidate
    confidence: float


def distinct(verdicts: Sequence[Verdict]) -> list[Verdict]:
    """The best verdict, every table, and the plausible lists that repeat none before them. Best first."""
    chosen: list[Verdict] = []
    lines: set[Line] = set()
    names: list[set[str]] = []
    room = MOST_OTHERS + 1
    for verdict in verdicts:
        entries = verdict.candidate.entries
        if verdict.candidate.layout != "table":
            if not room or (chosen and (verdict.confidence < CREDIBLE or _are_labels(entries))):
                continue
            own = opening_words(verdict.candidate)
            shares_lines = not verdict.candidate.ready and 2 * sum(entry.line in lines for entry in entries) > min(
                len(entries), len(lines)
            )
            if shares_lines or any(2 * len(own & other) > len(own) for other in names):
                continue
            room -= 1
        chosen.append(verdict)
        lines.update(entry.line for entry in entries)
        names.append(opening_words(verdict.candidate))
    return chosen


def _are_labels(entries: Sequence[Entry]) -> bool:
    """The awards or prices that go with another list's items."""
    texts = [entry.text.lower() for entry in entries]
    return 2 * sum(bool(phrases.AWARD.match(text) or phrases.PRICE.match(text)) for text in texts) > len(texts)


def opening_words(candidate: Candidate) -> set[str]:
    return {entry.text[:14].lower() for entry in candidate.entries}


def ranked_list(survey: Survey, verdict: Verdict, namer: Forest) -> RankedList:
    check_time()
    candidate = verdict.candidate
    made = candidate.ready or RankedList(
        "", build_items(survey, candidate, namer), 0.0, candidate.layout, numbered=bool(stated_ranks(candidate.numbers))
    )
    order, sorted_by = order_of(made, survey)
    made = replace(made, order=order, sorted_by=sorted_by)
    if candidate.layout == "jsonld":
        return replace(made, title=made.title or survey.subject.title, confidence=verdict.confidence)
    heads = [entry.line for entry in candidate.entries]
    sections = _common_sections(heads)
    if (
        (panel := survey.tabs.panel_of(heads[0]))
        and panel is survey.tabs.panel_of(heads[-1])
        and (tab := panel.label())
    ):
        sections += (tab,)
    sections += _label_above(survey, heads[0])
    last = [heads[-1], *([] if candidate.ready else extents_of(survey.outline, heads[-LAST_FEW:])[-1].lines)]
    return replace(
        made,
        title=made.title or (sections[-1] if sections else survey.subject.heading or survey.subject.title),
        confidence=verdict.confidence,
        tag_path=tag_path(candidate),
        sections=sections,
        intro=_intro(survey, heads[0]),
        span=(heads[0].index, max(line.index for line in last) + 1),
    )


def rivals(verdicts: Sequence[Verdict]) -> tuple[Rival, ...]:
    return tuple(
        Rival(
            candidate.layout,
            tag_path(candidate),
            len(candidate.entries),
            confidence,
            tuple(shorten(entry.text, 80) for entry in candidate.entries[:3]),
        )
        for candidate, confidence in verdicts[:MOST_RIVALS]
    )


def tag_path(candidate: Candidate) -> str:
    tags: list[str] = []
    block: Block | None = candidate.entries[0].line.block
    while block and block.parent and len(tags) < TAG_PATH_DEPTH:
        tags.append(str(block.element.tag))
        block = block.parent
    return "/".join(reversed(tags))


def _common_sections(heads: Sequence[Line]) -> tuple[str, ...]:
    """The headings that both the first and the last item stand under."""
    above_last = set(_headings_above(heads[-1]))
    return tuple(heading.text for heading in reversed(_headings_above(heads[0])) if heading in above_last)


def _label_above(survey: Survey, first: Line) -> tuple[str, ...]:
    """A table's title that is no heading, such as "Eastern Conference" in a div that is styled as one."""
    before = reversed(survey.outline.lines[max(0, first.index - INTRO_LINES) : first.index])
    line = next(dropwhile(lambda line: line.is_data_row or line.block.regions & regions.CELL, before), None)
    if not first.is_data_row or line is None or line.block.level or len(line.text.split()) > LONGEST_LABEL:
        return ()
    return (line.text,) if TITLE_LOOK.search(line.block.element.get("class", "")) else ()


def _headings_above(line: Line) -> list[Line]:
    return [line.section, *_headings_above(line.section)] if line.section else []


def _intro(survey: Survey, first: Line) -> str:
    """The prose just before a list, back to the nearest heading or table."""
    texts: list[str] = []
    before = reversed(survey.outline.lines[max(0, first.index - INTRO_LINES) : first.index])
    for line in dropwhile(lambda line: line.is_data_row and first.is_data_row, before):  # past a table's header
        if line.block.level or line.is_data_row or sum(map(len, texts)) >= INTRO:
            break
        if not line.block.regions & (regions.CELL | regions.CAPTION | regions.FURNITURE) and len(line.text.split()) > 3:
            texts.insert(0, line.text)
    return shorten(" ".join(texts), INTRO)
