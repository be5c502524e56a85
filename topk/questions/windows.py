"""Which rows a question wants: the first k, the Nth, the last, a row's rank, one row against another, or a count."""

import re
from dataclasses import replace

from extraction.language import table, words
from extraction.titles.grammar import MASS_NOUNS, MODIFYING_PLURALS
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, is_plural, is_superlative
from extraction.values import read_number
from topk.questions.draft import GAP, WORD, Draft, cue
from topk.questions.orders import HOW_BIG
from topk.questions.plan import Order, Phrase, Shape, Window

_BE = r"(?:'?s| is| are| was| were)"
_RANK = r"(?:rank(?:s|ed|ing)?|position(?:ed)?|place[sd]?|placing|spot|standing)"
_STANDS = r"\b(?:rank|come|stand|place|sit|land|finish|fall|fare|end up|do)\b"
_CAME = rf"(?:\b(?:{_RANK}|is|was|sits?|came|comes?|finish\w*|dead)|'s)(?: in| at)?(?: the)?(?: very)?"
_COUNT = r"(?<!by )\bhow many(?: of)?\b|^(?:what(?: is|'s) )?(?:the )?(?:number|count) of"
_VERSUS = r"\b(?:vs\b\.?|versus\b|compared? (?:to|with)\b)|^compare\b"
_MAY_COMPARE = (
    r"\b(?:which|who|is|was|did|does|has)\b.*\bor\b|\bor\b.*\b(?:which|who|more|\w+er)\b"
    r"|^(?:is|was|are|does|did)\b.*\b(?:than|ahead of|above|beat|outrank)\b"
)
_THAN_A_ROW = r"\b(?!other|rather)(?:[a-z]+er|(?:more|less)(?: [a-z]+)?|worse) than\b"
_PLACED_HIGHER = (
    rf"\b(?:{_RANK} )(?:higher|better|above|ahead(?: of)?)\b|\b(?:higher|better)[ -](?:ranked|placed)"
    r"|\b(?:ahead of|beat|outranks?)\b"
)
_RANK_OF = (
    rf"\b(?:what|which){_BE}? (?:the )?(?:{_RANK} of|(?:{_RANK}|number) (?:is|are|was|were|does|do|did))\b"
    rf"|\b(?:where|how|how high) (?:does|did|would)\b(?=.*{_STANDS})|^(?:the )?(?:rank|position) of\b"
    rf"|\bis (?:in |at )?what (?:number|{_RANK})\b|\bhow (?:far up|high up)\b"
)
_RANK_WORD = (
    r"(?<!top )(?<!est )\b(?:rank(?:s|ed|ing)?|position|placing)\b(?<!ranked(?= by))"
    rf"|(?<='s )(?:place|spot|standing)\b|(?<=\w )(?:place|spot|standing)(?= (?:in|on|among)\b| {GAP})"
)
_LAST = (
    rf"{_CAME} (?:last|bottom)\b(?: place)?(?! \d)|\blast[ -]place\b"
    rf"|^(?:the )?last(?=(?: [a-z]+){{0,2}} (?:in|on|of)\b)(?! \w+ \w+s\b)"
)
_WINNER = (
    r"^(?:who|which \w+(?<!s)) (?P<won>topped|tops|leads|led|won)\b(?!.*\b(?:most|least|fewest|more|than)\b)"
    r"|\btop pick\b"
)
_ONE_OUT_OF = r"\b(?:among|(?:which|how many|\w+est|(?:most|least) \w+|\d+(?:st|nd|rd|th)) of)"  # "cheapest of the 13"
_AFTER_A_COUNT = r"only|please|of them|are\b|is enough|will do"
_LARGEST_UNANNOUNCED = 100  # a larger number that nothing marks as a count is a model or a size


def take_window(draft: Draft, vocabulary: Vocabulary, parsed_k: int | None) -> Window:
    window = Window(among=_take_among(draft, vocabulary))
    if draft.take(_COUNT):
        return replace(window, shape=Shape.COUNT)
    if draft.take(_VERSUS):
        draft.take(_PLACED_HIGHER)
        window = replace(window, shape=Shape.VERSUS)
    elif draft.take(_RANK_OF) or draft.find(HOW_BIG):
        draft.take_all(_STANDS)
        window = replace(window, shape=Shape.RANK_OF)
    elif draft.find(_MAY_COMPARE):
        draft.take(_PLACED_HIGHER)
        window = replace(window, may_name_rows=True)
    elif draft.find(_THAN_A_ROW):
        window = replace(window, shape=Shape.AHEAD_OF)
    elif nth := _take_nth(draft, _number(vocabulary)):
        window = replace(window, shape=Shape.NTH, nth=nth)
    elif draft.take(_LAST):
        window = replace(window, shape=Shape.LAST)
    elif draft.find(rf"\bwhere{_BE}\b") or _take_rank_word(draft):
        window = replace(window, may_name_rows=True)
    names_rows = window.shape in (Shape.RANK_OF, Shape.VERSUS)  # then a number may be part of a name
    k = _take_k(draft, vocabulary, None if names_rows else parsed_k)
    return replace(window, k=k) if window.shape in (Shape.FIRST, Shape.AHEAD_OF) else window


