"""Accepted lists as evidence: what each lists, what it has a stake in, and whether two answer the same question."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from extraction.language import stop_words
from extraction.records import Item
from extraction.titles.parse import Parse
from extraction.titles.times import years
from extraction.titles.words import lemmas
from extraction.values import is_unit_word, read_month
from topk.judging import Judgement
from topk.questions import Period, Plan
from topk.sources.independence import is_catalogue, is_paid_for, own_names
from topk.sources.names import shared_initials, topic_of
from topk.sources.things import Things

_DEPTHS = (
    30,
    250,
)  # the fewest and the most rows read of a list; between them, twice those asked for
_PEER_SCORE = 0.5  # of the best list's score; a list with less fits the question too loosely to stand beside it
_SHARED_FACTS = 0.5  # of the shorter list's rows; two rankings by figures that share fewer rank different things
_SAME_FIGURES = 0.1  # the relative difference within which two columns under unlike headers hold one measure
_COPIED_SHARE = 0.9


@dataclass(frozen=True, slots=True, eq=False)
class Ballot:
    judged: Judgement
    rows: dict[int, int]  # a thing's number -> its place in `judged.items`, best first
    own: tuple[str, ...]  # the names of the publisher's own entries
    paid: tuple[str, ...]
    is_catalogue: bool

    @property
    def is_independent(self) -> bool:
        return not self.own and not self.is_catalogue

    @property
    def votes(self) -> dict[int, int]:
        """`rows` without the publisher's own entries and the paid ones."""
        return {thing: row for thing, row in self.rows.items() if self.item(thing).name not in (*self.own, *self.paid)}

    def item(self, thing: int) -> Item:
        return self.judged.items[self.rows[thing]]

    def figure(self, thing: int) -> tuple[str, float] | None:
        value = self.item(thing).values.get(self.judged.measure or "")
        return (value.dimension, value.magnitude) if value else None


def ballots_of(lists: Sequence[Judgement], plan: Plan, in_full: bool = True) -> list[Ballot]:
    """A ballot for each list. Without `in_full` they are quicker to make, and good only for choosing a winner."""
    least, most = _DEPTHS
    depth = min(max(2 * (plan.window.k or most), least), most) if in_full and len(lists) > 1 else least
    kinds = shared_initials(item.name for judged in lists for item in judged.items[:depth])
    things = Things(topic_of([plan.parse, *(judged.page.parse for judged in lists)]) | kinds)
    return [
        Ballot(
            judged,
            {thing: row for row, thing in enumerate(things.identify(judged.items[:depth]))},
            own_names(judged),
            tuple(item.name for item in judged.items[:depth] if is_paid_for(item)),
            is_catalogue(judged.page, judged.extracted),
        )
        for judged in lists
    ]


def answers_the_same(ballot: Ballot, lead: Ballot, plan: Plan) -> bool:
    """Whether a list can stand in for `lead`. "Largest" by area and by population both answer, but not the same."""
    if ballot.judged.score < _PEER_SCORE * lead.judged.score:
        return False
    if not ballot.judged.measure and not lead.judged.measure:
        return not _asks_for_all_time(plan) or _is_of_all_time(ballot.judged.page.parse, plan.parse)
    depth = min(len(ballot.rows), len(lead.rows))
    shared = set(list(ballot.rows)[:depth]) & set(list(lead.rows)[:depth])
    if len(shared) < _SHARED_FACTS * depth:
        return False
    figures = [(a, b) for thing in shared if (a := ballot.figure(thing)) and (b := lead.figure(thing))]
    if not figures:
        return True
    if any(a[0] and b[0] and a[0] != b[0] and not (a[0] + b[0]).isupper() for a, b in figures):
        return False  # other dimensions, and not merely other currencies
    difference = median(abs(a[1] - b[1]) / (max(abs(a[1]), abs(b[1])) or 1) for a, b in figures)
    words, lead_words = _measure_words(ballot.judged), _measure_words(lead.judged)
    is_named_alike = bool(words and lead_words) and (words <= lead_words or lead_words <= words)
    return is_named_alike or difference <= _SAME_FIGURES


def is_copy(ballot: Ballot, of: Ballot) -> bool:
    """Whether the list has another's things in the same order, and no figures of its own."""
    rows = list(zip(ballot.rows, of.rows, strict=False))
    figures = ((ballot.figure(a), of.figure(b)) for a, b in rows if a == b)
    return sum(a == b or None in (a, b) for a, b in figures) >= _COPIED_SHARE * len(rows)


def _asks_for_all_time(plan: Plan) -> bool:
    return any(isinstance(each, Period) and not each.first and not each.last for each in plan.conditions)


def _is_of_all_time(title: Parse, asked: Parse) -> bool:
    """Whether the title says "of all time" or narrows the things in no way, as "new movies on Netflix" would."""
    if title.time:
        return years(title.time, datetime.date.today()) is None
    is_narrower = title.qualifiers or len(lemmas(title.concept or "")) > len(lemmas(asked.concept or ""))
    return bool(title.criterion) and not is_narrower


def _measure_words(judged: Judgement) -> set[str]:
    """What a header says, less its unit and date: "population" from "Population (1 July 2023)"."""
    words = (word for word in lemmas((judged.measure or "").partition("(")[0]) if word.isalpha())
    return {word for word in words if not (is_unit_word(word) or read_month(word))} - stop_words()
