"""Whether a text says a word: in any inflection, as a compound, or through a synonym."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer

from extraction.titles.grammar import CONJUNCTIONS, PHRASE_ENDS
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas

STOP_WORDS = PHRASE_ENDS | CONJUNCTIONS

SAME, SYNONYM, RELATED = 1.0, 0.92, 0.8
_SHORTEST_ROOT = 5  # "photo" in "photography", but not "car" in "career"
_LONGEST_PHRASE = 4


@dataclass(frozen=True, slots=True)
class Word:
    lemma: str
    stem: str
    senses: frozenset[int]  # the synonym groups that it, or a phrase that it is part of, belongs to
    compounds: frozenset[str]  # run together with a neighbour: "cyber security"


class Wording:
    def __init__(self, texts: Iterable[str | None], vocabulary: Vocabulary) -> None:
        self.words = [word for text in texts if text for word in _read(text, vocabulary)]
        self._stems = {word.stem for word in self.words}
        self._senses = {sense for word in self.words for sense in word.senses}
        self._compounds = {compound for word in self.words for compound in word.compounds}
        self._roots = {word.stem for word in self.words if len(word.stem) >= _SHORTEST_ROOT}

    @property
    def content(self) -> list[Word]:
        return [word for word in self.words if word.lemma not in STOP_WORDS]

    def says(self, word: Word) -> float:
        if word.stem in self._stems or word.stem in self._compounds or word.compounds & self._stems:
            return SAME
        if word.senses & self._senses:
            return SYNONYM
        if len(word.stem) >= _SHORTEST_ROOT and word.stem.isalpha():
            related = any(root.startswith(word.stem) or word.stem.startswith(root) for root in self._roots)
            return RELATED if related else 0.0
        return 0.0

    def share_of(self, words: list[Word]) -> float:
        return sum(map(self.says, words)) / len(words) if words else 0.0

    def longest_match(self, words: list[Word]) -> int:
        """The longest run of `words` that this text has in the same order."""
        longest = 0
        runs = [0] * (len(words) + 1)
        for own in self.content:
            alike = (own.stem == word.stem or own.senses & word.senses for word in words)
            runs = [0, *(run + 1 if same else 0 for run, same in zip(runs, alike, strict=False))]
            longest = max(longest, *runs)
        return longest


@lru_cache(maxsize=50_000)
def stem(lemma: str) -> str:
    return snowballstemmer.stemmer("english").stemWord(lemma)  # a stemmer has state, so none is shared


def synonyms_of(word: Word, vocabulary: Vocabulary) -> set[str]:
    """The stems of the single words that mean the same."""
    return {stem(other) for sense in word.senses for other in vocabulary.synonyms[sense] if other.isalnum()}


def _read(text: str, vocabulary: Vocabulary) -> list[Word]:
    words = lemmas(text)
    groups = _groups_by_phrase(vocabulary)
    senses: list[set[int]] = [set() for _ in words]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            if found := groups.get(tuple(words[start:end])):
                for position in range(start, end):
                    senses[position] |= found
    joined = [{stem(a + b)} if (a + b).isalpha() else set() for a, b in zip(["-", *words], [*words, "-"], strict=True)]
    return [
        Word(word, stem(word), frozenset(senses[position]), frozenset(joined[position] | joined[position + 1]))
        for position, word in enumerate(words)
    ]


@lru_cache(maxsize=4)
def _groups_by_phrase(vocabulary: Vocabulary) -> dict[tuple[str, ...], set[int]]:
    groups: dict[tuple[str, ...], set[int]] = {}
    for number, group in enumerate(vocabulary.synonyms):
        for phrase in group:
            groups.setdefault(tuple(lemmas(phrase)), set()).add(number)
    return groups
