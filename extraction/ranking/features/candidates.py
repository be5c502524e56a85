"""The features of a candidate that take reading: its wording, its bodies and its surroundings."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from extraction.candidates import FEWEST_ITEMS, SECTION_TRAITS, TRAITS, Candidate, Entry, Survey, is_named_again
from extraction.markup import NUMBER_WORDS, Line
from extraction.models import Row
from extraction.titles import phrases
from extraction.titles.words import lemmas

T = TypeVar("T")
SAMPLE = 10  # entries whose traits stand for a longer list's
LEAD_IN = 3  # lines before a list that may announce it
TOKEN = re.compile(r"\w+")


def candidate_features(survey: Survey, candidate: Candidate, shape: Row) -> dict[str, float]:
    lines = [entry.line for entry in candidate.entries]
    traits = survey.traits.of(sample(candidate.entries)).sum(axis=0) / min(len(lines), SAMPLE)
    row = {
        **survey.features,
        **dict(zip(TRAITS, traits.tolist(), strict=True)),
        **shape,
        **_likeness(survey, candidate, lines),
        **_surroundings(survey, lines),
        **_table(survey, candidate),
    }
    return row | _combinations(row)


def _combinations(row: Row) -> dict[str, float]:
    """Products of features, which a linear model cannot work out for itself."""
    uncounted, advice = not row["has_k"], row["advice_concept"]
    return {
        "uncounted_share": uncounted * row["share_of_content"],
        "uncounted_best": uncounted * row["title_opens_with_best"],
        "uncounted_guide": uncounted * row["title_guide"],
        "uncounted_names": uncounted * row["rare_words"],
        "unpromised_prose": row["unpromised"] * row["page_prose"],
        "product_sideshow": uncounted * row["declares_product"] * (not row["listing_controls"]),
        "listed_products": min(row["listing_controls"], 1) * row["price_follows"],
        "advice_as_verbs": advice * row["verb_first"],
        "things_as_sentences": (1 - advice) * (row["function_words"] + row["title_words"]),
        "exact_and_whole": row["k_exact"] * row["counts_whole"],
        "short_but_from_one": min(row["k_short"], 1) * row["counts_whole"],
    }


def sample(entries: Sequence[T]) -> Sequence[T]:
    if len(entries) <= SAMPLE:
        return entries
    return [entries[place * (len(entries) - 1) // (SAMPLE - 1)] for place in range(SAMPLE)]


def _likeness(survey: Survey, candidate: Candidate, lines: list[Line]) -> dict[str, float]:
    size, every = len(lines), survey.outline.lines
    some = sample(candidate.entries)
    following = [every[entry.line.index + 1] for entry in some if entry.line.index + 1 < len(every)]
    nearby = [line for entry in some for line in every[entry.line.index + 1 : entry.line.index + 5]]
    return {
        "looks": len({(line.block.path, line.block.style) for line in lines}),
        "levels": len({line.block.level for line in lines}),
        "same_opening": max(Counter(entry.text[:6] for entry in some).values()) / len(some),
        "same_follower": max(Counter(line.block.path for line in following).values(), default=0) / len(some),
        "under_a_name": _under_names(survey, some, set(lines)),
        "heading_follows": sum(line.block.level > 0 for line in following) / len(some),
        "prose_follows": sum(len(line.text) > 100 for line in following) / len(some),
        "price_follows": sum(bool(phrases.PRICE.search(line.text, 0, 40)) for line in nearby) / len(some),
        "refrain_follows": sum(survey.traits.repeats[line.label] > 2 for line in nearby) / len(some),
        "named_again": sum(is_named_again(entry, every[entry.line.index + 1 : entry.line.index + 8]) for entry in some)
        / len(some),
        "link_follows": sum(line.link is not None for line in nearby) / len(some),
        "over_headings": sum([survey.subheadings.get(line, 0) > 1 for line in lines]) / size,
        "echoed": sum(survey.echoes(entry) > 0 for entry in some) / len(some),
    }


def _under_names(survey: Survey, some: Sequence[Entry], own: set[Line]) -> float:
    """The share of entries that are plain lines right under names of one look, and so only their details."""
    above = (survey.outline.lines[entry.line.index - 1] for entry in some if not entry.line.block.level)
    looks = Counter(
        (line.block.path, line.block.style)
        for line in above
        if line not in own
        and (line.block.level or line.link is not None)
        and not phrases.AWARD.match(line.label.lower())
    )
    return max(looks.values(), default=0) / len(some)


def _surroundings(survey: Survey, lines: list[Line]) -> dict[str, float]:
    first, subject = lines[0], survey.subject
    section = first.section
    before = survey.outline.lines[max(0, first.index - LEAD_IN) : first.index]
    lead_in = " ".join(line.text[-200:] for line in before)
    numerals = {str(len(lines)), *NUMBER_WORDS[len(lines) - 1 : len(lines)]}
    lead_in = lead_in.lower()
    section_words = lemmas(section.text[:200]) if section else []
    return {
        **dict(zip(SECTION_TRAITS, survey.traits.of_section(section), strict=True)),
        "section_match": subject.longest_match(section_words),
        "section_states_size": not numerals.isdisjoint(section_words),
        "section_states_k": any(str(count) in section_words for count in subject.counts),
        "lead_in_states_size": any(map(lead_in.__contains__, numerals))
        and not numerals.isdisjoint(TOKEN.findall(lead_in)),
        "lead_in_names_concept": any(head in lead_in for head in subject.concept_heads),
        "lead_in_colon": lead_in.endswith(":"),
    }


def _table(survey: Survey, candidate: Candidate) -> dict[str, float]:
    table = candidate.ready if candidate.layout == "table" else None
    largest = max((len(other.entries) for other in survey.tables), default=0)
    item = table.items[len(table.items) // 2] if table else None
    return {
        "table_columns": len(item.attributes) if item else 0,
        "table_measures": len(item.values) if item else 0,
        "table_match": survey.subject.longest_match(lemmas(table.name_column)) if table else 0,
        "table_place": survey.tables.index(candidate) if table else -1,
        "table_against_largest": len(candidate.entries) / largest if table else 0,
        "largest_table": largest,
        "excerpt_of_table": any(
            _is_excerpt(candidate, other) for other in survey.tables if len(other.entries) == largest
        ),
    }


def _is_excerpt(candidate: Candidate, table: Candidate) -> bool:
    """A chart's legend or a summary, which repeats the top of a much longer table."""
    pairs = zip(candidate.entries[:FEWEST_ITEMS], table.entries, strict=False)
    return 2 * len(candidate.entries) < len(table.entries) and all(row.text in entry.text for entry, row in pairs)