def with_number_of_subject(
    window: Window, text: str, subject: tuple[Phrase, ...], order: Order, praises: bool
) -> Window:
    """One thing with a criterion asks for the first: "tallest building". "Best mattress" still asks for picks."""
    if window.shape is not Shape.FIRST or window.k or not order.criterion:
        return window
    text = fold(text)
    is_fact = re.search(r"\b(?:who|which|what)\b.*(?:\b(?:is|was|has|had)\b|'s)|\bwhats\b", text)
    phrase = subject[-1 if window.may_name_rows else 0] if subject else Phrase("")
    is_one_of = (phrase.link in ("of", "among", "in") or text.startswith("which of ")) and not re.search(
        r"\bwhich of\b.*\b(?:have|are|\w+ the)\b(?<!s the)", text
    )
    named = fold(phrase.text).split()
    nouns = [word for word in named[:-1] if word not in MODIFYING_PLURALS | MASS_NOUNS] + named[-1:]
    is_many = not is_one_of and any(is_plural(word) or word in MASS_NOUNS for word in nouns)
    is_advice = praises and (not is_fact or re.search(r"\b(?:i|my)\b", text))
    return window if is_many or is_advice or re.search(r"\bare\b", text) else replace(window, shape=Shape.NTH)


def _take_among(draft: Draft, vocabulary: Vocabulary) -> int | None:
    opening = r"\b(?:of|in|on|among|from|within) (?:the (?:[\w']+ )?|\w+'s )"
    found = draft.find(rf"{opening}(?P<top>top|first)[ -]?(?P<n>{_number(vocabulary)})")
    if found and not re.search(cue("world"), found[0]):
        draft.strike(found.start("top"), found.end())
        return _value(found["n"], vocabulary)
    if found := draft.find(rf"{_ONE_OUT_OF} the (?P<n>{_number(vocabulary)})"):
        return _value(draft.strike(*found.span("n")), vocabulary)
    return None


def _take_rank_word(draft: Draft) -> bool:
    """A rank that is no measure: "Pune rank in India", but not "which has the best rank"."""
    is_a_measure = re.search(r"^(?:who|which|what)\b|\bby (?:rank|position)", draft.text, re.IGNORECASE)
    return not is_a_measure and draft.take(_RANK_WORD) is not None


def _take_nth(draft: Draft, number: str) -> int | None:
    if found := draft.take(r"(?:(?<!&)#|\bno\.? ?|\bnumber )(?P<n>\d{1,3}|one|two|three)\b(?! (?:hits|singles|songs))"):
        return int(read_number(found["n"]) or 1)
    if draft.take(r"\brunner[ -]up\b(?! [a-z]+s\b)"):
        return 2
    draft.take(r"(?<=[dh])[ -](?:to|from)(?: the)?(?=[ -](?:last|bottom)\b)")
    ordinals = {row["word"]: int(row["number"]) for row in table("questions/ordinals")}
    for found in draft.each(rf"\b(?P<word>{'|'.join(ordinals)}|(?P<n>\d{{1,3}})(?:st|nd|rd|th))\b-?"):
        following = draft.after(found.end(), rf"(?:{GAP}\s*)?(?P<word>{WORD})")
        after = fold(following["word"]) if following else ""
        is_placed = draft.before(found.start(), _CAME)
        opens = draft.before(found.start(), r"^(?:the )?") and draft.after(
            found.end(), rf"(?:[a-z]+ )?(?:in|on)\b|of the {GAP}"
        )
        is_counted = draft.before(found.start(), r"\b(?:most|least|fewest)")  # "the most fourth places"
        is_counted = is_counted or re.fullmatch(number, after)  # "first three"
        if (_is_graded(after) or after in ("place", "ranked") or is_placed or opens) and not is_counted:
            draft.strike(found.start(), following.end() if following and after == "place" else found.end())
            return int(found["n"]) if found["n"] else ordinals[fold(found["word"])]
    if found := draft.find(_WINNER):
        draft.strike(*(found.span("won") if found["won"] else found.span()))
        return 1
    return None


def _take_k(draft: Draft, vocabulary: Vocabulary, parsed_k: int | None) -> int | None:
    """The least count that is asked for: 5 in "the IMDb top 250, just the first five"."""
    number = _number(vocabulary)
    asked = list(
        draft.each(rf"\b(?:top|first|bottom|last|give me|show(?: me)?|name|list)[ -]?(?:the )?(?P<n>{number})")
    )
    for found in asked:
        keeps_its_word = fold(found[0]).startswith(("top", "bottom", "last"))
        draft.strike(found.start("n") if keeps_its_word else found.start(), found.end())
    if asked:
        return min(_value(found["n"], vocabulary) for found in asked) or None
    for found in draft.each(rf"(?<![\w$£€.-])(?P<n>{number})"):
        value, following = _value(found["n"], vocabulary), draft.after(found.end(), rf"{WORD}(?: {WORD}){{0,3}}")
        after = fold(following[0]).split() if following else []
        opens = draft.before(found.start(), rf"^|[,:?{GAP}]|\b(?:the|which|what|are|best|need|want|just|\w+est)")
        counts = not after or any(map(is_plural, after)) or draft.after(found.end(), _AFTER_A_COUNT)
        describes = after and after[0] in words("titles/specifications")  # "7 seater"
        if (
            value == parsed_k
            or (after and _is_graded(after[0]))
            or (opens and counts and not describes and 1 < value <= _LARGEST_UNANNOUNCED)
        ):
            draft.strike(*found.span())
            return value or None
    return None


def _is_graded(word: str) -> bool:
    return word in (*words("questions/amounts"), "last", "bottom") or is_superlative(word.partition("-")[0])


def _number(vocabulary: Vocabulary) -> str:
    spelled = sorted((word for word in vocabulary.counts if word != "one"), key=len, reverse=True)
    either = "|".join(re.escape(word).replace("\\-", "[ -]") for word in spelled)
    return rf"(?:\d{{1,3}}(?:,\d{{3}})?|1000|{either})(?![\w%+-]|[.,]\d)"


def _value(typed: str, vocabulary: Vocabulary) -> int:
    count = vocabulary.counts.get(fold(typed))
    return count.number if count else int(read_number(typed) or 0)
