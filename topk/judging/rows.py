"""The rows that a question names: "where does Mexico rank", "Makalu or Lhotse"."""

import re
from dataclasses import dataclass

from extraction.titles.places import known_place, place_key
from extraction.titles.words import phrase_key, split_words
from topk.judging.case import Case
from topk.judging.wording import STOP_WORDS
from topk.questions import Place

_ASIDE = re.compile(r"\(.*?\)")


@dataclass(frozen=True, slots=True)
class NamedRow:
    row: int
    words: tuple[str, ...]  # of the question
    start: int
    share: float  # of the row's name


def named_rows(case: Case) -> list[NamedRow]:
    """The rows that runs of the question's words name beyond doubt, the surest first."""
    request, claim = case.request, case.claim
    asked = split_words(request.plan.text)
    places = [name for each in request.plan.conditions if isinstance(each, Place) for name in each.names]
    telling = {term.typed for term in request.terms if not claim.titles.says(term.word) and not term.is_light}
    telling -= {term.typed for term in request.terms if claim.headers.says(term.word)}
    telling |= {word for name in places if place_key(name) != claim.place for word in split_words(name)}
    found = []
    for row, item in enumerate(claim.items):
        name = split_words(_ASIDE.sub("", item.name)) or split_words(item.name)
        if telling.isdisjoint(name):
            key = phrase_key(item.name)
            name = next(
                (split_words(place) for place in places if known_place(key) and place_key(place) == place_key(key)), []
            )
        if run := _longest_run(asked, name, telling):
            content = [word for word in name if word not in STOP_WORDS] or name
            share = sum(word in asked[run] for word in content) / len(content)
            found.append(NamedRow(row, tuple(asked[run]), run.start, share + (asked[run] == name)))
    found.sort(key=lambda named: (-named.share, -len(named.words)))
    chosen: list[NamedRow] = []
    for named in found:
        rivals = [other for other in found if other is not named and _overlap(other, named)]
        is_beaten = any(len(telling & set(other.words)) > len(telling & set(named.words)) for other in rivals)
        is_tied = any(other.share == named.share < 1 and other.words == named.words for other in rivals)
        if not (is_beaten or is_tied or any(_overlap(named, other) for other in chosen)):
            chosen.append(named)
    return chosen


def _overlap(a: NamedRow, b: NamedRow) -> bool:
    return a.start < b.start + len(b.words) and b.start < a.start + len(a.words)


def _longest_run(asked: list[str], name: list[str], telling: set[str]) -> slice | None:
    """The longest run of the question's words that are all in the name, one of which tells it apart."""
    runs, start = [], 0
    for position, word in enumerate([*asked, ""]):
        if word not in name:
            if not telling.isdisjoint(asked[start:position]):
                runs.append(slice(start, position))
            start = position + 1
    return max(runs, key=lambda run: run.stop - run.start, default=None)
