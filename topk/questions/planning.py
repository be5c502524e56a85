"""From a question's text to its plan. Each step takes its words out, so the order of the steps matters."""

import datetime
from dataclasses import replace

from extraction.titles.criteria import meaning_of
from extraction.titles.grammar import RIVAL_NOUNS
from extraction.titles.parser import parse_query
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas
from extraction.values import unit_named
from topk.questions.conditions import take_categories, take_figures, take_places
from topk.questions.draft import WORD, Draft, cue
from topk.questions.orders import is_praise, take_order
from topk.questions.plan import Phrase, Plan, Shape
from topk.questions.subject import RIVALS, take_errands, take_rivalry, take_subject
from topk.questions.windows import take_window, with_number_of_subject

_COLUMNS = (
    r"\b(?:(?:along |together )?with|and|including|plus|showing) (?:their|its|a column for) "
    r"(?P<names>[a-z][a-z -]*?(?:(?:, | and )[a-z][a-z -]*?)*)(?=$|[?.,;¦]| (?:in|for|please)\b)"
)
_ADVICE = r"\b(?:how (?:to|do|can|should)|why|what to know|should (?:i|you) know)\b"


def read_plan(text: str, vocabulary: Vocabulary, strict: bool = False, today: datetime.date | None = None) -> Plan:
    """What `text` asks. "Second tallest building in Canada" has an order, a place and the window NTH."""
    parse = parse_query(text, vocabulary)
    draft = Draft(text)
    take_errands(draft)
    units, columns = _take_units(draft), _take_columns(draft)
    figures = take_figures(draft, vocabulary, today or datetime.date.today())
    wants_rivals = take_rivalry(draft)
    window = take_window(draft, vocabulary, parse.k)
    places = take_places(draft, parse.location)
    worldwide = draft.take_all(rf"\b(?:(?:in|on|of|around|across) )?(?:the )?(?:whole )?{cue('world')}(?! (?:cup|war))")
    order = take_order(
        draft, vocabulary, compares=window.shape in (Shape.VERSUS, Shape.AHEAD_OF) or window.may_name_rows
    )
    categories = take_categories(draft)
    subject = take_subject(draft)
    if wants_rivals and RIVAL_NOUNS.isdisjoint(lemmas(text)):
        subject = (*subject, Phrase(RIVALS))
    praises = is_praise(meaning_of(order.criterion, vocabulary), vocabulary)
    window = with_number_of_subject(window, text, subject, order, praises)
    return Plan(
        text=text,
        parse=replace(parse, k=window.k),
        subject=subject,
        order=order,
        conditions=(*places, *figures, *categories),
        window=window,
        worldwide=bool(worldwide),
        wants_advice=draft.find(_ADVICE) is not None,
        units=units,
        columns=columns,
        strict=strict,
    )


def _take_units(draft: Draft) -> str:
    if system := draft.take(r"\bin (?P<system>metric|imperial)(?: units)?\b"):
        return system["system"].lower()
    for length in (2, 1):
        for found in draft.each(rf"\b(?:measured )?in (?P<unit>{WORD}(?: {WORD}){{{length - 1}}})(?! (?:of|in)\b)"):
            unit = unit_named(found["unit"])
            if unit and unit.dimension != "time" and not draft.after(found.end(), r"[a-z]+s\b"):
                draft.strike(*found.span())
                return found["unit"]
    return ""


def _take_columns(draft: Draft) -> tuple[str, ...]:
    names = [name for found in draft.take_all(_COLUMNS) for name in found["names"].replace(" and ", ", ").split(", ")]
    return tuple(name.removeprefix("their ").strip() for name in names)
