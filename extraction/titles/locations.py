"""Where in a segment a place is named: "in Canada", "Canada's", "Canadian cities", "in Smallville"."""

from collections.abc import Container, Sequence

from extraction import language
from extraction.titles import grammar
from extraction.titles.addresses import LONGEST_NAME
from extraction.titles.noun_phrases import criterion_length
from extraction.titles.places import is_demonym, is_state_code, known_place, unmistakable_place
from extraction.titles.styles import is_title_case
from extraction.titles.tokens import Token, word_at, written
from extraction.titles.words import is_participle, is_plural, phrase_key, readings, singular
from extraction.values import read_month

_DIVISIONS = language.words("places/divisions")
_PREPOSITIONS = language.words("titles/place_prepositions")
_LAND_FORMS = language.words("titles/land_forms")
_PARTS = language.words("titles/areas_of")
_TOPICS = language.words("titles/subjects_after_in")
_TOPIC_ENDINGS = tuple(language.words("titles/subject_endings"))
_NAME_OPENERS = language.words("titles/place_name_openers")
_NAME_ENDS = grammar.PHRASE_ENDS | grammar.TRAILING_ADVERBS | grammar.CONJUNCTIONS | {"history", "list", "ranking"}
_ALSO_WORDS = language.words("titles/ambiguous_state_codes")
_NOT_NAMES = language.words("titles/not_places_after_in") | language.words("titles/seasons")
_NOT_PLACES = language.words("titles/named_after_places")


def location_after(tokens: Sequence[Token], start: int, stops: Container[int]) -> range | None:
    """The tokens of a place from `start` on, or None. One after "in" is preferred: "Ohio" in "parks in Ohio"."""
    found = []
    in_clause = False
    for index in range(start, len(tokens)):
        word = tokens[index].word
        in_clause = in_clause or word in grammar.CLAUSE_OPENERS or word in grammar.PRONOUNS
        place = None
        if word_at(tokens, index - 1) == "not":
            continue
        if word == "in" or (word in _PREPOSITIONS and not in_clause):
            first = index + 1 + (word_at(tokens, index + 1) == "the")
            place = _area_of_at(tokens, first, stops) or _known_at(
                tokens, first, stops, doubtful=word not in ("for", "at")
            )
            if not place and word in ("in", "near"):
                of_venues = first == start + 1 and singular(word_at(tokens, start - 1)) in grammar.VENUE_NOUNS
                place = _unknown_at(tokens, first, stops, of_venues)
        elif (
            index == start
            or index - 1 in stops
            or word in ("worldwide", "globally")
            or word_at(tokens, index - 1) == ","
        ):
            place = _known_at(tokens, index, stops, doubtful=False)
        if place:
            found.append((word != "in", index, place))
    return min(found, key=lambda entry: entry[:2])[2] if found else None


def location_before(tokens: Sequence[Token], start: int, end: int) -> range | None:
    """The tokens of a place that opens the phrase `start`..`end`, or None: "US companies", not "turkey recipes"."""
    if any(phrase_key(written(tokens[start : start + length])) in _NOT_PLACES for length in (2, 3)):
        return None
    head = end - 1 - (singular(word_at(tokens, end - 1)) == "ranking")
    located = singular(word_at(tokens, head)) in grammar.LOCATED_NOUNS
    for stop in range(min(end - 1, start + LONGEST_NAME), start, -1):
        name = _name(tokens, start, stop)
        marked = located or word_at(tokens, stop) in ("'s", "'") or criterion_length(tokens, stop) > 0
        if unmistakable_place(name) or name == "us" or (marked and (known_place(name) or is_demonym(name))):
            return range(start, stop)
    return None


def location_ending(tokens: Sequence[Token], start: int, end: int) -> range | None:
    """The tokens of a place that ends a phrase with no preposition, or None: "best pizza chicago"."""
    for first in range(max(start + 1, end - LONGEST_NAME), end):
        place = _known_at(tokens[:end], first, (), doubtful=False)
        if place and place.stop == end:
            return place
    return None


