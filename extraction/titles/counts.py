"""Whether a number announces a counted list. "10 best laptops" does; "Windows 10" and "9 hurt in crash" do not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from text_to_num import text2num

from extraction.titles import grammar
from extraction.titles.headlines import is_news
from extraction.titles.noun_phrases import criterion_length, is_countable, is_strong_criterion, phrase_end
from extraction.titles.places import unmistakable_place
from extraction.titles.times import find_times, is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular

_DIGITS = re.compile(r"([1-9]\d{0,2}(?:,\d{3}){1,4}|0?[1-9]\d{0,99})\+?")
_LONGEST_PLAIN_LIST = 1001  # without "top" or "best", a larger number is a statistic
_LONGEST_RANKING = 100_000  # of a page; a query keeps any number, so that it can be refused as too large
_NUMBERS_AS_NAMES = (360, 365, 401, 529)
_SCALES = ("hundred", "thousand")


class Evidence(IntEnum):
    PLURAL = 1  # "7 houseplants"
    RANKING = 2  # "top 7", "7 best"


@dataclass(frozen=True, slots=True)
class Count:
    k: int
    start: int  # of the number, or of the criterion before it
    number: range
    evidence: Evidence


def find_count(tokens: Sequence[Token], typed: bool) -> Count | None:
    """The count that a segment announces. `typed` queries are looser in form than titles, and are never news."""
    counts = []
    times = {index for time in find_times(tokens) for index in time}
    index = 0
    while index < len(tokens):
        k, end = _number_at(tokens, index)
        if k and index not in times and (count := _as_count(tokens, k, range(index, end), typed, times)):
            counts.append(count)
        index = end
    return max(counts, key=lambda count: count.evidence, default=None)


def _number_at(tokens: Sequence[Token], start: int) -> tuple[int | None, int]:
    """The number that starts here, if any, and where to read on."""
    end = start
    while end < len(tokens) and (tokens[end].count or tokens[end].word in _SCALES or _joins_number(tokens, end)):
        end += 1
    words = [token.word for token in tokens[start:end]]
    if len(words) > 1 and any(scale in words for scale in _SCALES):
        try:
            return text2num(" ".join(["one", *words[1:]] if words[0] == "a" else words), "en"), end
        except ValueError:
            pass  # two numbers side by side
    if tokens[start].count:
        return tokens[start].number, start + tokens[start].count
    digits = _DIGITS.fullmatch(tokens[start].word)
    return int(digits[1].replace(",", "")) if digits else None, start + 1


def _joins_number(tokens: Sequence[Token], index: int) -> bool:
    word = tokens[index].word
    if word == "and":
        return word_at(tokens, index - 1) in _SCALES and index + 1 < len(tokens) and tokens[index + 1].count > 0
    return word == "a" and word_at(tokens, index + 1) in _SCALES


def _as_count(tokens: Sequence[Token], k: int, number: range, typed: bool, times: set[int]) -> Count | None:
    before, after = word_at(tokens, number.start - 1), word_at(tokens, number.stop)
    if after in ("%", "percent", "/", "'s") or before in ("$", "€", "£", "₹", "/"):
        return None
    first = _skip_partitive(tokens, number.stop)
    things = range(first, phrase_end(tokens, first, times - {first}))
    if (start := _criterion_before(tokens, number.start)) is not None:
        ranks = _is_ranking(tokens, k, start, number, typed) and not is_news(tokens, things, praised=True)
        return Count(k, start, number, Evidence.RANKING) if ranks else None
    if (
        k == 1
        or (k > _LONGEST_RANKING and not typed)
        or is_year(str(k))
        or before in grammar.LABELS
        or _measures(tokens, k, number.stop)
    ):
        return None
    if after == "of" and first == number.stop:
        return None  # "3 of 10 voters"
    superlative = any(is_strong_criterion(tokens, index) for index in things[:2])
    if superlative and not _follows_a_name(tokens, number.start) and not is_news(tokens, things, praised=True):
        return Count(k, number.start, number, Evidence.RANKING)
    if k <= _LONGEST_PLAIN_LIST and _counts_things(tokens, k, number, things, typed):
        return Count(k, number.start, number, Evidence.PLURAL)
    return None


def _counts_things(tokens: Sequence[Token], k: int, number: range, things: range, typed: bool) -> bool:
    """Judges a number that has only a plural noun to speak for it."""
    if (
        number.start == 0
        and word_at(tokens, number.stop) in grammar.ASSESSED
        and word_at(tokens, number.stop + 1) in ("", "and", "&")
    ):
        return True  # "Best kettles: 6 tested and compared"
    if not things or not is_countable(tokens[things[-1]].word):
        return False
    head = singular(tokens[things[-1]].word)
    if tokens[number.start].word.endswith("+") and word_at(tokens, things.stop) == "tested":
        return False  # the field from which the list was picked
    if (head in grammar.SITE_NOUNS and len(things) == 1) or (
        k > 101 and word_at(tokens, things.start + 1) in grammar.STREETS
    ):
        return False
    listy = head in grammar.LIST_NOUNS or criterion_length(tokens, things.start) > 0
    if not listy and (head in grammar.UNITS or _goes_on_as_a_name(tokens, things.stop)):
        return False
    if is_news(tokens, things, praised=listy or word_at(tokens, number.start - 1) == "these"):
        return False
    if word_at(tokens, number.start - 1) in (",", "'") and word_at(tokens, things.stop) == "to":
        return True  # "From Alien to Zodiac, 10 films to stream"
    return _may_start_list(tokens, number.start, listy, typed)


def _goes_on_as_a_name(tokens: Sequence[Token], end: int) -> bool:
    """A bare noun or two close the segment: "Three Rivers Dental"."""
    rest = [token.word for token in tokens[end:]]
    closed = grammar.PHRASE_ENDS | grammar.TRAILING_ADVERBS | grammar.PRESENTING_VERBS | {"list", "ranking", "guide"}
    bare = (word.isalpha() and word not in closed and not is_plural(word) and not is_participle(word) for word in rest)
    return 0 < len(rest) <= 2 and all(bare) and tokens[end].text.istitle() and not unmistakable_place(" ".join(rest))


def _criterion_before(tokens: Sequence[Token], index: int) -> int | None:
    """The start of "top", "best" or "most popular", if it stands right before the number."""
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
            not _measures(tokens, k, number.stop)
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


def _measures(tokens: Sequence[Token], k: int, index: int) -> bool:
    """The word after a number is its unit: "7 days", "30 minute meals", "5 star hotels"."""
    word, following = word_at(tokens, index), word_at(tokens, index + 1)
    if f"{word} {following}" in grammar.NOT_MEASURES:
        return False
    if word == "times":
        return following not in grammar.PRONOUNS and following in grammar.PHRASE_ENDS | {"", "faster", "more", "better"}
    return (k < 10 and word in grammar.SPECIFICATIONS) or singular(word) in grammar.UNITS


def _skip_partitive(tokens: Sequence[Token], index: int) -> int:
    """Past "of the", "of our" or "of the world's"."""
    if word_at(tokens, index) != "of":
        return index
    owner = next((at for at in range(index + 2, index + 6) if word_at(tokens, at) in ("'s", "'")), None)
    if owner:
        return owner + 1
    return index + 2 if word_at(tokens, index + 1) in grammar.DETERMINERS else index


def _follows_a_name(tokens: Sequence[Token], index: int) -> bool:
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


def _may_start_list(tokens: Sequence[Token], index: int, listy: bool, typed: bool) -> bool:
    """Judges by what stands before the number. `listy` means that what follows is typical of lists."""
    before = word_at(tokens, index - 1)
    if before in ("only", "just", "all") and word_at(tokens, index - 2) in ("the", "are", "literally", "here's"):
        return True
    if before in ("just", "all") and index == 1:
        return True
    if before in ("", "the", "these", "my", "our", "'s", ",", "+", "&") or is_year(before):
        return index <= 1 or listy or before in ("these", "+") or _is_presented(tokens, index - 1)
    if _is_presented(tokens, index):
        return True
    if before in ("in", "into", "of", "on", "with", "and", "plus"):
        return listy
    if can_be(before, "VERB") and before.endswith(("s", "ed", "ing")) and index > 1:
        return listy and not any(base in grammar.NEWS_VERBS for base in readings(before)["VERB"])
    return listy and typed and index >= 3 and before not in grammar.PREPOSITIONS


def _is_presented(tokens: Sequence[Token], index: int) -> bool:
    """True after "here are", "list of" and "we tested"."""
    before = word_at(tokens, index - 1)
    if before in ("of", "me", "out", "us", "you"):
        before = word_at(tokens, index - 2)
    if before.endswith("s") and index > 1 and before not in ("here's", "is"):
        return False  # "NASA picks 3 firms"
    if before in ("is", "are"):
        return index == 1 or word_at(tokens, index - 2) in ("here", "there", "these", "what", "below", "following")
    if before in ("need", "want"):
        return word_at(tokens, index - 2) == "i"
    return before == "here" or any(base in grammar.PRESENTING_VERBS for base in readings(before).get("VERB", ()))
