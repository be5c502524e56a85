"""The traits of one entry: its wording, its look and where it stands."""

from collections import Counter
from collections.abc import Sequence
from math import log1p
from operator import itemgetter

from extraction.about import Subject
from extraction.candidates.candidate import Entry
from extraction.markup import Line, Outline, regions
from extraction.models import Numbers, stacked
from extraction.titles import phrases
from extraction.titles.words import readings, singular

WORDING = (
    "words", "capitals", "function_words", "personal", "question", "question_word", "full_stop", "ends_in_colon",
    "has_tagline", "digits", "no_letters", "price", "noise", "closing", "apparatus", "guidance", "also_ran", "aspect",
    "award", "title_words", "concept", "concept_plural", "gerund", "says_best", "rare_words", "verb_first", "button",
)  # fmt: skip
SETTING = (
    "level", "is_heading", "bold", "linked", "links_within_page", "rest_of_line", "number", "written_number",
    "before_heading", "repeats", "after_break", "paragraph",
)  # fmt: skip
TRAITS = (*WORDING, *SETTING, *(f"in_{name}" for name in regions.NAMES))
SECTION_WORDING = (
    "words", "question", "closing", "apparatus", "guidance", "also_ran", "aspect", "award", "title_words", "concept",
    "concept_plural", "says_best",
)  # fmt: skip
SECTION_TRAITS = tuple(f"section_{name}" for name in (*SECTION_WORDING, "is_page", "numbered"))
pick_section_wording = itemgetter(*map(WORDING.index, SECTION_WORDING))
READ = 140  # characters of an entry
LEADING_PIECES = 4


class Traits:
    """Works out each entry's traits once, however many candidates hold it."""

    def __init__(self, outline: Outline, subject: Subject) -> None:
        self.subject = subject
        heading = outline.lines_of(subject.heading_element) if subject.heading_element is not None else []
        self.heading_line = heading[0].index if heading else -1
        self.repeats = Counter([line.label for line in outline.lines])
        self.title_words = subject.words - phrases.FUNCTION_WORDS
        self._wordings: dict[str, tuple[float, ...]] = {}
        self._rows: dict[Entry, tuple[float, ...]] = {}

    def of(self, entries: Sequence[Entry]) -> Numbers:
        """A row of TRAITS for each entry."""
        for entry in entries:
            if entry not in self._rows:
                flags = regions.as_flags(entry.line.block.regions)
                self._rows[entry] = self.wording(entry.text) + self._setting(entry) + flags
        return stacked(map(self._rows.__getitem__, entries), len(TRAITS))

    def wording(self, text: str) -> tuple[float, ...]:
        if text not in self._wordings:
            self._wordings[text] = self._wording(text[:READ])
        return self._wordings[text]

    def _wording(self, text: str) -> tuple[float, ...]:
        lower = text.lower()
        words = phrases.WORD.findall(lower)
        size = len(words) or 1
        first = words[0] if words else ""
        heads = self.subject.concept_heads
        named = [word for word in words if word in heads or (word[-1] == "s" and singular(word) in heads)]
        return (
            len(words),
            sum([word[0].isupper() for word in text.split()]) / size,
            len(phrases.FUNCTION_WORDS.intersection(words)) / size,
            not phrases.PERSONAL_WORDS.isdisjoint(words),
            text.endswith("?"),
            phrases.QUESTION_WORDS.opens(lower),
            text.endswith((".", "!")),
            text.endswith(":"),
            ": " in text or " – " in text or " - " in text or "—" in text,
            sum(map(str.isdigit, text)) / (len(text) or 1),
            not words,
            bool(phrases.PRICE.search(text)),
            lower in self.subject.vocabulary.noise_words,
            phrases.CLOSING.occurs_in(lower) or phrases.FRAMING.opens(lower),
            phrases.APPARATUS.opens(lower) or phrases.ELSEWHERE.opens(lower),
            phrases.GUIDANCE.occurs_in(lower),
            phrases.ALSO_RAN.occurs_in(lower),
            phrases.ASPECT.opens(lower),
            bool(phrases.AWARD.match(lower)),
            len(self.title_words.intersection(words)) / size,
            bool(named),
            not heads.issuperset(named),
            first.endswith("ing"),
            not phrases.BEST.isdisjoint(words),
            sum([not readings(word) for word in words if word not in phrases.FUNCTION_WORDS]) / size,
            first in readings(first).get("VERB", ()),
            bool(phrases.BUTTON.match(lower)),
        )

    def _setting(self, entry: Entry) -> tuple[float, ...]:
        line = entry.line
        link = line.link
        return (
            line.block.level,
            line.block.level > 0,
            any(piece.bold for piece in line.pieces[:LEADING_PIECES]),
            link is not None,
            link is not None and link.get("href", "").startswith("#"),
            log1p(max(0, len(line.label) - len(entry.text))),
            line.number is not None,
            line.label != line.text,
            line.index <= self.heading_line,
            min(self.repeats[line.label], 5),
            line.after_break,
            line.block.element.tag == "p",
        )

    def of_section(self, heading: Line | None) -> tuple[float, ...]:
        """The SECTION_TRAITS of the heading that something stands under."""
        return (
            *pick_section_wording(self.wording(heading.label if heading else "")),
            heading is None or heading.index == self.heading_line,
            heading is not None and heading.number is not None,
        )


def is_named_again(entry: Entry, below: list[Line]) -> bool:
    """Whether the text under an entry takes up its first word with its capital, as it would a name."""
    for word in entry.text.split(maxsplit=3)[:3]:
        if word.lower() not in phrases.FUNCTION_WORDS:
            name = word.strip(":,")
            return name[:1].isupper() and any(name in line.text for line in below)
    return False
