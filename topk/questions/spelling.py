"""A question with its typos corrected."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA

from extraction.language import stop_words
from extraction.language import words as word_file
from extraction.titles.places import is_demonym, known_place, unmistakable_place
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import can_be, fold, is_superlative, readings, singular, split_words
from extraction.values import is_unit_word

_CHECKED_WORD = re.compile(r"(?<!\S)[^\W\d_]{4,}(?![^\s,?!])")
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
    counts = Counter(word for title in seen for word in split_words(title)) + _vocabulary_words(vocabulary)

    def correct(match: re.Match[str]) -> str:
        word = fold(match[0])
        if word in counts or singular(word) in counts or _is_a_word(word):
            return match[0]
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
    return f"{one[0].removesuffix('s')}s" if one else found[0] if found else None


@lru_cache(maxsize=4)
def _vocabulary_words(vocabulary: Vocabulary) -> Counter[str]:
    phrases = [
        *vocabulary.criteria,
        *vocabulary.counts,
        *chain(*map(sorted, vocabulary.synonyms)),
        *sorted(word_file("questions/world")),
    ]
    return Counter(word for phrase in phrases for word in split_words(phrase))


def _is_a_word(word: str) -> bool:
    is_listed = word in stop_words() | word_file("questions/chatter") | word_file("questions/negations")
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
