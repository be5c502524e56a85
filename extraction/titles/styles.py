"""How a title is written: what its capitals mean, and whether it sounds like a list site."""

from collections.abc import Sequence

from extraction import language
from extraction.titles.grammar import LIST_CLAUSE_OPENERS
from extraction.titles.tokens import Token

_SMALL_WORDS = language.words("titles/small_words")


def is_title_case(tokens: Sequence[Token]) -> bool:
    """Whether all longer words start with a capital, so that a capital is no sign of a name."""
    words = [token.text for token in tokens[1:] if len(token.text) > 4 and token.text.isalpha()]
    return not any(word.islower() for word in words) and bool(words)


def is_start_case(tokens: Sequence[Token]) -> bool:
    """Whether even "Of" and "The" have capitals, as on list sites and not in newspapers."""
    small_words = [token.text for token in tokens[1:] if token.word in _SMALL_WORDS]
    return bool(small_words) and all(map(str.istitle, small_words))


def has_list_style(tokens: Sequence[Token]) -> bool:
    return is_start_case(tokens) or any(token.word in LIST_CLAUSE_OPENERS for token in tokens)
