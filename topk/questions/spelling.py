"""A question with its typos corrected."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from extraction.language import stop_words
from extraction.language import words as word_file
from extraction.titles.places import is_demonym, known_place, unmistakable_place
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, is_superlative, readings, singular, split_words
from extraction.values import is_unit_word

_CHECKED_WORD = re.compile(r"(?<!\S)[^\W\d_]{4,}(?![^\s,?!])")
_LETTERS_FOR_TWO_EDITS = 9
_LETTERS_FOR_A_GUESS = 5  # a shorter word is one edit from too many others
_ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def corrected(text: str, vocabulary: Vocabulary, seen: Iterable[str], guess: bool = False) -> str | None:
    """The text corrected towards the words of `seen` and of the vocabularies; None if nothing changes.

    A word of theirs, of the dictionary or of the gazetteer is no typo. With `guess`, a word may also become one
    of the dictionary or a place. That may spoil a name, so it serves only to search again.
    """
    if all(_is_a_word(fold(word)) for word in _CHECKED_WORD.findall(text)):
        return None
    counts = Counter(word for title in seen for word in split_words(title))
    phrases = [*vocabulary.criteria, *vocabulary.counts, *(word for group in vocabulary.synonyms for word in group)]
    counts.update(word for phrase in (*phrases, *sorted(word_file("questions/world"))) for word in split_words(phrase))
    known = [word for word, _ in counts.most_common()]

    def correct(match: re.Match[str]) -> str:
        word = fold(match[0])
        if word in counts or singular(word) in counts or _is_a_word(word):
            return match[0]
        edits = 2 if len(word) >= _LETTERS_FOR_TWO_EDITS else 1
        alike = [other for other in known if other[0] == word[0]]
        plural = [(word[:-1], "s")] if word.endswith("s") else []
        for form, ending in ((word, ""), *plural):
            if len(form) > 3 and (found := process.extractOne(form, alike, scorer=OSA.distance, score_cutoff=edits)):
                return (
                    found[0].removesuffix("s") + "s"
                    if (word.endswith("s") and readings(found[0].removesuffix("s") + "s")) or ending
                    else found[0]
                )
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        if glued := next((pair for pair in halves if pair[0] in vocabulary.criteria and pair[1] in counts), None):
            return " ".join(glued)
        guesses = _one_edit_from(word) if guess and len(word) >= _LETTERS_FOR_A_GUESS else ()
        return next((other for other in guesses if readings(other) or unmistakable_place(other)), match[0])

    suggestion = _CHECKED_WORD.sub(correct, text)
    return suggestion if suggestion != text else None


def _is_a_word(word: str) -> bool:
    is_listed = word in stop_words() | word_file("questions/chatter") | word_file("questions/negations")
    is_place = known_place(word) or known_place(word.removesuffix("s")) or is_demonym(word)
    return (
        is_listed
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
