"""Whatever else narrows a question: "under $500", "for beginners", "by revenue"."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from extraction.titles import grammar
from extraction.titles.tokens import Token, written
from extraction.titles.words import word_set

_OPENERS = word_set("for under below over above by with without on in from near at that which who according")
_FILLER = re.compile(
    r"(?:(?:tested|reviewed|ranked|compared|rated|updated|edition|list|lists|ranking|rankings|reviews?|please|so far"
    r"|beyond|counted down|explained|wikipedia|and|&|,)(?: |$))+"
    r"|(?:that )?you (?:need to|should|must) know(?: about)?",
)
_EMPTY_WORDS = grammar.PHRASE_ENDS - {"do"}  # "things to do"
_BEFORE_BY = word_set("ranked sorted ordered listed")


def read_qualifiers(tokens: Sequence[Token], taken: Container[int] = ()) -> list[str]:
    """The phrases made of the tokens that no other slot has taken."""
    runs = groupby(range(len(tokens)), key=lambda index: index in taken)
    phrases = [phrase for is_taken, run in runs if not is_taken for phrase in _split([tokens[index] for index in run])]
    return [written(phrase) for phrase in map(_trimmed, phrases) if _says_something(phrase)]


def _split(run: list[Token]) -> Iterator[list[Token]]:
    phrase: list[Token] = []
    for token in run:
        if token.word == "by" and phrase and phrase[-1].word in _BEFORE_BY:
            yield phrase[:-1]
            phrase = []
        elif token.word == "," or (token.word in _OPENERS and _is_complete(phrase, token.word)):
            yield phrase
            phrase = []
        phrase.append(token)
    yield phrase


def _is_complete(phrase: list[Token], opener: str) -> bool:
    """A preposition with its noun is; a verb goes on to its own preposition ("adjusted for inflation")."""
    words = [token.word for token in phrase]
    if len(words) < 2 or words[0] not in grammar.PREPOSITIONS or words[-1] in grammar.PHRASE_ENDS:
        return False
    return words[:-1] != ["to"] and (words[-1], opener) != ("return", "on")


def _trimmed(phrase: list[Token]) -> list[Token]:
    start, end = 0, len(phrase)
    while start < end and phrase[start].word in (",", "'s", "'", "and", "&", "+", "is", "are"):
        start += 1
    while start < end and phrase[end - 1].word in (",", "'s", "'", "and", "&", "+", "the", "of"):
        end -= 1
    return phrase[start:end]


def _says_something(phrase: list[Token]) -> bool:
    content = [token for token in phrase if token.is_word and token.word not in _EMPTY_WORDS]
    return bool(content) and not _FILLER.fullmatch(" ".join(token.word for token in phrase))
