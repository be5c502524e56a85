"""The order that a question asks for: a criterion, a measure, or both."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

from extraction.language import table, words
from extraction.titles.criteria import meaning_of
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import can_be, fold, is_participle, is_superlative, phrase_key, readings
from topk.questions.draft import GAP, MADE, WORD, Draft, cue
from topk.questions.plan import Order
from topk.questions.subject import is_content

PLAIN_PRAISE = "best"  # the criteria of its weight ask for no particular order
_LONGEST_CRITERION = 3  # words
_BY = r"\b(?:(?:sorted|ordered|ranked|rank|sort|order|measured) )?(?:by|in terms of|based on|in order of)\b"
_AS_LISTED = r"\bin (?:the )?(?:chart|list|rank|ranking|page|original) order\b"
_AMOUNT_OF = r"(?:total )?(?:number|amount|no\.|quantity|count) of (?:the )?"
_DIRECTIONS = {
    r"(?:in )?(?:descending|decreasing)(?: order)?": Order(direction="desc"),
    r"(?:in )?(?:ascending|increasing)(?: order)?": Order(direction="asc"),
    r"(?:from )?high to low": Order(direction="desc"),
    r"(?:from )?low to high": Order(direction="asc"),
    r"(?:in )?chronological(?: order|ly)": Order("earliest"),
}
HOW_BIG = r"^how (?P<adjective>tall|high|big|large|long|deep|wide|heavy|old|fast|populous|expensive) (?:is|was)\b"
_GRADED = re.compile(r"\w{3}est\b|\b(?:most|least)\b", re.IGNORECASE)
_QUANTITIES = ("most", "least", "fewest")
_OWNER = rf"\b(?:has|have|had|with|having|by|where) (?:the )*(?:{GAP} *)?"


class _Force(IntEnum):
    """Of several superlatives in one question, the most exact one sets the order."""

    PRAISE = 0
    BARE_AMOUNT = 1
    TASTE = 2
    MEASURABLE = 3
    WITH_MEASURE = 4


@dataclass(frozen=True, slots=True)
class _Mention:
    order: Order
    force: _Force
    start: int
    end: int


def is_praise(meaning: Meaning | None, vocabulary: Vocabulary) -> bool:
    best = meaning_of(PLAIN_PRAISE, vocabulary)
    return bool(meaning and best and meaning.weight == best.weight)


def superlative_of(comparative: str) -> str:
    """“Tallest” for "taller", "most expensive" for "more expensive"."""
    first, _, rest = fold(comparative).partition(" ")
    irregular = {row["comparative"]: row["superlative"] for row in table("questions/comparatives")}
    return f"{irregular.get(first) or first.removesuffix('er') + 'est'} {rest}".strip()


def take_order(draft: Draft, vocabulary: Vocabulary, compares: bool) -> Order:
    """With `compares`, a comparative sets the order too: "which is taller, A or B"."""
    draft.take(r"(?<=the )single (?=most|\w+est\b)")
    directive = _take_directive(draft)
    mentions = _mentions(draft, vocabulary, compares)
    chosen = max(mentions, key=lambda mention: mention.force, default=None)
    if directive.criterion and chosen and chosen.force is not _Force.PRAISE:
        chosen = None
    for mention in mentions:
        if mention is chosen or mention.force <= _Force.BARE_AMOUNT or (chosen and mention.order == chosen.order):
            draft.strike(mention.start, mention.end)
    order = chosen.order if chosen else Order()
    if directive.measure:
        return directive
    order = replace(order, criterion=directive.criterion or order.criterion, direction=directive.direction)
    if measure := _take_named_measure(draft, order):
        order = replace(order, measure=f"{order.measure} {measure}".strip())
    return order


def _take_directive(draft: Draft) -> Order:
    """How to sort, said apart: "youngest first", "from largest to smallest"."""
    if how := draft.take(HOW_BIG):
        return Order(f"most {fold(how['adjective'])}")
    superlative = r"(?P<criterion>(?:most|least) [a-z]+|[a-z]{3,}est|most|least)"
    ends = (
        rf"\b(?:from |starting with )?(?:the )?{superlative} (?:first\b(?! \w)|to (?:the )?(?:[a-z]+est|most|least)\b)"
    )
    if found := draft.take(ends):
        return Order(fold(found["criterion"]))
    measured = rf"(?P<criterion>{cue('amounts')}) (?P<measure>{WORD}(?: {WORD})?)"  # "highest value first"
    if found := draft.take(rf"(?:,|\band|\bwith)(?: the)? {measured} first\b(?! \w)"):
        return Order(fold(found["criterion"]), found["measure"])
    draft.take_all(_AS_LISTED)
    if not _GRADED.search(draft.rest) and draft.take(rf"\blast(?= *{GAP})|(?<={GAP})\s*last\b"):
        return Order("last")
    return next((order for expression, order in _DIRECTIONS.items() if draft.take(rf"\b{expression}\b")), Order())


def _take_named_measure(draft: Draft, order: Order) -> str:
    if found := draft.take(r"\b(?P<measure>[a-z]{3,})[ -]wise\b"):
        return found["measure"]
    for found in draft.each(rf"{_BY} (?:the |their |its )?(?:how (?:many|much) |{_AMOUNT_OF})?"):
        measure, end = _measure_at(draft, found.end())
        is_excluded = draft.before(found.start(), rf"{cue('negations')}(?: {MADE})?")  # "not made by Acme"
        if measure and not is_excluded and not (order.measure and found[0].strip() == "by"):
            draft.strike(found.start(), end)
            return measure
    return ""


def _measure_at(draft: Draft, position: int) -> tuple[str, int]:
    """The words from `position` that name a measure, such as "revenue per employee", and where they end."""
    run: list[str] = []
    end = position
    while found := draft.after(position, rf"{WORD}|%"):
        word, position = found[0].strip(), found.end()
        if word in ("per", "of", "to") and (run or word == "per") and draft.after(position, r"(?!the |all |an? )\w"):
            if word == "to" and not draft.after(position, r"\w+ ratio"):
                break
        elif (
            not is_content(word)
            or fold(word) in words("questions/chatter") | words("questions/world")
            or (run and word == "top")
        ):
            break
        else:
            end = position
        run.append(word)
    return re.sub(r"(?: (?:per|of|to))+$", "", " ".join(run)), end


def _mentions(draft: Draft, vocabulary: Vocabulary, compares: bool) -> list[_Mention]:
    found = list(draft.each(r"[^\W\d_]+"))
    mentions: list[_Mention] = []
    for index, first in enumerate(found):
        if mentions and first.start() < mentions[-1].end:
            continue
        for last in reversed(found[index : index + _LONGEST_CRITERION]):
            typed = draft.rest[first.start() : last.end()]
            phrase = superlative_of(typed) if compares and _is_comparative(fold(first[0])) else typed
            if not meaning_of(phrase, vocabulary):
                phrase = re.sub(r"^(most|least) \w+ly ", r"\1 ", phrase)  # "most actively traded"
            # In "has the most legal districts" the adjective belongs to what is counted.
            counts = (
                last is not first
                and (draft.before(first.start(), _OWNER) or _verb_before(draft, first.start()))
                and draft.after(last.end(), r"\w+s\b(?<!\bis|\bas)")
            )
            if (
                re.fullmatch(r"[\w -]+", typed)
                and _is_criterion(phrase, vocabulary)
                and (not counts or _is_measurable(phrase, vocabulary))
            ):
                mentions.append(_mention(draft, phrase, first.start(), last.end(), vocabulary))
                break
    return mentions


def _is_measurable(criterion: str, vocabulary: Vocabulary) -> bool:
    return bool((meaning := meaning_of(criterion, vocabulary)) and meaning.measures)


def _is_comparative(word: str) -> bool:
    irregular = any(row["comparative"] == word for row in table("questions/comparatives"))
    return irregular or (word.endswith("er") and is_superlative(superlative_of(word)))


def _is_criterion(phrase: str, vocabulary: Vocabulary) -> bool:
    """A superlative, praise, or a known word that turns the order round. "Easy" only describes the things."""
    first, *rest = key = phrase_key(phrase).split()
    if not all(map(is_content, key)):
        return False
    is_graded = first in words("questions/amounts") or is_superlative(first)
    if meaning := meaning_of(phrase, vocabulary):
        return is_graded or is_praise(meaning, vocabulary) or bool(meaning.measures) or meaning.direction == "asc"
    if first in ("most", "least") and len(rest) == 1:
        return not can_be(rest[0], "NOUN") and (can_be(rest[0], "ADJ") or is_participle(rest[0]))
    return is_graded and not rest


def _mention(draft: Draft, criterion: str, start: int, end: int, vocabulary: Vocabulary) -> _Mention:
    """A criterion with the measure after it and the verb before it, if it takes them."""
    meaning, key = meaning_of(criterion, vocabulary), phrase_key(criterion)
    force = (
        _Force.PRAISE
        if is_praise(meaning, vocabulary)
        else _Force.MEASURABLE
        if meaning and meaning.measures
        else _Force.TASTE
    )
    if key not in words("questions/amounts"):
        return _Mention(Order(criterion), force, start, end)
    is_quantity, owns = key in _QUANTITIES, draft.before(start, _OWNER)
    doing = _verb_before(draft, start)
    order = Order(criterion, verb=fold(doing["verb"]) if doing else "")
    start = doing.start() if doing else start
    amount_of = draft.after(end, _AMOUNT_OF)
    measure, measure_end = _measure_at(draft, amount_of.end() if amount_of else end)
    graded = draft.after(end, r"(?P<verb>[a-z]{3,}(?:ing|ed)) (?=[a-z]+)")  # "lowest scoring cameras"
    if graded and key == "lowest" and not (owns or doing) and is_participle(fold(graded["verb"])):
        return _Mention(Order(criterion, verb=fold(graded["verb"])), _Force.MEASURABLE, start, graded.end("verb"))
    measure = "" if doing and measure.istitle() else measure  # "who reigned longer, Ada or Ben"
    if measure and (amount_of or is_quantity or owns or (doing and force is not _Force.PRAISE)):
        force = _Force.TASTE if measure.startswith("per ") else _Force.WITH_MEASURE
        return _Mention(replace(order, measure=measure), force, start, measure_end)
    if doing and not measure and " back " not in doing[0] and (turned := _turned_round(key, order.verb, vocabulary)):
        return _Mention(Order(turned), _Force.MEASURABLE, start, end)
    return _Mention(order, _Force.BARE_AMOUNT if is_quantity else force, start, end)


def _verb_before(draft: Draft, position: int) -> re.Match[str] | None:
    """What the things do: "weighs" in "which weighs the most", but not "need" in "I need the tallest"."""
    found = draft.before(position, rf"\b(?P<verb>[a-z]+)(?: (?:by|at|in|for|up|back))? (?:the )?(?:{GAP} *)?")
    if not found or not is_content(found["verb"]) or not can_be(fold(found["verb"]), "VERB"):
        return None
    is_request = draft.before(found.start(), r"\b(?:i|we|you|to|please)") or not draft.before(
        found.start(), rf"{WORD}[ {GAP}]*"
    )
    # Without "the", only a form that cannot be the things themselves is a verb: "districts most populous".
    is_noun = (
        "the" not in found[0].split() and can_be(fold(found["verb"]), "NOUN") and not is_participle(fold(found["verb"]))
    )
    return None if is_request or is_noun else found


def _turned_round(superlative: str, verb: str, vocabulary: Vocabulary) -> str:
    """The vocabulary's phrase for a verb and a superlative: "longest lived" for "lived the longest"."""
    phrases = _phrases_by_verb(vocabulary).get(_base(verb), [])
    alike = ("most", "top", "highest", "best") if superlative == "most" else (superlative,)
    if superlative == "least":
        return next((f"least {phrase[5:]}" for phrase in phrases if phrase.startswith("most ")), "")
    return next((phrase for phrase in phrases if phrase.split()[0] in alike), "")


def _base(verb: str) -> str:
    return next(iter(readings(verb).get("VERB", ())), verb)


@lru_cache(maxsize=4)
def _phrases_by_verb(vocabulary: Vocabulary) -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = {}
    for phrase, meaning in vocabulary.criteria.items():
        if meaning.measures and len(parts := phrase_key(phrase).split()) == 2:
            phrases.setdefault(_base(parts[1]), []).append(" ".join(parts))
    return phrases
