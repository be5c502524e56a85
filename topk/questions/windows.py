"""Which rows a question wants: the first k, the Nth, the last, a row's rank, one row against another, or a count."""

import re
from dataclasses import replace

from extraction.language import table, words
from extraction.titles.grammar import MASS_NOUNS
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, is_plural, is_superlative
from extraction.values import read_number
from topk.questions.draft import GAP, WORD, Draft, cue
from topk.questions.plan import Order, Phrase, Shape, Window

_BE = r"(?:'?s| is| are| was| were)"
_RANK = r"(?:rank(?:s|ed|ing)?|position(?:ed)?|place[sd]?|placing|spot|standing)"
_RANK_OF = (
    rf"\b(?:what|which){_BE}? (?:the )?(?:{_RANK} of|(?:{_RANK}|number) (?:is|are|was|were|does|do|did))\b",
    r"\b(?:where|how|how high) (?:does|do|did|would)\b(?=.*\b(?:rank|come|stand|place|sit|land|finish|fall|fare)\b)",
    r"^(?:the )?(?:rank|position) of\b",
)
_RANK_WORD = r"(?<!top )(?<!est )\b(?:rank(?:s|ed|ing)?|position|placing|(?<='s )place)\b(?<!ranked(?= by))"
_PLACED_HIGHER = rf"\b{_RANK} (?:higher|better|above|ahead(?: of)?)\b|\b(?:higher|better)[ -](?:ranked|placed)"
_COMPARES = r"\b(?:which|who|is|was|did|does|has)\b.*\bor\b|\bor\b.*\b(?:which|who)\b|\bor\b.*\b(?:more|\w+er)\b"
_LARGEST_UNANNOUNCED = 100  # a larger number that nothing marks as a count is a model or a size


def take_window(draft: Draft, vocabulary: Vocabulary, parsed_k: int | None) -> Window:
    number = _number(vocabulary)
    among = draft.find(
        rf"\b(?:(?:of|in|among|from|within) the (?:\w+ )?|on the )(?P<top>top|first)[ -]?(?P<n>{number})"
    )
    if among and not re.search(cue("world"), among[0]):
        draft.strike(among.start("top"), among.end())
    else:
        among = None
    window = Window(among=_value(among["n"], vocabulary) if among else None)
    if (draft.find(r"(?<!by )\bhow many\b") and draft.take(r"\bhow many(?: of)?\b")) or draft.take(
        r"^(?:what(?: is|\'s) )?(?:the )?number of"
    ):
        return replace(window, shape=Shape.COUNT)
    if draft.take(r"\b(?:vs\b\.?|versus\b|compared? (?:to|with)\b)|^compare\b"):
        window = replace(window, shape=Shape.VERSUS)
    elif draft.find(_COMPARES) or draft.find(r"^(?:is|was|are|does|did)\b.*(?:er|more \w+) than\b"):
        window = replace(window, may_name_rows=True)
    if (window.shape is Shape.VERSUS or window.may_name_rows) and draft.take(_PLACED_HIGHER):
        window = replace(window, may_name_rows=True)
    elif any(draft.take(expression) for expression in _RANK_OF):
        draft.take_all(r"\b(?:rank|come|stand|place|sit|land|finish|fall|fare)\b")
        window = replace(window, shape=Shape.RANK_OF)
    elif nth := _take_nth(draft, number):
        window = replace(window, shape=Shape.NTH, nth=nth)
    elif draft.take(
        rf"(?:\b(?:{_RANK}|is|was|came|comes?|finish\w*|dead)|'s) (?:in )?last\b(?: place)?|\blast[ -]place\b"
    ):
        window = replace(window, shape=Shape.LAST)
    elif window.shape is Shape.FIRST and (draft.find(rf"\bwhere{_BE}\b") or _take_rank_word(draft)):
        window = replace(window, may_name_rows=True)
    if window.shape in (Shape.RANK_OF, Shape.VERSUS):
        parsed_k = None  # a number may be part of a name
    k = _take_k(draft, vocabulary, parsed_k)
    return replace(window, k=k) if window.shape is Shape.FIRST else window


def _take_rank_word(draft: Draft) -> bool:
    """A rank that is no measure: "Pune rank in India", but not "has the best rank"."""
    found = draft.find(_RANK_WORD)
    is_cue = found and not re.search(r"^(?:who|which|what)\b|\bby (?:rank|position)", draft.text, re.IGNORECASE)
    return bool(found and is_cue and draft.strike(*found.span()))


