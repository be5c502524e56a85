"""Where in a segment a place is named: "in Canada", "Canada's", "Canadian cities", "in Smallville"."""

from collections.abc import Container, Sequence

from extraction.language import words as word_file
from extraction.titles import grammar
from extraction.titles.addresses import LONGEST_NAME
from extraction.titles.noun_phrases import criterion_length
from extraction.titles.places import is_demonym, is_state_code, known_place, unmistakable_place
from extraction.titles.styles import is_title_case
from extraction.titles.tokens import Token, word_at, written
from extraction.titles.words import is_participle, is_plural, phrase_key, readings, singular, word_set

DIVISIONS = word_file("places/divisions")
_PREPOSITIONS = word_set("in of from across around near on at for throughout within")
_LAND_FORMS = word_set("""
    city county town village valley bay beach island islands lake river coast area region district province state
    springs falls heights hills mountains park harbor harbour creek desert peninsula territory republic sea ocean
""")
_PARTS = word_set("north south east west gulf bay sea")
# What follows "in" without being a place, though no dictionary of ordinary words has it.
_TOPICS = word_set("""
    tech fintech healthcare ecommerce e-commerce crypto blockchain cybersecurity saas ai web3 devops edtech biotech
    python java javascript typescript sql css html php linux excel photoshop wordpress powerpoint minecraft fortnite
    roblox skyrim pokemon anime manga esports nba nfl mlb nhl ufc wwe ipl english spanish french german
""")
_TOPIC_ENDINGS = ("ing", "tion", "ity", "ology", "ics", "ment", "ware", "ness", "ism")
_NAME_OPENERS = word_set("lake mount mt. fort ft. port cape saint st st. san santa los las el")
_NAME_ENDS = grammar.PHRASE_ENDS | grammar.TRAILING_ADVERBS | grammar.CONJUNCTIONS | {"history", "list", "ranking"}
_ALSO_WORDS = word_set("in or me hi ok oh as id pa")  # as well as being the codes of states
_NOT_NAMES = word_set("""
    history winter spring summer autumn fall january february march april june july august september october
    november december size height fiction literature film movies existence general order
""")
_NOT_PLACES = word_set("""
    new_york_times washington_post boston_terrier texas_hold indiana_jones paris_hilton india_pale manhattan_project
    london_fog brussels_sprouts brazil_nut brazil_nuts boston_cream boston_terriers panama_hat panama_hats
    moscow_mule philadelphia_cream manhattan_clam singapore_noodles yorkshire_pudding yorkshire_terrier lima_bean
    bermuda_shorts bermuda_grass oxford_shoes oxford_shirts chelsea_boots jerusalem_artichoke canada_goose
""")


def location_after(tokens: Sequence[Token], start: int, stops: Container[int]) -> range | None:
    """The place named from `start` on, after the things. One after "in" goes before any other."""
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
    """The place that opens the noun phrase `start`..`end`: "US companies", "Asia's best", but not "turkey recipes"."""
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
    """The place that closes a phrase with no preposition: "best pizza chicago"."""
    for first in range(max(start + 1, end - LONGEST_NAME), end):
        place = _known_at(tokens[:end], first, (), doubtful=False)
        if place and place.stop == end:
            return place
    return None


def _area_of_at(tokens: Sequence[Token], start: int, stops: Container[int]) -> range | None:
    """A place named by its kind: "canton of Bern", "south of France", "Gulf of Mexico"."""
    kind = word_at(tokens, start)
    if word_at(tokens, start + 1) != "of" or not (kind in DIVISIONS or kind in _PARTS):
        return None
    first = start + 2 + (word_at(tokens, start + 2) == "the")
    name = _known_at(tokens, first, stops, doubtful=True) or _unknown_at(tokens, first, stops, of_venues=False)
    return range(start, name.stop) if name else None


def _known_at(tokens: Sequence[Token], start: int, stops: Container[int], doubtful: bool) -> range | None:
    """With `doubtful`, names that are also other things count too: Turkey, Nice."""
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
    """A name that no gazetteer has, known by where it stands and how it looks."""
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
    """Takes in the rest of "Cincinnati, Ohio", "austin tx" and "England and Wales"."""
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
