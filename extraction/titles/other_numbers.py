"""What else a number may be than a count: a measure, a part of a name, or a place in someone else's ranking."""

from collections.abc import Sequence

from extraction.titles import grammar, news_words
from extraction.titles.places import unmistakable_place
from extraction.titles.styles import has_list_style, is_start_case
from extraction.titles.times import is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular, word_set

# "2 player games", "5 star hotels": a singular of these after a small number describes the thing.
_SPECIFICATIONS = word_set("""
    player star person seater seat row bedroom bed door wheel speed ingredient letter string burner channel port core
    cylinder stroke way step figure digit tier layer man week-old year-old card ball axis pin
""")
# Not measures after all: "10 day trips from London", "7 Star Wars games".
_NOT_MEASURES = word_set("""
    day_trips day_hikes star_wars star_trek night_markets night_creams card_games card_tricks door_ideas bedroom_ideas
    core_exercises core_values core_principles core_skills key_takeaways speed_drills second_chance
    pieces_of bits_of days_out nights_out night_photography day_dresses point_guards pound_cakes page_turners
    second_grade second_hand
""")
# Units that a list may as well be made of: "22 Pages From Old Magazines".
_ALSO_THINGS = word_set("pages points cups seasons pieces bits packs degrees nights")
_COMPARISONS = word_set("faster more less better bigger higher as per")
_SITE_NOUNS = word_set("comment reply response result view like share follower subscriber vote rating review post item")
_STREETS = word_set("street st st. avenue ave road rd boulevard blvd lane drive")


def measures(tokens: Sequence[Token], k: int, index: int) -> bool:
    """The word after a number is its unit: "7 days", "30 minute meals", "5 star hotels"."""
    word, following = word_at(tokens, index), word_at(tokens, index + 1)
    if f"{word} {following}" in _NOT_MEASURES:
        return False
    if index == 1 and is_plural(word) and following in grammar.LIST_CLAUSE_OPENERS:
        return False  # "14 nights every student has had"
    if index == 1 and word in _ALSO_THINGS and following != "in" and is_start_case(tokens):
        return False
    if word == "times":
        return not _counts_occasions(tokens, index)
    return (k < 10 and word in _SPECIFICATIONS) or singular(word) in grammar.UNITS


def _counts_occasions(tokens: Sequence[Token], index: int) -> bool:
    """True in "21 times a dog saved the day"; false in "3 times a day" and "10 times faster"."""
    following, next_but_one = word_at(tokens, index + 1), word_at(tokens, index + 2)
    if not following or following in _COMPARISONS:
        return index == 1 and len(tokens) > 4 and has_list_style(tokens) and next_but_one != "than"
    if following in grammar.PRONOUNS or following not in grammar.PHRASE_ENDS:
        return True
    return index == 1 and (following == "the" or next_but_one not in grammar.UNITS) and len(tokens) > index + 3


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
    for index in range(things.start + 1, min(things.stop + 1, len(tokens))):
        word = tokens[index].text
        if tokens[index - 1].text.istitle() and word.islower() and word.endswith("s"):
            reports = tokens[0].count and not news_words.EVENTS.isdisjoint(readings(word).get("VERB", ()))
            if reports or (index in things and set(readings(word)) == {"VERB"}):
                return not has_list_style(tokens)
    return False


def is_address(tokens: Sequence[Token], k: int, things: range) -> bool:
    """True in "221 Baker Street Apartments"."""
    return k > 101 and word_at(tokens, things.start + 1) in _STREETS


def is_site_furniture(tokens: Sequence[Token], things: range) -> bool:
    """True in "15 comments on this post"; false in "15 comments that went too far" and "10 items to pack"."""
    if len(things) > 1 or singular(tokens[things.start].word) not in _SITE_NOUNS:
        return False
    has_purpose = word_at(tokens, things.stop) == "to" and word_at(tokens, things.start) in ("items", "posts")
    return not has_purpose and not has_list_style(tokens)
