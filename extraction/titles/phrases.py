"""Turns of phrase that tell an item's heading from the other headings of an article. See language/*/lists/."""

import re
from functools import lru_cache

from extraction.language import ANY, pattern, stop_words, words

LETTERS = re.compile(r"[^\W\d_]+")
READ = 200  # characters of a text


class Phrases:
    """The phrases of one word file in every language, matched word by word whatever the case, digits or punctuation."""

    def __init__(self, name: str) -> None:
        self._phrases = frozenset(map(_split, words(name, ANY)))
        self._first_words = frozenset(phrase[0] for phrase in self._phrases)
        self._lengths = {len(phrase) for phrase in self._phrases}

    def is_all_of(self, text: str) -> bool:
        return _split(text[:READ]) in self._phrases

    def opens(self, text: str) -> bool:
        found = _split(text[:READ])
        return bool(found) and found[0] in self._first_words and self._starts(found)

    def occurs_in(self, text: str) -> bool:
        found = _split(text[:READ])
        if self._first_words.isdisjoint(found):
            return False
        return any(self._starts(found[at:]) for at, word in enumerate(found) if word in self._first_words)

    def _starts(self, found: tuple[str, ...]) -> bool:
        return not self._phrases.isdisjoint([found[:length] for length in self._lengths])


@lru_cache(maxsize=1024)
def _split(text: str) -> tuple[str, ...]:
    return tuple(LETTERS.findall(text.lower()))


WORD = re.compile(r"[^\W\d_]{2,}")
PRICE = re.compile(r"[$€£₹]\s?\d")
FUNCTION_WORDS = stop_words()
PERSONAL_WORDS = words("lists/personal")
ADVICE = words("lists/advice")
BEST = words("lists/best", ANY)

ADVERT_NOTICE = Phrases("lists/advert_notices")
AFTERTHOUGHT = Phrases("lists/afterthoughts")
ALSO_RAN = Phrases("lists/also_ran")
APPARATUS = Phrases("lists/apparatus")
ASPECT = Phrases("lists/aspects")
BACK_MATTER = Phrases("lists/back_matter")
CLOSING = Phrases("lists/closing")
ELSEWHERE = Phrases("lists/elsewhere")
FRAMING = Phrases("lists/framing")
GUIDANCE = Phrases("lists/guidance")
NEVER_AN_ITEM = Phrases("lists/never_an_item")
PAID = Phrases("items/sponsored")
QUESTION_WORDS = Phrases("lists/question_words")

AWARD = re.compile(
    rf"^(?:{pattern('lists/award_openers')} ){{0,2}}"
    rf"(?:{pattern('lists/awards', ANY)}|(?:\w+ ){{1,2}}{pattern('lists/award_nouns')})\b"
)
BUTTON = re.compile(rf"{pattern('lists/buttons', ANY)}\b[^.]{{0,30}}$|\W?\d[^a-z]*$")
