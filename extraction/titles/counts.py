"""Whether a number announces a counted list. "10 best laptops" does; "Windows 10" and "9 hurt in crash" do not."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from extraction import language
from extraction.titles import grammar, news_words
from extraction.titles.headlines import is_news
from extraction.titles.lead_ins import may_start_list
from extraction.titles.noun_phrases import criterion_length, is_countable, is_strong_criterion, phrase_end
from extraction.titles.numerals import find_numbers
from extraction.titles.other_numbers import (
    follows_a_name,
    goes_on_as_a_name,
    is_address,
    is_name_and_verb,
    is_placing,
    is_site_furniture,
    measures,
)
from extraction.titles.styles import has_list_style
from extraction.titles.times import find_times, is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import is_plural, singular

LONGEST_PLAIN_LIST = 1001  # without "top" or "best", a larger number is a statistic
_LONGEST_RANKING = 100_000  # of a page; a query keeps any number, so that it can be refused as too large
_NUMBERS_AS_NAMES = (360, 365, 401, 529)
_USUAL_LIST = range(4, 102)
_LONGEST_MODIFIER = 6  # tokens
_NAME_LINKS = language.words("titles/name_links")
_COPULAS = language.words("titles/copulas")


class Evidence(IntEnum):
    PLURAL = 1  # "7 houseplants"
    RANKING = 2  # "top 7", "7 best"


@dataclass(frozen=True, slots=True)
class Count:
    k: int
    start: int  # of the number, or of the criterion before it
    number: range
    evidence: Evidence
    name_end: int = 0  # where the things end, if that is past the noun phrase: "17 Back to School Hacks"


def find_count(tokens: Sequence[Token], typed: bool) -> Count | None:
    """The count that a segment announces, or None. `typed` queries are looser than titles, and are seldom news."""
    numbers = find_numbers(tokens)
    times = {index for time in find_times(tokens) for index in time} if numbers else set()
    counts = (_as_count(tokens, k, number, typed, times) for k, number in numbers if number.start not in times)
    return max(filter(None, counts), key=lambda count: count.evidence, default=None)


def _as_count(tokens: Sequence[Token], k: int, number: range, typed: bool, times: set[int]) -> Count | None:
    before, after = word_at(tokens, number.start - 1), word_at(tokens, number.stop)
    if after in ("%", "percent", "/", "'s") or before in ("$", "€", "£", "₹", "/"):
        return None
    if not typed and is_placing(tokens, number.start):
        return None
    first = _skip_partitive(tokens, number.stop)
    things = range(first, phrase_end(tokens, first, times - {first}))
    if (start := _criterion_before(tokens, number.start)) is not None:
        ranks = _is_ranking(tokens, k, start, number, typed) and not is_news(tokens, k, number, things, typed)
        return Count(k, start, number, Evidence.RANKING) if ranks else None
    if (
        k == 1
        or (tokens[number.start].quoted and not typed and not all(token.quoted for token in tokens))
        or (k > _LONGEST_RANKING and not typed)
        or is_year(str(k))
        or before in grammar.LABELS
        or measures(tokens, k, number.stop)
    ):
        return None
    if after == "of" and first == number.stop:
        return None  # "3 of 10 voters"
    superlative = any(is_strong_criterion(tokens, index) for index in things[:2])
    if superlative and not follows_a_name(tokens, number.start):
        reports = is_news(tokens, k, number, things, typed)
        return None if reports else Count(k, number.start, number, Evidence.RANKING)
    if k <= LONGEST_PLAIN_LIST and (counted := _counted_things(tokens, k, number, things, typed)):
        return Count(k, number.start, number, Evidence.PLURAL, counted.stop if counted != things else 0)
    return None


def _counted_things(tokens: Sequence[Token], k: int, number: range, things: range, typed: bool) -> range | None:
    """The tokens that a number with no "top" or "best" counts, or None: "houseplants" in "7 houseplants"."""
    is_assessed = word_at(tokens, number.stop) in grammar.ASSESSED
    if number.start == 0 and is_assessed and word_at(tokens, number.stop + 1) in ("", "and", "&"):
        return things  # "Best kettles: 6 tested and compared"
    if not (things and is_countable(tokens[things[-1]].word)):
        found = _things_without_a_plural_head(tokens, k, things) if number.start == 0 else None
        return found if found and not is_news(tokens, k, number, found, typed) else None
    head = singular(tokens[things[-1]].word)
    listy = head in grammar.LIST_NOUNS or criterion_length(tokens, things.start) > 0
    if (
        is_name_and_verb(tokens, things)
        or is_address(tokens, k, things)
        or is_site_furniture(tokens, things)
        or (tokens[number.start].word.endswith("+") and word_at(tokens, things.stop) == "tested")  # the whole field
        or (not listy and head in grammar.UNITS and measures(tokens, k, things[-1]))
        or (not listy and goes_on_as_a_name(tokens, things.stop))
        or is_news(tokens, k, number, things, typed)
    ):
        return None
    return things if may_start_list(tokens, number.start, things, listy, typed) else None


def _things_without_a_plural_head(tokens: Sequence[Token], k: int, phrase: range) -> range | None:
    """The counted tokens where the first noun phrase has no plural, or None: "17 Back to School Hacks"."""
    chatty = has_list_style(tokens)
    for index in range(phrase.stop, min(len(tokens), phrase.start + _LONGEST_MODIFIER + 1)):
        word = tokens[index].word
        if word.isdigit() or word in news_words.STATES or singular(word) in news_words.TOPICS or word in _COPULAS:
            break
        if is_plural(word):
            listy = singular(word) in grammar.LIST_NOUNS or word_at(tokens, index + 1) in grammar.LIST_CLAUSE_OPENERS
            linked = word_at(tokens, phrase.stop) in _NAME_LINKS if phrase else tokens[phrase.start].text.istitle()
            in_capitals = not any(token.text.islower() for token in tokens)
            if listy or (in_capitals and (linked or (chatty and k in _USUAL_LIST))):
                return range(phrase.start, index + 1)
            break
    described = word_at(tokens, phrase.stop) in grammar.LIST_CLAUSE_OPENERS
    praised = len(phrase) > 1 and criterion_length(tokens, phrase.start) > 0
    return phrase if phrase and k in _USUAL_LIST and (described or praised) else None


def _criterion_before(tokens: Sequence[Token], index: int) -> int | None:
    """The index of a superlative that ends right before the number, or None: "most popular 10"."""
    for start in range(max(0, index - 3), index):
        if start + criterion_length(tokens, start) == index and is_strong_criterion(tokens, start):
            return None if word_at(tokens, start - 1) == "at" else start  # "at least 12"
    return None


def _is_ranking(tokens: Sequence[Token], k: int, start: int, number: range, typed: bool) -> bool:
    after = word_at(tokens, number.stop)
    if k > _LONGEST_RANKING and not typed:
        return False
    if tokens[start].word not in ("top", "bottom"):
        # "best 55 inch TVs", "best 2 in 1 laptops", "best 360 cameras"
        return (
            not measures(tokens, k, number.stop)
            and after != "in"
            and not after.isdigit()
            and k not in _NUMBERS_AS_NAMES
        )
    if after in ("player", "inch") and k % 5:
        return False
    if typed:
        return True
    # "Team cracks the top 10", "a top 5 finish": a place in someone else's ranking.
    before = word_at(tokens, start - 1 - (word_at(tokens, start - 1) == "the"))
    has_topic = is_countable(word_at(tokens, phrase_end(tokens, number.stop) - 1)) and after not in grammar.PHRASE_ENDS
    if before in grammar.PLACING_WORDS or (before == "a" and not has_topic):
        return False
    return has_topic or after not in grammar.PLACINGS


def _skip_partitive(tokens: Sequence[Token], index: int) -> int:
    """The index after "of the", "of our" or "of the world's"; `index` if none of them starts there."""
    if word_at(tokens, index) != "of":
        return index
    owner = next((at for at in range(index + 2, index + 6) if word_at(tokens, at) in ("'s", "'")), None)
    if owner:
        return owner + 1
    return index + 2 if word_at(tokens, index + 1) in grammar.DETERMINERS else index
