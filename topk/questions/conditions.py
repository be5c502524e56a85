"""The conditions in a question or a title: thresholds, periods, places and categories."""

import datetime
import re
from dataclasses import replace
from itertools import pairwise

from extraction.language import words
from extraction.titles.places import is_demonym, is_state_code, known_place, unmistakable_place
from extraction.titles.times import find_times, years
from extraction.titles.tokens import tokenize, written
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, is_participle, phrase_key
from extraction.values import YEAR, read_month
from topk.questions.draft import GAP, MADE, WORD, Draft, cue
from topk.questions.plan import Category, Condition, Period, Place
from topk.questions.subject import is_content
from topk.questions.thresholds import take_thresholds

_NO_UNIT_AFTER = r"(?![\w%]|[.,]\d| ?(?:m|ft|feet|met\w+|km|miles?|dollars|people)\b)"
_DATED = rf"(?:the (?:year )?)?(?P<year>{YEAR}(?:'?s)?){_NO_UNIT_AFTER}"
_RANGE = (
    rf"\b(?:(?:between|from) |(?={YEAR}[-–]))(?P<first>{YEAR}) ?(?:and|to|until|through|-|–) ?(?P<last>{YEAR})"
    + _NO_UNIT_AFTER
)
_OPEN_ENDED = {  # cue -> the years that it adds to the end that it names: (first, last)
    r"before|prior to|pre|earlier than|older than": (None, -1),
    r"until|up to|up until": (None, 0),
    r"after|post|later than|newer than": (1, None),
    r"since": (0, None),
}
_PLACE_LINK = r"\b(?:in|from|of|at|to|for|across|around|near|within|inside|throughout|outside|except|excluding)"
_ALSO_ACRONYMS = words("questions/acronyms")
_NOT_ANSWERED = (
    r"\b(?:in|for|from|of|by) each \w+|\bper (?:country|state|city|continent|decade)\b"  # a ranking for each group
    r"|\b(?:that )?(?:start|begin|end)\w* (?:with|in) (?:the letter |an? )?[a-z]\b(?! \w)"
    rf"|(?<={GAP}) +last\b(?= +{GAP})"  # "second to last tallest"
)
_LONGEST_PLACE = 5  # words
_JOINED = r"\s*(?:,? (?:and|or|nor|&) |/)(?:in |from )?(?:the )?"
_NEGATED_CLAUSE = r"\b(?:that|which|who) (?:do(?:es)?|did|will|are|is|were|was)?(?:n'?t| not)\b|\bthat won'?t\b"


def conditions_in(text: str, vocabulary: Vocabulary, today: datetime.date) -> tuple[Condition, ...]:
    """The conditions that a text sets: a Threshold and a negated Category for "under $50 without Bluetooth"."""
    draft = Draft(text)
    return (*take_figures(draft, vocabulary, today), *take_places(draft, None), *take_categories(draft))


def take_figures(draft: Draft, vocabulary: Vocabulary, today: datetime.date) -> list[Condition]:
    """Thresholds and periods. Both are written in digits, so each must leave the other's alone."""
    return [
        *_take_open_periods(draft, today),
        *take_thresholds(draft, vocabulary),
        *_take_times(draft, vocabulary, today),
    ]


def _take_open_periods(draft: Draft, today: datetime.date) -> list[Period]:
    periods = [_period(draft, *found.span(), int(found["first"]), int(found["last"])) for found in draft.each(_RANGE)]
    for opening, (after_last, before_first) in _OPEN_ENDED.items():
        for found in draft.each(rf"\b(?:{opening})[ -]{_DATED}"):
            first, last = years(found["year"], today) or (int(found["year"][:4]),) * 2
            if after_last is not None:
                periods.append(_period(draft, *found.span(), last + after_last if after_last else first, None))
            else:
                periods.append(_period(draft, *found.span(), None, first + before_first if before_first else last))
    for found in draft.each(rf"\b(?:in )?{_DATED} (?:or (?:later|after)|onwards?|(?P<earlier>or (?:earlier|before)))"):
        year = int(found["year"][:4])
        periods.append(_period(draft, *found.span(), *((None, year) if found["earlier"] else (year, None))))
    return periods


def _take_times(draft: Draft, vocabulary: Vocabulary, today: datetime.date) -> list[Period]:
    periods = []
    tokens = tokenize(draft.rest, vocabulary)
    for span in find_times(tokens):
        time = written(tokens[span.start : span.stop])
        if found := draft.find(rf"(?:\b(?:in|of|from|for|during|on) )?(?:the )?(?<!\w){re.escape(time)}(?!\w)"):
            periods.append(_period(draft, *found.span(), *(years(time, today) or (None, None))))
    for found in draft.each(r"\b(?:in|during) (?P<month>[a-z]{3,9})\b(?! [a-z])"):
        if read_month(found["month"].lower(), "en"):
            periods.append(_period(draft, *found.span(), None, None))
    return _joined(periods, draft.text)


def _joined(periods: list[Period], text: str) -> list[Period]:
    """“The 1820s or 1830s” is one span."""
    for early, late in pairwise(periods):
        both = re.search(rf"{re.escape(early.text)} (?:or|and) {re.escape(late.text)}", text)
        if both and early.last and late.first == early.last + 1:
            others = (each for each in periods if each not in (early, late))
            return [replace(early, text=both[0], last=late.last), *others]
    return periods


