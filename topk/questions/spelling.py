"""A question with its typos corrected."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA

from extraction.language import stop_words, table
from extraction.language import words as word_file
from extraction.titles.places import is_demonym, known_place, places_in, unmistakable_place
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import can_be, fold, is_superlative, readings, singular, split_words
from extraction.values import is_unit_word, read_month

_CHECKED_WORD = re.compile(r"(?<!\S)[^\W\d_]{4,}(?![^\s,?!])")
_CUE_FILES = ("above", "at_least", "at_most", "below", "chatter", "located", "negations", "rivals", "world")
_LETTERS_FOR_TWO_EDITS = 9
_LETTERS_FOR_A_GUESS = 5  # a shorter word is one edit from too many others
_SHORTEST_WORD = 4
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def corrected(text: str, vocabulary: Vocabulary, seen: Iterable[str], guess: bool = False) -> str | None:
    """The text corrected towards the words of `seen` and of the vocabularies; None if nothing changes.

    A word of theirs, of the dictionary or of the gazetteer is no typo. With `guess`, a word may also become one
    of the dictionary or a place. That may spoil a name, so it serves only to search again.
    """
    if all(_is_a_word(fold(word)) for word in _CHECKED_WORD.findall(text)):
        return None
    titled = Counter(word for title in seen for word in split_words(title))
    counts = titled + _vocabulary_words(vocabulary)
    places = {word for key in places_in(text) for word in key.split()}

    def correct(match: re.Match[str]) -> str:
        word = fold(match[0])
        if word in counts or singular(word) in counts or word in places or _is_a_word(word):
            return match[0]
        if match.start() and match[0][0].isupper() and not text.istitle() and not text.isupper():  # a name
            place = next(filter(unmistakable_place, _one_edit_from(word)), None) if guess else None
            return _nearest(word, titled) or place or match[0]
        halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
        parted = (f"{first} {rest}" for first, rest in halves if first in vocabulary.criteria and rest in counts)
        guesses = _one_edit_from(word) if guess and len(word) >= _LETTERS_FOR_A_GUESS else ()
        real = (other for other in guesses if readings(other) or unmistakable_place(other))
        return _nearest(word, counts) or next(chain(parted, real), match[0])

    suggestion = _CHECKED_WORD.sub(correct, text)
    return suggestion if suggestion != text else None


def _nearest(word: str, counts: Counter[str]) -> str | None:
    """The commonest of the nearest words, in the typed word's number."""
    edits = 2 if len(word) >= _LETTERS_FOR_TWO_EDITS else 1
    alike = [other for other, _ in counts.most_common() if other[0] == word[0] and len(other) >= _SHORTEST_WORD]
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=edits)
    if not word.endswith("s") or (found and found[0].endswith("s")):
        return found[0] if found else None
    one = process.extractOne(word[:-1], alike, scorer=OSA.distance, score_cutoff=edits)
    is_a_noun = one and (can_be(one[0], "NOUN") or not readings(one[0]))
    return f"{one[0].removesuffix('s')}s" if one and is_a_noun else found[0] if found else None


@lru_cache(maxsize=4)
def _vocabulary_words(vocabulary: Vocabulary) -> Counter[str]:
    phrases = [
        *vocabulary.criteria,
        *vocabulary.counts,
        *chain(*map(sorted, vocabulary.synonyms)),
        *sorted(word_file("questions/world")),
    ]
    return Counter(word for phrase in phrases for word in split_words(phrase))


@cache
def _asking_words() -> frozenset[str]:
    """The little words that a plan is read by, which the dictionary lacks."""
    phrases = chain(*(word_file(f"questions/{name}") for name in _CUE_FILES), word_file("titles/prepositions"))
    ordinals = (row["word"] for row in table("questions/ordinals"))
    return stop_words().union(ordinals, *map(split_words, phrases), ["versus"])


def _is_a_word(word: str) -> bool:
    is_listed = word in _asking_words() or read_month(word, "en") is not None
    is_doer = word.endswith(("er", "or", "ers", "ors")) and any(
        can_be(word.removesuffix("s")[:-2] + end, "VERB") for end in ("", "e")
    )
    is_place = known_place(word) or known_place(word.removesuffix("s")) or is_demonym(word)
    return (
        is_listed
        or is_doer
        or is_place
        or bool(readings(word))
        or is_unit_word(word)
        or (is_superlative(word) and word.endswith("iest"))
    )


def _one_edit_from(word: str) -> Iterator[str]:
    """Swaps first, as the commonest slip. The first letter is seldom wrong."""
    cuts = [(word[:place], word[place:]) for place in range(1, len(word) + 1)]
    yield from (start + end[1] + end[0] + end[2:] for start, end in cuts if len(end) > 1)
    yield from (start + letter + end for start, end in cuts for letter in _ALPHABET)
    yield from (start + end[1:] for start, end in cuts if end)
    yield from (start + letter + end[1:] for start, end in cuts if end for letter in _ALPHABET)
