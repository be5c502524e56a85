"""The phrases outside the five slots that narrow a question: "under $500", "for beginners", "by revenue"."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from extraction import language
from extraction.titles import grammar
from extraction.titles.tokens import Token, written

_OPENERS = language.words("titles/qualifier_openers")
_FILLER = re.compile(rf"(?:(?:{language.pattern('titles/filler')}|,)(?: |$))+")
_EMPTY_WORDS = grammar.PHRASE_ENDS - {"do"}  # "things to do"
_BEFORE_BY = language.words("titles/before_by")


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
    """Whether a phrase ends before `opener`: true of "for kids", false of "adjusted" before "for inflation"."""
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