def _period(draft: Draft, start: int, end: int, first: int | None, last: int | None) -> Period:
    verb = draft.before(start, r"\b(?P<verb>[a-z]+)(?: the [a-z]+)?") if first or last else None
    event = verb["verb"] if verb and is_participle(fold(verb["verb"])) and is_content(verb["verb"]) else ""
    if verb and event and not event.endswith("ing") and not draft.before(verb.start(), cue("amounts")):
        start = verb.start()
    else:
        event = ""
    text, negated = draft.strike_condition(start, end)
    return Period(text, first, last, event, negated)


def take_places(draft: Draft, parsed: str | None) -> list[Place]:
    """The places of the gazetteer, and the one that the parser found, which the gazetteer may lack."""
    spans = _place_spans(draft)
    unknown = (
        parsed and fold(parsed) not in words("questions/world") and draft.find(rf"(?<!\w){re.escape(parsed)}(?!\w)")
    )
    if unknown and not any(start < unknown.end() and unknown.start() < end for start, end in spans):
        spans = sorted([*spans, unknown.span()])
    groups: list[list[tuple[int, int]]] = []
    for span in spans:
        if groups and re.fullmatch(_JOINED, draft.rest[groups[-1][-1][1] : span[0]], re.IGNORECASE):
            listed = [span]
            while len(groups) > 1 and draft.rest[groups[-2][-1][1] : groups[-1][0][0]] == ", ":
                listed = groups.pop() + listed
            groups[-1] += listed
        else:
            groups.append([span])
    places = []
    for group in groups:
        start, end = group[0][0], group[-1][1]
        link = draft.before(start, rf"(?:{cue('located')} )?\b(?:in|from|of|across|within|inside)(?: the)?")
        names = tuple(_one_of(draft.text[slice(*span)].removesuffix("'s")) for span in group)
        negation_first = draft.before(start, rf"{cue('negations')}(?: the)?")
        text, negated = draft.strike_condition(link.start() if link and not negation_first else start, end)
        places.append(Place(text, names, negated))
    return places


def _one_of(name: str) -> str:
    """“Brazilian” for "Brazilians"; any other name as it is."""
    return name[:-1] if name.endswith("ans") and is_demonym(phrase_key(name[:-1])) else name


def _place_spans(draft: Draft) -> list[tuple[int, int]]:
    found = list(draft.each(r"(?<!\w)(?!non-)[^\W_][\w'-]*(?:\.\w[\w']*)*\.?(?<![a-z]{2}\.)"))
    spans: list[tuple[int, int]] = []
    for index, first in enumerate(found):
        if spans and first.start() < spans[-1][1]:
            continue
        follows_a_place = bool(spans) and re.fullmatch(rf",? |{_JOINED}", draft.rest[spans[-1][1] : first.start()])
        is_marked = follows_a_place or draft.before(first.start(), rf"{_PLACE_LINK}(?: the)?")
        for last in reversed(found[index : index + _LONGEST_PLACE]):
            typed = draft.rest[first.start() : last.end()]
            key = phrase_key(typed)
            if re.search(r"[¦,]", typed) or key in words("questions/world") or key.startswith("the "):
                continue
            is_sure = unmistakable_place(key) or is_demonym(_one_of(key)) or (is_marked and known_place(key))
            if typed == "us":
                is_sure = not draft.before(first.start(), r"\b(?:give|show|tell|let|help|for|to|with|of)")
            if is_sure or (
                typed.isupper()
                and len(typed) > 1
                and (known_place(key) or (is_state_code(key) and key not in _ALSO_ACRONYMS))
            ):
                spans.append((first.start(), last.end()))
                break
    return spans


def take_categories(draft: Draft) -> list[Category]:
    # These bind to nothing, so the question is refused and no plain ranking passes for its answer.
    categories = [Category(found[0].strip(), (found[0].strip(),)) for found in draft.take_all(_NOT_ANSWERED)]
    opening = rf"(?:{cue('negations')}|{_NEGATED_CLAUSE}|\bnon\b)[ -](?:{cue('links')} |for |(?:{MADE} )?by )*"
    for found in draft.each(rf"(?P<negation>{opening})|\b(?:with|that ha(?:ve|s)|featuring) (?:an? )?"):
        negated = found["negation"] is not None
        values, end = _values_at(draft, found.end(), negated, single=found[0].lower().startswith("non"))
        if values:
            categories.append(Category(draft.strike(found.start(), end), values, negated=negated))
    return categories


def _values_at(draft: Draft, position: int, negated: bool, single: bool) -> tuple[tuple[str, ...], int]:
    """The runs of content words from `position`, joined by "and" or "or", and where they end."""
    values, end = [""], position
    while found := draft.after(position, WORD):
        word, position = found[0].strip(), found.end()
        if word.lower() in ("and", "or", "nor") and values[-1]:
            values.append("")
        elif (is_content(word) and not word.isdigit()) or (negated and values == [""]):  # "not under construction"
            values[-1], end = f"{values[-1]} {word}".strip(), position
        else:
            break
        if single:
            break
    return tuple(filter(None, values)), end
