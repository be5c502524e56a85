"""Whether a text says a word: in any inflection, as a compound, or through a synonym."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import snowballstemmer

from extraction.titles.grammar import CONJUNCTIONS, PHRASE_ENDS
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, readings

STOP_WORDS = PHRASE_ENDS | CONJUNCTIONS

SAME, SYNONYM, RELATED = 1.0, 0.92, 0.8
_SHORTEST_ROOT = 5  # "photo" in "photography", but "star" in "startup" is chance
_LONGEST_PHRASE = 4


@dataclass(frozen=True, slots=True)
class Word:
    lemma: str
    stem: str
    senses: frozenset[int]  # the synonym groups that it, or a phrase that it is part of, belongs to
    compounds: frozenset[str]  # with its neighbours, run together ("cyber security") or as initials ("NBA")


class Wording:
    def __init__(self, texts: Iterable[str | None], vocabulary: Vocabulary) -> None:
        self.words = [word for text in texts if text for word in _read(text, vocabulary)]
        self._stems = {word.stem for word in self.words}
        self._senses = {sense for word in self.words for sense in word.senses}
        self._compounds = {compound for word in self.words for compound in word.compounds}

    @property
    def content(self) -> list[Word]:
        return [word for word in self.words if word.lemma not in STOP_WORDS]

    def says(self, word: Word) -> float:
        if word.stem in self._stems or word.stem in self._compounds or word.compounds & self._stems:
            return SAME
        if word.senses & self._senses:
            return SYNONYM
        return RELATED if any(_share_a_root(word.stem, other) for other in self._stems) else 0.0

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


def _share_a_root(a: str, b: str) -> bool:
    if a[:4] != b[:4]:
        return False
    root, longer = sorted((a, b), key=len)
    if not (root.isalpha() and longer.startswith(root)):
        return False
    rest = longer[len(root) :]
    return len(root) >= _SHORTEST_ROOT or rest == "er" or (len(rest) > 3 and bool(readings(rest)))


def synonyms_of(word: Word, vocabulary: Vocabulary) -> set[str]:
    """The stems of the single words that mean the same."""
    return {stem(other) for sense in word.senses for other in vocabulary.synonyms[sense] if other.isalnum()}


@lru_cache(maxsize=4096)
def _read(text: str, vocabulary: Vocabulary) -> tuple[Word, ...]:
    words = lemmas(text.replace("%", " percent "))
    groups = _groups_by_phrase(vocabulary)
    senses: list[set[int]] = [set() for _ in words]
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            if found := groups.get(tuple(words[start:end])) or groups.get(
                (_verb(words[start]), *words[start + 1 : end])
            ):
                for position in range(start, end):
                    senses[position] |= found
    joined = [{stem(a + b)} if (a + b).isalpha() else set() for a, b in zip(["-", *words], [*words, "-"], strict=True)]
    compounds = [joined[position] | joined[position + 1] for position in range(len(words))]
    content = [position for position, word in enumerate(words) if word not in STOP_WORDS]
    for length in (3, 4):
        for run in zip(*(content[start:] for start in range(length)), strict=False):
            initials = "".join(words[position][0] for position in run)
            if initials.isalpha() and not readings(initials):
                for position in run:
                    compounds[position].add(initials)
    return tuple(map(Word, words, map(stem, words), map(frozenset, senses), map(frozenset, compounds)))


def _verb(word: str) -> str:
    return next(iter(readings(word).get("VERB", ())), word)


@lru_cache(maxsize=4)
def _groups_by_phrase(vocabulary: Vocabulary) -> dict[tuple[str, ...], set[int]]:
    groups: dict[tuple[str, ...], set[int]] = {}
    for number, group in enumerate(vocabulary.synonyms):
        for phrase in group:
            groups.setdefault(tuple(lemmas(phrase)), set()).add(number)
    return groups
