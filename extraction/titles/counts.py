"""Whether a number announces a counted list. "10 best laptops" does; "Windows 10" and "9 hurt in crash" do not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from text_to_num import text2num

from extraction.titles import grammar, news_words
from extraction.titles.headlines import is_news
from extraction.titles.noun_phrases import criterion_length, is_countable, is_strong_criterion, phrase_end
from extraction.titles.other_numbers import follows_a_name, goes_on_as_a_name, is_name_and_verb, is_placing, measures
from extraction.titles.times import find_times, is_year
from extraction.titles.tokens import Token, is_start_case, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular

_DIGITS = re.compile(r"([1-9]\d{0,2}(?:,\d{3}){1,4}|0?[1-9]\d{0,99})\+?")
_LONGEST_PLAIN_LIST = 1001  # without "top" or "best", a larger number is a statistic
_LONGEST_RANKING = 100_000  # of a page; a query keeps any number, so that it can be refused as too large
_NUMBERS_AS_NAMES = (360, 365, 401, 529)
_LONGEST_MODIFIER = 6  # tokens
_NAME_LINKS = ("of", "and", "to", "you")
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
    if number.start == 0 and not (things and is_countable(tokens[things[-1]].word)):
        things = _through_a_name(tokens, things)
    if not things or not is_countable(tokens[things[-1]].word) or is_name_and_verb(tokens, things):
        return False
    head = singular(tokens[things[-1]].word)
    if tokens[number.start].word.endswith("+") and word_at(tokens, things.stop) == "tested":
        return False  # the field from which the list was picked
    if _is_site_furniture(tokens, things) or (k > 101 and word_at(tokens, things.start + 1) in grammar.STREETS):
        return False
    listy = head in grammar.LIST_NOUNS or criterion_length(tokens, things.start) > 0
    is_unit = head in grammar.UNITS and measures(tokens, k, things[-1])
    if not listy and (is_unit or goes_on_as_a_name(tokens, things.stop)):
        return False
    if is_news(tokens, k, number, things, typed):
        return False
    if word_at(tokens, number.start - 1) in (",", "'") and word_at(tokens, things.stop) == "to":
        return True  # "From Alien to Zodiac, 10 films to stream"
    illustrates = word_at(tokens, number.start - 1) == "in" and head in grammar.ILLUSTRATIONS
    return _may_start_list(tokens, number.start, listy or illustrates, typed)


def _is_site_furniture(tokens: Sequence[Token], things: range) -> bool:
    """True in "15 comments on this post"; false in "15 comments that went too far"."""
    is_described = word_at(tokens, things.stop) in grammar.LIST_CLAUSE_OPENERS or is_start_case(tokens)
    return len(things) == 1 and singular(tokens[things.start].word) in grammar.SITE_NOUNS and not is_described


def _through_a_name(tokens: Sequence[Token], things: range) -> range:
    """A singular after an opening number only begins the phrase: "17 Back to School Hacks"."""
    for index in range(things.stop, min(len(tokens), things.start + _LONGEST_MODIFIER + 1)):
        word = tokens[index].word
        if word.isdigit() or word in news_words.STATES or singular(word) in news_words.TOPICS:
            break
        if is_plural(word):
            listy = singular(word) in grammar.LIST_NOUNS or word_at(tokens, index + 1) in grammar.LIST_CLAUSE_OPENERS
            linked = word_at(tokens, things.stop) in _NAME_LINKS if things else tokens[things.start].text.istitle()
            linked = linked and not any(token.text.islower() for token in tokens)
            return range(things.start, index + 1) if listy or linked else things
    return things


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
    """Past "of the", "of our" or "of the world's"."""
    if word_at(tokens, index) != "of":
        return index
    owner = next((at for at in range(index + 2, index + 6) if word_at(tokens, at) in ("'s", "'")), None)
    if owner:
        return owner + 1
    return index + 2 if word_at(tokens, index + 1) in grammar.DETERMINERS else index


def _may_start_list(tokens: Sequence[Token], index: int, listy: bool, typed: bool) -> bool:
    """Judges by what stands before the number. `listy` means that what follows is typical of lists."""
    before = word_at(tokens, index - 1)
    if before in ("only", "just", "all") and word_at(tokens, index - 2) in ("the", "are", "literally", "here's"):
        return True
    if index <= 2 and all(token.word in grammar.OPENING_WORDS or token.word == "," for token in tokens[:index]):
        return True
    if before in ("", "the", "these", "my", "our", "'s", ",", "+", "&") or is_year(before):
        return index <= 1 or listy or before in ("these", "+") or _is_presented(tokens, index - 1)
    if _is_presented(tokens, index):
        return True
    if before in ("in", "into", "of", "on", "with", "and", "plus"):
        return listy
    if can_be(before, "VERB") and before.endswith(("s", "ed", "ing")) and index > 1:
        return listy and not any(base in news_words.EVENTS for base in readings(before)["VERB"])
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
    lead = [token.word for token in tokens[: index - 1]]
    has_subject = any(map(is_plural, lead[-1:])) or (lead[:1] in (["a"], ["an"], ["this"]) and is_participle(before))
    verbs = grammar.TELLING_VERBS if has_subject else grammar.PRESENTING_VERBS
    return before == "here" or not verbs.isdisjoint(readings(before).get("VERB", ()))
