"""Whether a text says a word: in any inflection, as a compound, or through a synonym."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from extraction.language import table
from extraction.titles.grammar import CONJUNCTIONS, PHRASE_ENDS
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, readings
from extraction.values import unit_named

STOP_WORDS = PHRASE_ENDS | CONJUNCTIONS

SAME, SYNONYM, RELATED, AKIN = 1.0, 0.92, 0.8, 0.6
_SHORTEST_ROOT = 5  # "photo" in "photography", but "star" in "startup" is chance
_LONGEST_PHRASE = 4


@dataclass(frozen=True, slots=True)
class Word:
    lemma: str
    stem: str
    senses: frozenset[int]  # the groups of synonyms, or of criteria, that it or a phrase around it belongs to
    compounds: frozenset[str]  # with its neighbours, run together ("cyber security") or as initials ("NBA")


class Wording:
    def __init__(self, words: Iterable[Word]) -> None:
        self.words = list(words)
        self._stems = {word.stem for word in self.words}
        self._senses = {sense for word in self.words for sense in word.senses}
        self._compounds = {compound for word in self.words for compound in word.compounds}

    @classmethod
    def of(cls, vocabulary: Vocabulary, *texts: str | None) -> "Wording":
        return cls(word for text in texts if text for word in _read(text, vocabulary))

    @property
    def content(self) -> list[Word]:
        return [word for word in self.words if word.lemma not in STOP_WORDS]

    def says(self, word: Word) -> float:
        """SAME, SYNONYM, RELATED or 0."""
        if word.stem in self._stems or word.stem in self._compounds or word.compounds & self._stems:
            return SAME
        if word.senses & self._senses:
            return SYNONYM
        return RELATED if any(_share_a_root(word.stem, other) for other in self._stems) else 0.0

    def paraphrases(self, word: Word) -> float:
        """As `says`, or else AKIN for a word that WordNet relates: "dental" for "teeth"."""
        return self.says(word) or AKIN * (not self._stems.isdisjoint(_related_stems(word.lemma)))

    def share_of(self, words: Sequence[Word]) -> float:
        return sum(map(self.says, words)) / len(words) if words else 0.0

    def says_all(self, words: Sequence[Word]) -> bool:
        return bool(words) and all(map(self.says, words))


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The stem of a folded word, with irregular verbs undone: "sold" and "selling" give "sell"."""
    known = readings(word)
    base = known["VERB"][0] if "VERB" in known and "NOUN" not in known else word
    return Stemmer("english", 0).stemWord(base)  # a stemmer has state, so none is shared


@lru_cache(maxsize=4096)
def _related_stems(lemma: str) -> frozenset[str]:
    forms = {lemma, *(base for bases in readings(lemma).values() for base in bases)}
    return frozenset(stem(other) for form in forms for other in _related().get(form, "").split("|") if other)


@cache
def _related() -> dict[str, str]:
    return {row["word"]: row["related"] for row in table("judging/related")}


def _share_a_root(a: str, b: str) -> bool:
    if a[:4] != b[:4]:
        return False
    root, longer = sorted((a, b), key=len)
    if not (root.isalpha() and longer.startswith(root)):
        return False
    rest = longer[len(root) :]
    is_compound = len(rest) > 3 and bool(readings(rest))
    return rest != "less" and (len(root) >= _SHORTEST_ROOT or rest in ("er", f"{root[-1]}abl") or is_compound)


def synonyms_of(word: Word, vocabulary: Vocabulary) -> set[str]:
    """The stems of the single words that mean the same."""
    groups = (vocabulary.synonyms[sense] for sense in word.senses if sense >= 0)
    return {stem(other) for group in groups for other in group if other.isalnum()}


@lru_cache(maxsize=20_000)
def _read(text: str, vocabulary: Vocabulary) -> tuple[Word, ...]:
    words = lemmas(text.replace("%", " percent "))
    groups = _groups_by_phrase(vocabulary)
    senses: list[set[int]] = [set() for _ in words]
    for start in range(len(words)):
        verb = _verb(words[start])
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(words)) + 1):
            as_verb = (verb, *words[start + 1 : end])
            if found := groups.get(tuple(words[start:end])) or groups.get(as_verb):
                for position in range(start, end):
                    senses[position] |= found
    joined = [{stem(a + b)} if (a + b).isalpha() else set() for a, b in zip(["-", *words], [*words, "-"], strict=True)]
    compounds = [joined[position] | joined[position + 1] for position in range(len(words))]
    for position, (number, word) in enumerate(pairwise(words)):  # "100m" for "100 metres"
        if number.isdigit() and (unit := unit_named(word)):
            compounds[position].add(number + unit.symbol)
            compounds[position + 1] |= {number + unit.symbol, unit.symbol}
    content = [position for position, word in enumerate(words) if word not in STOP_WORDS]
    for length in (3, 4):
        for run in zip(*(content[start:] for start in range(length)), strict=False):
            initials = "".join(words[position][0] for position in run)
            if initials.isalpha() and not readings(initials):
                for position in run:
                    compounds[position] |= {initials, f"{initials}s"}
    return tuple(map(Word, words, map(stem, words), map(frozenset, senses), map(frozenset, compounds)))


def _verb(word: str) -> str:
    return next(iter(readings(word).get("VERB", ())), word)


@lru_cache(maxsize=4)
def _groups_by_phrase(vocabulary: Vocabulary) -> dict[tuple[str, ...], set[int]]:
    """Synonym groups count from 0. Criteria of one weight mean the same too, and count down from -1."""
    groups: dict[tuple[str, ...], set[int]] = {}
    for number, group in enumerate(vocabulary.synonyms):
        for phrase in group:
            groups.setdefault(tuple(lemmas(phrase)), set()).add(number)
    for phrase, meaning in vocabulary.criteria.items():
        if not meaning.measures:
            groups.setdefault(tuple(lemmas(phrase.removeprefix("most "))), set()).add(-1 - abs(meaning.weight))
    return groups
