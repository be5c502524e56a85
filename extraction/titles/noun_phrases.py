"""The two parts of "tallest office buildings": the criterion, and the noun phrase that names the things."""

from collections.abc import Container, Sequence
from itertools import takewhile

from extraction import language
from extraction.titles import grammar
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import (
    can_be,
    is_participle,
    is_plural,
    is_superlative,
    lemmas,
    readings,
    singular,
)

_NOT_CRITERIA = language.words("titles/not_criteria")
_CRITERION_PARTICIPLES = language.words("titles/criterion_participles")
_STRONG_CRITERIA = language.words("titles/strong_criteria")
_JOINERS = language.words("titles/criterion_joiners") | {","}
_AFTER_THE_HEAD = language.words("titles/after_the_head")
_SAID_OF_A_SUBJECT = language.words("titles/said_of_a_subject")
_COMPOUNDS = language.words("titles/compounds")


def criterion_length(tokens: Sequence[Token], index: int) -> int:
    """How many tokens the criterion at `index` takes, known to the vocabulary or not; 0 if there is none."""
    if index >= len(tokens):
        return 0
    word, following = tokens[index].word, word_at(tokens, index + 1)
    known = tokens[index].criterion
    if known <= 1 and f"{word} {following}" in _NOT_CRITERIA:
        return 0
    if word == "bottom":  # "bottom 10", but not "bottom brackets"
        return known if following.isdigit() or (following and tokens[index + 1].count) else 0
    if word == "smart":  # "smart ways", but not "smart watches"
        return known if singular(following) in grammar.LIST_NOUNS else 0
    if known > 1:
        return known
    if word in ("most", "least"):
        if not following.replace("-", "").isalpha() or following in grammar.PHRASE_ENDS or is_plural(following):
            return known
        is_adverb = following == "well" or (following.endswith("ly") and not can_be(following, "ADJ"))
        return 3 if is_adverb and index + 3 < len(tokens) else 2
    first = word.partition("-")[0]
    superlative = is_superlative(first) or first in ("best", "worst")
    if superlative and following in _CRITERION_PARTICIPLES and index + 2 < len(tokens):
        return 2
    return 1 if known or superlative or (first in ("most", "least") and first != word) else 0


def criteria_end(tokens: Sequence[Token], start: int) -> int:
    """The end of the criterion at `start`, with those that are joined to it: "quick and easy"."""
    end = start + criterion_length(tokens, start)
    while end > start and word_at(tokens, end) in _JOINERS:
        joined = end + 1 + (word_at(tokens, end + 1) in ("and", "&"))
        length = criterion_length(tokens, joined) or int(can_be(word_at(tokens, joined), "ADJ"))
        if not length:
            break
        end = joined + length
    return end


def is_strong_criterion(tokens: Sequence[Token], index: int) -> bool:
    """Whether a superlative starts at `index`: true of "best" and "tallest", false of "great"."""
    first = word_at(tokens, index).partition("-")[0]
    strong = first in _STRONG_CRITERIA or is_superlative(first)
    return strong and criterion_length(tokens, index) > 0


def phrase_end(tokens: Sequence[Token], start: int, stops: Container[int] = ()) -> int:
    """Where the noun phrase at `start` ends, which is just after its head noun. It never takes in one of `stops`."""
    limit = _chunk_end(tokens, start, stops)
    end = _head_index(tokens, start, limit) + 1
    if start < end < limit and tokens[end].word in grammar.CONJUNCTIONS:  # "tips and tricks"
        further = phrase_end(tokens, end + 1, stops)
        if further > end + 1 and (is_countable(tokens[further - 1].word) or further == limit == end + 2):
            return further
    return end


def is_countable(word: str) -> bool:
    return is_plural(word) or word in grammar.MASS_NOUNS


def head_noun(concept: str) -> str:
    """The singular noun that a concept is a kind of: "alternative" in "open source alternatives to Trello"."""
    words = lemmas(concept)
    links = (index for index, word in enumerate(words) if index and word in _AFTER_THE_HEAD)
    return words[next(links, len(words)) - 1] if words else ""


