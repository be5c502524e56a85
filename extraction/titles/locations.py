"""Where in a segment a place is named: "in Canada", "Canada's", "Canadian cities", "in Smallville"."""

from collections.abc import Container, Sequence

from extraction.titles import grammar
from extraction.titles.noun_phrases import criterion_length
from extraction.titles.places import LONGEST_NAME, is_demonym, is_state_code, known_place, unmistakable_place
from extraction.titles.tokens import Token, word_at, written
from extraction.titles.words import is_participle, phrase_key, readings, singular, word_set

_PREPOSITIONS = word_set("in of from across around near on at for throughout within")
_LAND_FORMS = word_set("""
    city county town village valley bay beach island islands lake river coast area region district province state
    springs falls heights hills mountains park harbor harbour creek desert peninsula territory republic sea ocean
""")
# What follows "in" without being a place, though no dictionary of ordinary words has it.
_TOPICS = word_set("""
    tech fintech healthcare ecommerce e-commerce crypto blockchain cybersecurity saas ai web3 devops edtech biotech
    python java javascript typescript sql css html php linux excel photoshop wordpress powerpoint minecraft fortnite
    roblox skyrim pokemon anime manga esports nba nfl mlb nhl ufc wwe ipl english spanish french german
""")
_TOPIC_ENDINGS = ("ing", "tion", "ity", "ology", "ics", "ment", "ware", "ness", "ism")
_NOT_PLACES = word_set("""
    new_york_times washington_post boston_terrier texas_hold indiana_jones paris_hilton india_pale manhattan_project
    london_fog brussels_sprouts
""")


def location_after(tokens: Sequence[Token], start: int, stops: Container[int]) -> range | None:
    """The place named from `start` on, after the things. One after "in" goes before any other."""
    found = []
    for index in range(start, len(tokens)):
        word = tokens[index].word
        if word in _PREPOSITIONS:
            first = index + 1 + (word_at(tokens, index + 1) == "the")
            if place := _place_at(tokens, first, stops, guess=word == "in", doubtful=word not in ("for", "at")):
                found.append((word != "in", index, place))
        elif (index == start or word in ("worldwide", "globally") or word_at(tokens, index - 1) == ",") and (
            place := _place_at(tokens, index, stops, guess=False, doubtful=False)
        ):
            found.append((True, index, place))
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def location_before(tokens: Sequence[Token], start: int, end: int) -> range | None:
    """The place that opens the noun phrase `start`..`end`: "US companies", "Asia's best", but not "turkey recipes"."""
    if any(phrase_key(written(tokens[start : start + length])) in _NOT_PLACES for length in (2, 3)):
        return None
    located = singular(word_at(tokens, end - 1)) in grammar.LOCATED_NOUNS
    for stop in range(min(end - 1, start + LONGEST_NAME), start, -1):
        if not tokens[stop - 1].is_word or tokens[stop - 1].word == "'s":
            continue
        name = phrase_key(written(tokens[start:stop]))
        marked = located or word_at(tokens, stop) in ("'s", "'") or criterion_length(tokens, stop) > 0
        if unmistakable_place(name) or name == "us" or (marked and (known_place(name) or is_demonym(name))):
            return range(start, stop)
    return None


def location_ending(tokens: Sequence[Token], start: int, end: int) -> range | None:
    """The place that closes a typed phrase with no preposition: "best pizza chicago"."""
    for first in range(max(start + 1, end - LONGEST_NAME), end):
        if unmistakable_place(phrase_key(written(tokens[first:end]))):
            return range(first, end)
    return None


def _place_at(tokens: Sequence[Token], start: int, stops: Container[int], guess: bool, doubtful: bool) -> range | None:
    known = known_place if doubtful else unmistakable_place
    for end in range(min(len(tokens), start + LONGEST_NAME), start, -1):
        name = phrase_key(written(tokens[start:end]))
        if tokens[start].is_word and tokens[end - 1].is_word and (known(name) or (name == "us" and doubtful)):
            end = _with_wider_places(tokens, end)
            if _is_boundary(tokens, end, stops):
                return range(start, end)
    if guess and is_demonym(word_at(tokens, start)) and word_at(tokens, start + 1) == "history":
        return range(start, start + 1)
    if not guess:
        return None
    end = start
    while end - start < LONGEST_NAME and not _is_boundary(tokens, end, stops, start):
        end += 1
    return range(start, _with_wider_places(tokens, end)) if _looks_like_a_place(tokens, start, end) else None


def _with_wider_places(tokens: Sequence[Token], end: int) -> int:
    """Takes in the rest of "Cincinnati, Ohio", "austin tx" and "England and Wales"."""
    first = end + (word_at(tokens, end) in (",", "and", "&"))
    for stop in range(min(len(tokens), first + 3), first, -1):
        name = phrase_key(written(tokens[first:stop]))
        is_code = is_state_code(name) and (name not in ("in", "or", "me", "hi", "ok") or tokens[first].text.isupper())
        if (
            tokens[first].is_word
            and tokens[stop - 1].is_word
            and (unmistakable_place(name) or is_code or (first > end and known_place(name)))
        ):
            return _with_wider_places(tokens, stop)
    return end


def _is_boundary(tokens: Sequence[Token], index: int, stops: Container[int], start: int = -1) -> bool:
    word = word_at(tokens, index)
    if not word or index in stops or word in grammar.PHRASE_ENDS or not tokens[index].is_word:
        return True
    closing = word in grammar.TRAILING_ADVERBS or word in grammar.CONJUNCTIONS or word in ("history", "list", "ranking")
    return closing or (index > start and is_participle(word) and (word.endswith("ed") or start < 0))


def _looks_like_a_place(tokens: Sequence[Token], start: int, end: int) -> bool:
    name = tokens[start:end]
    words = [token.word for token in name]
    if not words or any(word in _TOPICS or any(map(str.isdigit, word)) for word in words):
        return False
    if len(words) > 1 and (words[-1] in _LAND_FORMS or words[0] in ("lake", "mount", "fort", "port", "cape", "st.")):
        return True
    if any(known_place(" ".join(words[cut:])) for cut in range(1, len(words))):
        return words[-1] != "world"  # "northern Italy", but not "the business world"
    if words[-1].endswith(_TOPIC_ENDINGS) or (name[-1].text.isupper() and not written(tokens).isupper()):
        return False
    if not all(readings(part) for word in words for part in word.split("-")):
        return not readings(words[-1]) or len(words) == 2
    # Ordinary words make a name only by their capitals, which mean nothing in Title Case.
    others = [
        token
        for token in (*tokens[1:start], *tokens[end:])
        if token.word.isalpha() and token.word not in grammar.PHRASE_ENDS
    ]
    return all(token.text.istitle() for token in name) and any(token.text.islower() for token in others)
