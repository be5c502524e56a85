"""The first half of extraction: everything that is known about a page before any model is asked."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from extraction.about import (
    Metadata,
    Subject,
    item_lists,
    next_page,
    page_date,
    page_features,
    read_metadata,
    read_publisher,
    read_subject,
    related_links,
)
from extraction.candidates.candidate import Candidate, Entry
from extraction.candidates.gathering import (
    declares_cookies,
    line_candidates,
    placeless_line,
    ready_candidate,
    table_candidate,
)
from extraction.candidates.tabs import Tabs
from extraction.candidates.tagpaths import record_groups
from extraction.candidates.traits import Traits
from extraction.clock import check_time
from extraction.markup import (
    HEADINGS,
    Element,
    Line,
    Outline,
    base_url,
    clean,
    number_from_badges,
    number_from_series,
    read_document,
    read_outline,
    regions,
)
from extraction.records import Link, Publisher, RankedList
from extraction.tables import Table, read_tables
from extraction.titles.vocabulary import Vocabulary

ECHO_LENGTH = 14  # texts that open with this many equal characters count as one name
LONGEST_ECHO = 120
SMALL_NUMBER = re.compile(r"(?<![\w.,])\d{1,3}(?![\w%]|[.,]\d)")


@dataclass(frozen=True)
class Survey:
    url: str
    root: Element  # cleaned
    base: str
    metadata: Metadata
    date: datetime.date | None
    related: tuple[Link, ...]
    next_url: str | None
    subject: Subject
    outline: Outline
    candidates: list[Candidate]
    publisher: Publisher
    behind_tabs: list[Candidate]  # lists of closed tabs, which the open tab's list outranks
    tabs: Tabs

    @cached_property
    def tables(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if candidate.layout == "table"]

    @cached_property
    def traits(self) -> Traits:
        return Traits(self.outline, self.subject)

    @cached_property
    def features(self) -> dict[str, float]:
        return page_features(self.outline, self.subject, self.metadata)

    @cached_property
    def title_numbers(self) -> set[int]:
        """Every small number in the title and the heading, whether or not the parser took it for a count."""
        return set(map(int, SMALL_NUMBER.findall(f"{self.subject.title} {self.subject.heading}")))

    @cached_property
    def heading_offset(self) -> int:
        return self.outline.lines[self.traits.heading_line].offset if self.traits.heading_line >= 0 else 0

    @cached_property
    def content_size(self) -> int:
        """Characters after the main heading, without side bars, comments and the like."""
        lines = self.outline.lines[self.traits.heading_line + 1 :]
        return sum(len(line.text) for line in lines if not line.block.regions & regions.FURNITURE)

    @cached_property
    def subheadings(self) -> Counter[Line | None]:
        return Counter(line.section for line in self.outline.lines if line.block.level)

    def echoes(self, entry: Entry) -> int:
        """How often the entry comes again in another look: in a summary, a table of contents, a caption or JSON-LD."""
        return max(0, self._openings[entry.text[:ECHO_LENGTH].lower()] - 1)

    @cached_property
    def names_elsewhere(self) -> Counter[str]:
        """How often each short text is a whole line, a picture's alt text or a name in a table or in JSON-LD."""
        texts = [line.label for line in self.outline.lines if len(line.label) <= LONGEST_ECHO]
        texts += [picture.get("alt", "") for picture in self.outline.pictures]
        texts += [entry.text for candidate in self.candidates if candidate.ready for entry in candidate.entries]
        return Counter(map(str.lower, texts))

    @cached_property
    def _openings(self) -> Counter[str]:
        lines = (line for line in self.outline.lines if len(line.label) <= LONGEST_ECHO)
        seen = {(line.label[:ECHO_LENGTH].lower(), line.block.path) for line in lines}
        for place, candidate in enumerate(self.candidates):
            if candidate.ready:
                seen |= {(entry.text[:ECHO_LENGTH].lower(), -place) for entry in candidate.entries}
        return Counter(opening for opening, _ in seen)


def survey_page(body: bytes, url: str, content_type: str | None, vocabulary: Vocabulary) -> Survey:
    return survey_tree(read_document(body, content_type), url, vocabulary)


def survey_tree(root: Element, url: str, vocabulary: Vocabulary) -> Survey:
    """Cleans the tree in place."""
    base = base_url(root, url)
    metadata, date, declared = read_metadata(root), page_date(root), item_lists(root, base)
    related, next_url = tuple(related_links(root, url)), next_page(root, url)
    publisher = read_publisher(root)

    check_time()
    index = clean(root, vocabulary.noise_words)
    subject = read_subject(root, metadata.title, url, vocabulary)
    tables = read_tables(index, base, subject.parse.concept)
    rows = {row for table in tables if _has_columns(table) for row in table.elements if _is_plain_row(row)}
    outline = read_outline(index, rows)
    number_from_badges(outline)
    number_from_series(outline)

    nowhere, tabs = placeless_line(root), Tabs(index, outline)
    every = line_candidates(outline, record_groups(root), tabs, subject.counts)
    every += [table_candidate(outline, table, nowhere) for table in tables if not declares_cookies(table)]
    behind_tabs = [candidate for candidate in every if tabs.is_behind(candidate.entries)]
    candidates = [candidate for candidate in every if not tabs.is_behind(candidate.entries)]
    for found in declared:
        ready = RankedList(found.title, found.items, 0.0, "jsonld", numbered=found.numbered)
        candidates.append(ready_candidate(ready, [nowhere] * len(ready.items)))
    return Survey(
        url, root, base, metadata, date, related, next_url, subject, outline, candidates, publisher, behind_tabs, tabs
    )


def _has_columns(table: Table) -> bool:
    """A table of one column may only lay out names and their paragraphs, which are better read as lines."""
    return table.has_header or table.numbered or any(item.attributes for item in table.items)


def _is_plain_row(row: Element) -> bool:
    """Not a column's header cell, nor a row that may be better read as a card."""
    return row.tag in ("tr", "div") and next(row.iter(*HEADINGS), None) is None
