"""What a page says it is about: its title and main heading, parsed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from extraction.markup import Element, visible_text
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_title
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, split_words

LONGEST_TITLE = 300  # characters that are parsed
HEADINGS_TRIED = 5


@dataclass(frozen=True)
class Subject:
    title: str
    heading: str
    heading_element: Element | None
    parse: Parse
    counts: tuple[int, ...]  # the title and the heading may disagree
    vocabulary: Vocabulary

    @cached_property
    def concept(self) -> list[str]:
        return lemmas(self.parse.concept or "")

    @cached_property
    def concept_heads(self) -> frozenset[str]:
        """The concept's last word and its synonyms."""
        head = frozenset(self.concept[-1:])
        return head.union(*(group for group in self.vocabulary.synonyms if head & group))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(split_words(f"{self.title[:LONGEST_TITLE]} {self.heading[:LONGEST_TITLE]}"))

    def longest_match(self, words: Sequence[str]) -> float:
        """The longest run of the concept's words in these lemmas, as a share of the concept."""
        longest, runs = 0, dict[int, int]()
        for word in words:
            runs = {place: runs.get(place - 1, 0) + 1 for place, own in enumerate(self.concept) if own == word}
            longest = max(longest, *runs.values(), word in self.concept_heads)
        return longest / max(1, len(self.concept))


def read_subject(root: Element, title: str, url: str, vocabulary: Vocabulary) -> Subject:
    title_words = set(split_words(title[:LONGEST_TITLE]))
    headings = {h1: text for h1 in root.findall(".//h1")[:HEADINGS_TRIED] if (text := visible_text(h1))}
    element = max(
        headings, key=lambda h1: len(title_words.intersection(split_words(headings[h1][:LONGEST_TITLE]))), default=None
    )
    heading = headings[element] if element is not None else ""
    parses = [parse_title(title[:LONGEST_TITLE], vocabulary, url)]
    if heading and heading != title:
        parses.append(parse_title(heading[:LONGEST_TITLE], vocabulary))
    parse = max(parses, key=lambda parse: (parse.k is not None, bool(parse.concept), bool(parse.criterion)))
    counts = tuple(dict.fromkeys(parse.k for parse in parses if parse.k))
    return Subject(title or heading, heading, element, parse, counts, vocabulary)
