"""Recognises numbers that are not counts: measures, parts of names and places in someone else's ranking."""

from collections.abc import Sequence

from extraction import language
from extraction.titles import grammar, news_words
from extraction.titles.places import unmistakable_place
from extraction.titles.styles import has_list_style, is_start_case
from extraction.titles.times import is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular

_SPECIFICATIONS = language.words("titles/specifications")
_NOT_MEASURES = language.words("titles/not_measures")
_ALSO_THINGS = language.words("titles/listable_units")
_COMPARISONS = language.words("titles/comparisons")
_SITE_NOUNS = language.words("titles/site_nouns")
_STREETS = language.words("titles/streets")
_LARGEST_SPECIFICATION = 9
_LONGEST_LIST = 101  # a larger number before a street is a house's


def measures(tokens: Sequence[Token], k: int, index: int) -> bool:
    """Whether the word at `index` is the unit of the number before it: "7 days", "5 star hotels"."""
    word, following = word_at(tokens, index), word_at(tokens, index + 1)
    if f"{word} {following}" in _NOT_MEASURES:
        return False
    if index == 1 and is_plural(word) and following in grammar.LIST_CLAUSE_OPENERS:
        return False  # "14 nights every student has had"
    if index == 1 and word in _ALSO_THINGS and following != "in" and is_start_case(tokens):
        return False
    if word == "times":
        return not _counts_occasions(tokens, index)
    return (k <= _LARGEST_SPECIFICATION and word in _SPECIFICATIONS) or singular(word) in grammar.UNITS


def _counts_occasions(tokens: Sequence[Token], index: int) -> bool:
    """Whether "times" lists occasions: true in "21 times a dog saved the day", false in "3 times a day"."""
    following, next_but_one = word_at(tokens, index + 1), word_at(tokens, index + 2)
    if not following or following in _COMPARISONS:
        return index == 1 and len(tokens) > 4 and has_list_style(tokens) and next_but_one != "than"
    if following in grammar.PRONOUNS or following not in grammar.PHRASE_ENDS:
        return True
    return index == 1 and (following == "the" or next_but_one not in grammar.UNITS) and len(tokens) > index + 3


def is_placing(tokens: Sequence[Token], index: int) -> bool:
    """Whether the text reports a place in another's ranking: "Denver named one of the 10 best cities"."""
    index -= 1 + (word_at(tokens, index - 1) == "top")
    if word_at(tokens, index) == "'s":
        index -= 2
    index -= word_at(tokens, index) == "the"
    before, link = word_at(tokens, index - 1), word_at(tokens, index)
    if (before, link) == ("list", "of"):  # "Boise makes list of ..."
        return index > 2 and word_at(tokens, index - 2) in grammar.PLACING_WORDS | {"on"}
    return index > 0 and (link == "among" or f"{before} {link}" in grammar.PLACING_PHRASES)


def follows_a_name(tokens: Sequence[Token], index: int) -> bool:
    """Whether the number belongs to the name before it: "Pixel 8 best features"."""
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
    """Whether one or two bare nouns follow the plural and make it part of a name: "Three Rivers Dental"."""
    rest = [token.word for token in tokens[end:]]
    closed = grammar.PHRASE_ENDS | grammar.TRAILING_ADVERBS | grammar.PRESENTING_VERBS | {"list", "ranking", "guide"}
    bare = (word.isalpha() and word not in closed and not is_plural(word) and not is_participle(word) for word in rest)
    return 0 < len(rest) <= 2 and all(bare) and tokens[end].text.istitle() and not unmistakable_place(" ".join(rest))


def is_name_and_verb(tokens: Sequence[Token], things: range) -> bool:
    """Whether a seeming plural is the verb after a name: "10 Downing Street denies reports"."""
    for index in range(things.start + 1, min(things.stop + 1, len(tokens))):
        word = tokens[index].text
        if tokens[index - 1].text.istitle() and word.islower() and word.endswith("s"):
            reports = tokens[0].count and not news_words.EVENTS.isdisjoint(readings(word).get("VERB", ()))
            if reports or (index in things and set(readings(word)) == {"VERB"}):
                return not has_list_style(tokens)
    return False


def is_address(tokens: Sequence[Token], k: int, things: range) -> bool:
    """Whether the number is a house's: "221 Baker Street Apartments"."""
    return k > _LONGEST_LIST and word_at(tokens, things.start + 1) in _STREETS


def is_site_furniture(tokens: Sequence[Token], things: range) -> bool:
    """Whether a site counts its own parts: true in "15 comments on this post", false in "10 items to pack"."""
    if len(things) > 1 or singular(tokens[things.start].word) not in _SITE_NOUNS:
        return False
    has_purpose = word_at(tokens, things.stop) == "to" and word_at(tokens, things.start) in ("items", "posts")
    return not has_purpose and not has_list_style(tokens)
