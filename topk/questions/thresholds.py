"""Limits on a figure: "deeper than 250 m", "between 30 and 70 million", "$360 or more"."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from extraction.language import words
from extraction.titles.criteria import meaning_of
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, is_participle, is_plural
from extraction.values import Kind, Quantity, find_quantities, read_quantity
from topk.questions.draft import WORD, Draft, cue
from topk.questions.orders import superlative_of
from topk.questions.plan import Threshold
from topk.questions.subject import is_content

_COMPARATIVE = r"\b(?P<comparative>(?:more|less) [a-z]+|[a-z]+er|more|less|worse) th[ae]n(?: about)?"
_NAMED_BEFORE = (
    rf"\b(?:with|whose|having|has|have|had) (?:an? |the )?(?P<measure>{WORD}(?: {WORD}){{0,3}}?)(?: of| is)?"
)
_HINT_BEFORE = rf"(?P<hint>{WORD}(?: {WORD}){{0,2}})"
_WORDS_AFTER = rf"(?P<link>(?:in|of|at) (?:the )?)?(?P<measure>{WORD}(?: {WORD}){{0,2}})"
_SIZE_AFTER = r"(?P<adjective>tall|high|long|deep|wide|old|thick|heavy|big|large)\b|in size\b"
_PLAIN_AMOUNTS = ("most", "least", "fewest")


def take_thresholds(draft: Draft, vocabulary: Vocabulary) -> list[Threshold]:
    found = []
    amounts = find_quantities(draft.rest)
    for (start, end, amount), following in zip(amounts, [*amounts[1:], None], strict=False):
        if draft.rest[start:end] != draft.text[start:end]:
            continue
        opening = draft.before(start, r"\b(?:between|from)")
        if following and opening and re.fullmatch(r" ?(?:and|to|-|–) ?", draft.rest[end : following.start]):
            low = _scaled_like(draft.rest[start:end], draft.rest[following.start : following.end]) or amount
            limit = Threshold("", low, following.quantity, inclusive=True)
            found.append(_completed(limit, draft, opening.start(), following.end))
        elif bounded := _bounded(amount, draft, start, end, vocabulary):
            limit, start, end = bounded
            found.append(_completed(limit, draft, start, end))
    return _with_either_end(found, draft.text)


def _with_either_end(limits: list[Threshold], text: str) -> list[Threshold]:
    """“Over 40 million or under 1 million” is whatever is not between the two."""
    for first, second in pairwise(limits):
        both = re.search(rf"{re.escape(first.text)} or {re.escape(second.text)}", text)
        low, high = first.high or second.high, first.low or second.low
        if both and low and high:
            either = replace(first, text=both[0], low=low, high=high, inclusive=not first.inclusive, negated=True)
            return [
                replace(either, measure=first.measure or second.measure),
                *(each for each in limits if each not in (first, second)),
            ]
    return limits


def _scaled_like(low: str, high: str) -> Quantity | None:
    """The low end with the high end's scale and unit, if it has none: 30 million in "30 and 70 million"."""
    ending = re.sub(r"^\D*[\d.,]+", "", high)
    scaled, limit = read_quantity(low + ending) if low[-1].isdigit() else None, read_quantity(high)
    return scaled if scaled and limit and scaled.value <= limit.value else None


def _bounded(
    amount: Quantity, draft: Draft, start: int, end: int, vocabulary: Vocabulary
) -> tuple[Threshold, int, int] | None:
    """The limit that the words around an amount make of it, with their span."""
    exact = replace(amount, kind=Kind.EXACT, parts=())
    above, below = Threshold("", low=exact), Threshold("", high=exact)
    at_least, at_most = replace(above, inclusive=True), replace(below, inclusive=True)
    if amount.kind is Kind.RANGE:
        high = replace(exact, value=amount.parts[1], magnitude=amount.high)
        opening = draft.before(start, r"\b(?:between|from)")
        return replace(at_least, high=high), opening.start() if opening else start, end
    if than := draft.before(start, _COMPARATIVE):
        criterion = superlative_of(than["comparative"])
        meaning = meaning_of(criterion, vocabulary)
        is_less = meaning.direction == "asc" if meaning else criterion.startswith("least")
        limit = replace(below if is_less else above, criterion="" if criterion in _PLAIN_AMOUNTS else criterion)
        return limit, than.start(), end
    for name, limit in (("above", above), ("below", below), ("at_least", at_least), ("at_most", at_most)):
        if opening := draft.before(start, rf"{cue(name)}-?"):
            return limit, opening.start(), end
    for name, limit in (("or_more", at_least), ("or_less", at_most)):
        if closing := draft.after(end, rf"(?:(?P<measure>[a-z]+) )?{cue(name)}"):
            return replace(limit, measure=closing["measure"] or ""), start, closing.end()
    if amount.kind in (Kind.AT_LEAST, Kind.AT_MOST):
        return at_least if amount.kind is Kind.AT_LEAST else at_most, start, end
    if amount.dimension.isupper() and (opening := draft.before(start, cue("budgets"))):
        return at_most, opening.start(), end
    counted = draft.after(end, WORD)
    if counted and is_plural(counted[0].strip()) and (opening := draft.before(start, r"\b(?:exactly|with|with only)")):
        return replace(at_least, high=exact), opening.start(), end
    return None


def _completed(limit: Threshold, draft: Draft, start: int, end: int) -> Threshold:
    """The limit with the words on both sides that say what it measures."""
    hints = []
    if size := draft.after(end, _SIZE_AFTER):
        hints, end = [size["adjective"] or ""], size.end()
    elif not limit.measure and (after := draft.after(end, _WORDS_AFTER)) and (run := _content_run(after["measure"])):
        plurals = [place for place, word in enumerate(run) if is_plural(word) or word in words("questions/headcounts")]
        counted = run[: plurals[0] + 1] if plurals else run[:1] if after["link"] == "in " else []
        if counted and after["link"] in (None, "in "):  # "3 gold medals", "$3 billion in revenue"
            limit, end = replace(limit, measure=" ".join(counted)), after.start("measure") + len(" ".join(counted))
        else:
            hints = run[:2]
    before = draft.before(start, _NAMED_BEFORE)
    rate = draft.after(end, rf"per (?:square |sq )?{WORD}") if limit.measure else None  # "5,000 people per km2"
    if before and _may_name(before["measure"].split()) and (rate or not limit.measure):
        limit, start, end = replace(limit, measure=before["measure"]), before.start(), rate.end() if rate else end
    text, negated = draft.strike_condition(start, end)
    if near := draft.before(draft.text.rindex(text, 0, end), _HINT_BEFORE):
        hints += [word for word in near["hint"].rpartition("and ")[2].split() if is_content(word) or word == "per"]
    if opening := draft.before(draft.text.rindex(text, 0, end), r"\bwith"):
        draft.strike(*opening.span())  # so that it does not seem to open a category
    return replace(limit, text=text, negated=negated, hint=" ".join(hints).strip())


def _content_run(text: str) -> list[str]:
    return list(takewhile(lambda word: is_content(word) and not word[0].isdigit(), text.split()))


def _may_name(run: list[str]) -> bool:
    """“Traded value” and "heel to toe drop" may, but "have employed" does not."""
    *others, last = run
    ends_well = last == "worth" or (is_content(last) and (not is_participle(fold(last)) or last.endswith("ing")))
    return ends_well and all(
        is_content(word) or (place and word in ("per", "to", "of")) for place, word in enumerate(others)
    )
