"""What else a number may be than a count: a measure, a part of a name, or a place in someone else's ranking."""

from collections.abc import Sequence

from extraction.titles import grammar
from extraction.titles.places import unmistakable_place
from extraction.titles.times import is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular


def measures(tokens: Sequence[Token], k: int, index: int) -> bool:
    """The word after a number is its unit: "7 days", "30 minute meals", "5 star hotels"."""
    word, following = word_at(tokens, index), word_at(tokens, index + 1)
    if f"{word} {following}" in grammar.NOT_MEASURES:
        return False
    if index == 1 and is_plural(word) and following in grammar.LIST_CLAUSE_OPENERS:
        return False  # "14 nights every student has had"
    if word == "times":
        return not _counts_occasions(tokens, index)
    return (k < 10 and word in grammar.SPECIFICATIONS) or singular(word) in grammar.UNITS


def _counts_occasions(tokens: Sequence[Token], index: int) -> bool:
    """True in "21 times a dog saved the day"; false in "3 times a day" and "10 times faster"."""
    following, next_but_one = word_at(tokens, index + 1), word_at(tokens, index + 2)
    if following in ("", "faster", "more", "less", "better", "bigger", "higher", "as", "per"):
        return False
    if following in grammar.PRONOUNS or following not in grammar.PHRASE_ENDS:
        return True
    return index == 1 and next_but_one not in grammar.UNITS and len(tokens) > index + 3


def is_placing(tokens: Sequence[Token], index: int) -> bool:
    """The text reports a place in someone else's ranking: "Denver named one of the nation's 10 best cities"."""
    index -= 1 + (word_at(tokens, index - 1) == "top")
    if word_at(tokens, index) == "'s":
        index -= 2
    index -= word_at(tokens, index) == "the"
    before, link = word_at(tokens, index - 1), word_at(tokens, index)
    if (before, link) == ("list", "of"):  # "Boise makes list of ..."
        return index > 2 and word_at(tokens, index - 2) in grammar.PLACING_WORDS | {"on"}
    return index > 0 and (link == "among" or f"{before} {link}" in grammar.PLACING_PHRASES)


def follows_a_name(tokens: Sequence[Token], index: int) -> bool:
    """True in "Pixel 8 best features"."""
    before = word_at(tokens, index - 1)
    if (
        not before
        or not tokens[index - 1].is_word
        or before in grammar.PHRASE_ENDS
        or before == "'s"
        or is_year(before)
    ):
        return False
    return tokens[index].word[0].isdigit() and index <= 2 and not can_be(before, "VERB") and not can_be(before, "ADV")


def goes_on_as_a_name(tokens: Sequence[Token], end: int) -> bool:
    """A bare noun or two close the segment: "Three Rivers Dental"."""
    rest = [token.word for token in tokens[end:]]
    closed = grammar.PHRASE_ENDS | grammar.TRAILING_ADVERBS | grammar.PRESENTING_VERBS | {"list", "ranking", "guide"}
    bare = (word.isalpha() and word not in closed and not is_plural(word) and not is_participle(word) for word in rest)
    return 0 < len(rest) <= 2 and all(bare) and tokens[end].text.istitle() and not unmistakable_place(" ".join(rest))


def is_name_and_verb(tokens: Sequence[Token], things: range) -> bool:
    """What looks like a plural is the verb after a name: "10 Downing Street denies reports"."""
    return any(
        tokens[index - 1].text.istitle()
        and tokens[index].text.islower()
        and tokens[index].word.endswith("s")
        and set(readings(tokens[index].word)) == {"VERB"}
        for index in things[1:]
    )