def _area_of_at(tokens: Sequence[Token], start: int, stops: Container[int]) -> range | None:
    """The tokens of a place that is named with its kind, or None: "canton of Bern", "south of France"."""
    kind = word_at(tokens, start)
    if word_at(tokens, start + 1) != "of" or not (kind in _DIVISIONS or kind in _PARTS):
        return None
    first = start + 2 + (word_at(tokens, start + 2) == "the")
    name = _known_at(tokens, first, stops, doubtful=True) or _unknown_at(tokens, first, stops, of_venues=False)
    return range(start, name.stop) if name else None


def _known_at(tokens: Sequence[Token], start: int, stops: Container[int], doubtful: bool) -> range | None:
    """The tokens of a gazetteer's place at `start`, or None. `doubtful` admits names such as Turkey and Nice."""
    known = known_place if doubtful else unmistakable_place
    for end in range(min(len(tokens), start + LONGEST_NAME), start, -1):
        name = _name(tokens, start, end)
        if known(name) or (is_demonym(name) and word_at(tokens, end) == "history"):
            end = _with_wider_places(tokens, end)
            following = word_at(tokens, end)
            opens_clause = is_plural(following) and word_at(tokens, end + 1) in grammar.AUXILIARIES  # "locals don't"
            if _is_boundary(tokens, end, stops) or is_participle(following) or opens_clause:
                return range(start, end)
    return None


def _unknown_at(tokens: Sequence[Token], start: int, stops: Container[int], of_venues: bool) -> range | None:
    """The tokens of an unlisted name that has the position and form of a place, or None: "in Smallville"."""
    end = start
    while end - start < LONGEST_NAME and not _is_boundary(tokens, end, stops):
        if end > start and tokens[end].word.endswith("ed") and is_participle(tokens[end].word):
            break
        end += 1
    is_place = _looks_like_a_place(tokens, start, end, of_venues)
    return range(start, _with_wider_places(tokens, end)) if is_place else None


def _name(tokens: Sequence[Token], start: int, end: int) -> str:
    """The gazetteer's key for the tokens; empty if they start or end with punctuation."""
    whole = tokens[start].is_word and tokens[end - 1].is_word and tokens[end - 1].word != "'s"
    return phrase_key(written(tokens[start:end])) if whole else ""


def _with_wider_places(tokens: Sequence[Token], end: int) -> int:
    """The index after any further places that follow `end`: ", Ohio", " tx", " and Wales"."""
    first = end + (word_at(tokens, end) in (",", "and", "&", "or"))
    for stop in range(min(len(tokens), first + 3), first, -1):
        name = _name(tokens, first, stop)
        is_code = is_state_code(name) and (name not in _ALSO_WORDS or (first > end and tokens[first].text.isupper()))
        if unmistakable_place(name) or is_code or (first > end and known_place(name)):
            return _with_wider_places(tokens, stop)
    return end


def _is_boundary(tokens: Sequence[Token], index: int, stops: Container[int]) -> bool:
    if index >= len(tokens) or index in stops or not tokens[index].is_word:
        return True
    return tokens[index].word in _NAME_ENDS


def _looks_like_a_place(tokens: Sequence[Token], start: int, end: int, of_venues: bool) -> bool:
    name = tokens[start:end]
    words = [token.word for token in name]
    if words in ([], ["town"], ["area"]) or words[-1] in _NOT_NAMES or any(map(str.isdigit, "".join(words))):
        return False
    if len(words) == 1 and read_month(words[0], "en"):
        return False
    if len(words) > 1 and (words[-1] in _LAND_FORMS or words[0] in _NAME_OPENERS):
        return True
    if any(known_place(" ".join(words[cut:])) for cut in range(1, len(words))):
        return words[-1] != "world"  # "northern Italy", but not "the business world"
    if _TOPICS.intersection(words) or (name[-1].text.isupper() and not written(tokens).isupper()):
        return False  # "in the NBA"
    if of_venues:
        return True
    if words[-1].endswith(_TOPIC_ENDINGS) or known_place(words[0]):
        return False
    if not all(readings(part) for word in words for part in word.split("-")):
        return not readings(words[-1].rpartition("-")[2]) or (len(words) == 2 and not is_plural(words[-1]))
    # Ordinary words make a name only by their capitals.
    return all(token.text.istitle() for token in name) and not is_title_case(tokens)
