"""Where each part of a plan stands in its question, so that one part can change while every other word stays."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from extraction.language import table
from extraction.titles.words import fold, is_superlative
from extraction.values import read_number
from topk.questions import Condition, Period, Place, Plan, Shape, Threshold
from topk.questions.draft import WORD, Draft
from topk.questions.orders import superlative_of
from topk.questions.subject import is_content

COUNT, ORDER, THINGS, ABOUT = "count", "order", "things", "about"
_LABELS: dict[type, str] = {Place: "place", Period: "time", Threshold: "limit"}
_LAST_WORD = re.compile(r"(\w+)[ ,]*$")


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    text: str
    span: tuple[int, int] | None = None  # None for a part that was inferred, as "alternatives" is from "sick of Figma"
    condition: Condition | None = None
    is_needed: bool = False  # without it the question names nothing


def parts_of(plan: Plan) -> list[Part]:
    """Returns the parts in the question's order: count, order, things and place for "10 tallest towers in Peru"."""
    draft, order = Draft(plan.text), plan.order
    parts = [_part(draft, _LABELS.get(type(each), "only"), each.text, condition=each) for each in plan.conditions]
    if plan.units:
        parts.append(_part(draft, "units", plan.units, [rf"in {re.escape(plan.units)}(?: units)?"]))
    parts += [_part(draft, "column", name) for name in plan.columns]
    if plan.worldwide and (world := plan.parse.location):
        parts.append(_part(draft, "place", world, [rf"(?:(?:in|on|of) (?:the )?)?{re.escape(world)}(?:'?s)?"]))
    names_rows = plan.window.shape in (Shape.RANK_OF, Shape.VERSUS) or plan.window.may_name_rows
    for number, phrase in enumerate(plan.subject):
        label = phrase.link if phrase.link == "for" else ABOUT if number or names_rows else THINGS
        parts.append(_part(draft, label, phrase.text, is_needed=len(plan.subject) == 1))
    parts += [_part(draft, "by", words) for words in (order.measure, order.verb) if words]
    if order.criterion:
        comparatives = [word for word in _words(draft) if superlative_of(fold(word)) == order.criterion]
        parts.append(_part(draft, ORDER, order.criterion, map(re.escape, [order.criterion, *comparatives])))
    parts += _window_parts(draft, plan)
    return sorted(parts, key=lambda part: part.span or (len(plan.text), 0))


def _window_parts(draft: Draft, plan: Plan) -> Iterator[Part]:
    window = plan.window
    if window.k:
        numbers = re.findall(r"\d+(?:,\d{3})*|[a-z]+(?:-[a-z]+)?", draft.rest, re.IGNORECASE)
        yield _part(draft, COUNT, str(window.k), [re.escape(each) for each in numbers if read_number(each) == window.k])
    elif window.shape is Shape.NTH and window.nth > 1:
        names = [row["word"] for row in table("questions/ordinals") if int(row["number"]) == window.nth]
        yield _part(draft, "rank", str(window.nth), [rf"{window.nth}(?:st|nd|rd|th)?", *names])


def _words(draft: Draft) -> list[str]:
    return re.findall(WORD, draft.rest)


def _part(
    draft: Draft,
    label: str,
    text: str,
    spellings: Iterable[str] | None = None,
    condition: Condition | None = None,
    is_needed: bool = False,
) -> Part:
    for spelling in [re.escape(text)] if spellings is None else spellings:
        if found := draft.find(rf"(?<!\w)(?:{spelling})(?!\w)"):
            return Part(label, draft.strike(*found.span()), found.span(), condition, is_needed)
    return Part(label, text)


def reworded(text: str, edits: Mapping[Part, str]) -> str:
    """Returns the question with new words for some parts. An empty one goes, with the little words that led to it."""
    spans = sorted(((part.span, part, words) for part, words in edits.items() if part.span), key=lambda edit: edit[0])
    result, position = "", 0
    for (start, end), part, words in spans:
        before = result + text[position:start]
        result, position = (before + words if words else _without_lead(before, part, text[end:])), end
    return re.sub(r" (?=[,?.](?: |$))", "", " ".join((result + text[position:]).split())).strip(" ,")


def _without_lead(before: str, part: Part, after: str) -> str:
    """ "Towers that were" loses two words when "built in 1990" goes, but "the" stays before a noun."""
    following = re.match(rf"[ -]*({WORD})", after)
    if following and is_content(following[1]):
        is_graded = part.label == COUNT and is_superlative(fold(following[1]))  # "top 10 tallest" needs no "top"
        return re.sub(r"\btop[ -]*$", "", before, flags=re.IGNORECASE) if is_graded else before
    leads = ("top", "first") if part.label == COUNT else ()
    while (word := _LAST_WORD.search(before)) and (not is_content(word[1]) or word[1].lower() in leads):
        before = before[: word.start()]
    return before.rstrip(" ,")