def with_number_of_subject(
    window: Window, text: str, subject: tuple[Phrase, ...], order: Order, praises: bool
) -> Window:
    """One thing with a criterion asks for the first: "tallest building". "Best mattress" still asks for picks."""
    if window.shape is not Shape.FIRST or window.k or not order.criterion:
        return window
    asks = re.search(r"\b(?:who|which|what)(?:'?s)?\b", text, re.IGNORECASE)
    is_fact = (
        asks and re.search(r"\b(?:is|was|has|had)\b|'s|whats", text) and not re.search(r"\b(?:i|my)\b", fold(text))
    )
    things = subject[-1 if window.may_name_rows else 0].text.split() if subject else []
    if asks and len(things) > 1 and things[-1] == order.verb:
        things = things[:-1]
    is_one = not any(is_plural(word) or fold(word) in MASS_NOUNS for word in things) and not re.search(r"\bare\b", text)
    return replace(window, shape=Shape.NTH) if is_one and (is_fact or not praises) else window


def _take_nth(draft: Draft, number: str) -> int | None:
    ordinals = {row["word"]: int(row["number"]) for row in table("questions/ordinals")}
    if found := draft.take(r"(?:(?<!&)#|\bno\.? ?|\bnumber )(?P<n>\d{1,3}|one|two|three)\b(?! (?:hits|singles|songs))"):
        return int(read_number(found["n"]) or 1)
    for found in draft.each(rf"\b(?P<word>{'|'.join(ordinals)}|(?P<n>\d{{1,3}})(?:st|nd|rd|th))\b-?"):
        following = draft.after(found.end(), WORD)
        after = fold(following[0].strip()) if following else ""
        if draft.before(found.start(), r"\b(?:most|least|fewest)"):
            continue
        placed = draft.before(found.start(), rf"(?:\b(?:{_RANK}|is|was|came|comes?|finish\w*)|'s)(?: in)?")
        if _is_graded(after) or after in ("place", "ranked") or (placed and not re.fullmatch(number, after)):
            draft.strike(found.start(), following.end() if following and after == "place" else found.end())
            return int(found["n"]) if found["n"] else ordinals[fold(found["word"])]
    return None


def _take_k(draft: Draft, vocabulary: Vocabulary, parsed_k: int | None) -> int | None:
    """The last count that is asked for: 5 in "the IMDb top 250, just the first five"."""
    number = _number(vocabulary)
    asked = list(draft.each(rf"\b(?:top|first|bottom|last|give me|show me|name|list)[ -]?(?:the )?(?P<n>{number})"))
    for found in asked:
        keeps_its_word = fold(found[0]).startswith(("top", "bottom"))
        draft.strike(found.start("n") if keeps_its_word else found.start(), found.end())
    if asked:
        return _value(asked[-1]["n"], vocabulary) or None
    for found in draft.each(rf"(?<![\w$£€.-])(?P<n>{number})"):
        value, following = _value(found["n"], vocabulary), draft.after(found.end(), rf"{WORD}(?: {WORD}){{0,3}}")
        opens = draft.before(found.start(), rf"^|[,{GAP}]|\b(?:the|which|what|are|best|need|want|just|\w+est)")
        counts = (
            not following
            or any(map(is_plural, following[0].split()))
            or draft.after(found.end(), "only|please|of them")
        )
        grades = following and _is_graded(fold(following[0].split()[0]))
        if value == parsed_k or grades or (opens and counts and 1 < value <= _LARGEST_UNANNOUNCED):
            draft.strike(*found.span())
            return value
    return None


def _is_graded(word: str) -> bool:
    return word in words("questions/amounts") or is_superlative(word.partition("-")[0])


def _number(vocabulary: Vocabulary) -> str:
    spelled = sorted((word for word in vocabulary.counts if word != "one"), key=len, reverse=True)
    either = "|".join(re.escape(word).replace("\\-", "[ -]") for word in spelled)
    return rf"(?:\d{{1,3}}(?:,\d{{3}})?|1000|{either})(?![\w%+-]|[.,]\d)"


def _value(typed: str, vocabulary: Vocabulary) -> int:
    count = vocabulary.counts.get(fold(typed))
    return count.number if count else int(read_number(typed) or 0)
