"""Features of one candidate: its size against the title's count, its numbering, spread, wording and surroundings."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import log, log1p
from statistics import median_high
from typing import TypeVar

import numpy as np

from extraction import phrases
from extraction.candidates.candidate import Candidate
from extraction.candidates.gathering import LAYOUTS
from extraction.features.entries import TRAITS, is_named_again
from extraction.numbering import NUMBER_WORDS, step_shares
from extraction.outline import Line
from extraction.survey import Survey
from extraction.titles.words import lemmas

T = TypeVar("T")
SAMPLE = 12  # entries whose traits stand for a longer list's
LEAD_IN = 3  # lines before a list that may announce it
NO_COUNT = 9.0
TOKEN = re.compile(r"\w+")


def candidate_features(survey: Survey, candidate: Candidate) -> dict[str, float]:
    lines = [entry.line for entry in candidate.entries]
    traits = np.add.reduce([survey.traits.of(entry) for entry in sample(candidate.entries)]) / min(len(lines), SAMPLE)
    return {
        **survey.features,
        **dict(zip(TRAITS, traits.tolist(), strict=True)),
        **{f"from_{layout}": layout in candidate.found_by for layout in LAYOUTS},
        **_count(survey, candidate),
        **_spread(survey, lines),
        **_likeness(survey, candidate, lines),
        **_surroundings(survey, lines),
        **_table(survey, candidate),
    }


def sample(entries: Sequence[T]) -> Sequence[T]:
    if len(entries) <= SAMPLE:
        return entries
    return [entries[place * (len(entries) - 1) // (SAMPLE - 1)] for place in range(SAMPLE)]


def _count(survey: Survey, candidate: Candidate) -> dict[str, float]:
    size = len(candidate.entries)
    k = min(survey.subject.counts, key=lambda count: abs(count - size), default=None)
    numbers = candidate.numbers
    stated = [number for number in numbers if number is not None]
    up, down = step_shares(numbers)
    return {
        "size": size,
        "k_exact": k == size,
        "k_ratio": log(size / k) if k else NO_COUNT,
        "k_distance": abs(log(size / k)) if k else NO_COUNT,
        "k_is_top_number": bool(stated) and max(stated) in survey.subject.counts,
        "counts_in_steps": max(up, down),
        "counts_down": down,
        "counts_from_one": 1 in (numbers[0], numbers[-1]),
        "counts_whole": bool(stated) and max(stated) == size == len(stated),
        "restarts": stated.count(1),
    }


def _spread(survey: Survey, lines: list[Line]) -> dict[str, float]:
    outline = survey.outline
    gaps = [abs(after.offset - before.offset) for before, after in pairwise(lines)]
    usual = median_high(gaps) or 1
    first, last = lines[0], lines[-1]
    covered = sum(min(gap, 3 * usual) for gap in gaps) + usual
    return {
        "share_of_page": min(1.0, covered / (outline.size or 1)),
        "share_of_content": min(1.5, covered / (survey.content_size or 1)),
        "starts_at": first.offset / (outline.size or 1),
        "text_before": log1p(max(0, first.offset - survey.heading_offset)),
        "ends_at": last.offset / (outline.size or 1),
        "gap": log(usual),
        "gap_lines": (last.index - first.index) / len(gaps),
        "widest_gap": max(gaps) / usual,
        "narrowest_gap": min(gaps) / usual,
        "uneven_gaps": sum(not usual / 2 <= gap <= usual * 2 for gap in gaps) / len(gaps),
        "pictured": sum(after.pictures > before.pictures for before, after in pairwise(lines)) / len(gaps),
    }


def _likeness(survey: Survey, candidate: Candidate, lines: list[Line]) -> dict[str, float]:
    size, every = len(lines), survey.outline.lines
    some = sample(candidate.entries)
    following = [every[entry.line.index + 1] for entry in some if entry.line.index + 1 < len(every)]
    nearby = [line for entry in some for line in every[entry.line.index + 1 : entry.line.index + 5]]
    return {
        "proposals": candidate.proposals,
        "distinct": len({entry.text for entry in candidate.entries}) / size,
        "looks": len({(line.block.path, line.block.style) for line in lines}),
        "levels": len({line.block.level for line in lines}),
        "same_opening": max(Counter(entry.text[:6] for entry in some).values()) / len(some),
        "same_follower": max(Counter(line.block.path for line in following).values(), default=0) / len(some),
        "heading_follows": sum(line.block.level > 0 for line in following) / len(some),
        "prose_follows": sum(len(line.text) > 100 for line in following) / len(some),
        "price_follows": sum(bool(phrases.PRICE.search(line.text, 0, 40)) for line in nearby) / len(some),
        "refrain_follows": sum(survey.traits.repeats[line.label] > 2 for line in nearby) / len(some),
        "named_again": sum(is_named_again(entry, every[entry.line.index + 1 : entry.line.index + 8]) for entry in some)
        / len(some),
        "link_follows": sum(line.link is not None for line in nearby) / len(some),
        "over_headings": sum(survey.subheadings[line] > 1 for line in lines) / size,
        "echoed": sum(survey.echoes(entry) > 0 for entry in some) / len(some),
    }


def _surroundings(survey: Survey, lines: list[Line]) -> dict[str, float]:
    first, subject = lines[0], survey.subject
    section = first.section
    lead_in = " ".join(line.text[-200:] for line in survey.outline.lines[max(0, first.index - LEAD_IN) : first.index])
    numerals = {str(len(lines)), *NUMBER_WORDS[len(lines) - 1 : len(lines)]}
    section_words = lemmas(section.text[:200]) if section else []
    return {
        **survey.traits.of_section(section),
        "sections": len({line.section for line in lines}),
        "sections_per_entry": len({line.section for line in lines}) / len(lines),
        "section_match": subject.longest_match(section_words),
        "section_states_size": not numerals.isdisjoint(section_words),
        "section_states_k": any(str(count) in section_words for count in subject.counts),
        "lead_in_states_size": not numerals.isdisjoint(TOKEN.findall(lead_in.lower())),
        "lead_in_names_concept": any(head in lead_in.lower() for head in subject.concept_heads),
        "lead_in_colon": lead_in.endswith(":"),
    }


def _table(survey: Survey, candidate: Candidate) -> dict[str, float]:
    table = candidate.ready if candidate.layout == "table" else None
    sizes = [len(other.entries) for other in survey.tables]
    item = table.items[len(table.items) // 2] if table else None
    return {
        "table_columns": len(item.attributes) if item else 0,
        "table_measures": len(item.values) if item else 0,
        "table_match": survey.subject.longest_match(lemmas(table.name_column)) if table else 0,
        "table_place": survey.tables.index(candidate) if table else -1,
        "table_against_largest": len(candidate.entries) / max(sizes) if table else 0,
        "largest_table": max(sizes, default=0),
    }
