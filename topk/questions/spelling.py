"""“Did you mean”: the query with its typos corrected."""

import re
from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from extraction.titles.places import known_place
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, readings, singular, split_words
from topk.answers.wording import STOP_WORDS

_CHECKED_WORD = re.compile(r"(?<!\S)[^\W\d_]{4,}(?![^\s,?!])")
_LETTERS_FOR_TWO_EDITS = 9


def corrected(text: str, vocabulary: Vocabulary, titles: Iterable[str]) -> str | None:
    """Corrects towards the vocabularies and the hits' titles. A word of theirs or of the dictionary is no typo."""
    seen = Counter(word for title in titles for word in split_words(title))
    phrases = [*vocabulary.criteria, *vocabulary.counts, *(word for group in vocabulary.synonyms for word in group)]
    seen.update(word for phrase in phrases for word in split_words(phrase))
    known = [word for word, _ in seen.most_common()]

    def correct(match: re.Match[str]) -> str:
        word = fold(match[0])
        if word in seen or singular(word) in seen or word in STOP_WORDS or known_place(word) or readings(word):
            return match[0]
        edits = 2 if len(word) >= _LETTERS_FOR_TWO_EDITS else 1
        alike = [other for other in known if other[0] == word[0]]
        plural = [(word[:-1], "s")] if word.endswith("s") else []
        for form, ending in (*plural, (word, "")):
            if found := process.extractOne(form, alike, scorer=OSA.distance, score_cutoff=edits):
                return found[0].removesuffix(ending) + ending
        return match[0]

    suggestion = _CHECKED_WORD.sub(correct, text)
    return suggestion if suggestion != text else None