def _chunk_end(tokens: Sequence[Token], start: int, stops: Container[int]) -> int:
    index = start
    while index < len(tokens) and index not in stops:
        ahead = [token.word for token in tokens[index : index + 4]]
        if length := next((length for length in (4, 3, 2) if " ".join(ahead[:length]) in _COMPOUNDS), 0):
            index += len(ahead[:length])
        elif _ends_phrase(tokens, index, start):
            break
        else:
            index += 1
    return index


def _ends_phrase(tokens: Sequence[Token], index: int, start: int) -> bool:
    word, before, after = tokens[index].word, word_at(tokens, index - 1), word_at(tokens, index + 1)
    if tokens[index].quoted and not is_countable(before) and not (start and tokens[start - 1].quoted):
        return False  # '12 "Lord of the Rings" facts'
    if word == ",":
        return is_countable(before) or not after or not (can_be(before, "ADJ") or _lists_modifiers(tokens, index))
    if word in grammar.CONJUNCTIONS:
        return not after or after in grammar.PHRASE_ENDS or after[0].isdigit()
    if word in grammar.PHRASE_ENDS:
        is_name = word in ("a", "i", "can", "will") and index > start and is_plural(after) and not is_plural(before)
        return not is_name  # "vitamin A foods", "trash can liners"
    if word == "yet" and can_be(before, "ADJ"):
        return False  # "simple yet powerful"
    return index > start and word in grammar.TRAILING_ADVERBS


def _lists_modifiers(tokens: Sequence[Token], comma: int) -> bool:
    """Whether a comma separates the modifiers of one noun: "fantasy, horror and sci-fi books"."""
    ahead = list(takewhile(lambda word: word not in grammar.PHRASE_ENDS, (token.word for token in tokens[comma:])))
    joined = next((index for index, word in enumerate(ahead) if word in grammar.CONJUNCTIONS), None)
    return joined is not None and not any(map(is_plural, ahead[:joined])) and any(map(is_plural, ahead[joined:]))


def _head_index(tokens: Sequence[Token], start: int, limit: int) -> int:
    plurals = [
        index
        for index in range(start, limit)
        if is_plural(tokens[index].word) and word_at(tokens, index + 1) not in ("'", "'s")
    ]
    for index in plurals:
        if not _modifies_next(tokens, index, plurals[-1], limit):
            return index
    head = limit - 1
    for index in range(start + 1, limit):  # "accounting software reviewed"
        if (
            tokens[index - 1].word in grammar.MASS_NOUNS
            and tokens[index].word.endswith("ed")
            and index > (plurals or [-1])[-1]
        ):
            return index - 1
    while head > start and _trails_head(tokens[head]):
        head -= 1
    return head


def _modifies_next(tokens: Sequence[Token], index: int, last_plural: int, limit: int) -> bool:
    """Whether a plural modifies the next noun: true in "sports cars", false in "trends experts expect"."""
    if index + 1 >= limit:
        return False
    word, following = tokens[index].word, tokens[index + 1].word
    if following in grammar.CONJUNCTIONS:
        return False
    if tokens[index].quoted and index < last_plural:
        return True
    if singular(word) in grammar.CLAUSE_NOUNS and word_at(tokens, index - 1) != "york":
        return False
    if last_plural == index + 1 and word_at(tokens, index + 2) in _SAID_OF_A_SUBJECT:
        return False  # "skills employers want"
    is_name = not readings(word) and (last_plural in (index, limit - 1) or not tokens[index].text[1:].islower())
    if word in grammar.MODIFYING_PLURALS or is_name:
        if index < last_plural:
            return not is_participle(following) or word in grammar.MODIFYING_PLURALS
        return tokens[limit - 1].word in grammar.MASS_NOUNS
    # "Harry Styles songs": the phrase runs on to a plural, and no verb follows to make that a subject.
    runs_on = last_plural == limit - 1 and last_plural - index <= 2 and not is_participle(following)
    return runs_on and word_at(tokens, limit) not in grammar.AUXILIARIES and not _is_only_verb(following)


def _trails_head(token: Token) -> bool:
    return (
        not token.is_word
        or token.word in ("ranking", "'s", "and")
        or (token.word.endswith("ed") and is_participle(token.word))
    )


def _is_only_verb(word: str) -> bool:
    return set(readings(word)) == {"VERB"}
