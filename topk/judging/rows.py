"""The rows that a question names: "where does Mexico rank", "Makalu or Lhotse", "Acer laptops"."""

import re
from dataclasses import dataclass
from itertools import pairwise

from extraction.titles.places import known_place, place_key
from extraction.titles.words import phrase_key, readings, singular, split_words
from topk.judging.case import Case, Filter
from topk.judging.kinds import families_of, kinds_listed
from topk.judging.request import Term
from topk.judging.wording import STOP_WORDS
from topk.questions import Place

_ASIDE = re.compile(r"\(.*?\)")
_MOST_WORDS_A_NAME = 6  # on average; longer rows are sentences, which open with any word


@dataclass(frozen=True, slots=True)
class NamedRow:
    row: int
    words: tuple[str, ...]  # of the question
    start: int
    share: float  # of the row's name, and 1 more for the whole of it in order
    is_proper: bool  # the words cannot be meant in their ordinary sense


def named_rows(case: Case) -> list[NamedRow]:
    """The rows that runs of the question's words name beyond doubt, the surest first."""
    request, claim = case.request, case.claim
    asked = split_words(request.plan.text)
    places = {place_key(name): split_words(name) for place in request.plan.conditions_of(Place) for name in place.names}
    telling = {term.typed for term in _unsaid_terms(case)}
    telling |= {word for key, name in places.items() if key != claim.place for word in name}
    found = []
    for row, item in enumerate(claim.items if telling else ()):
        name = _as_typed(split_words(_ASIDE.sub("", item.name)) or split_words(item.name), asked)
        if telling.isdisjoint(name):
            is_a_place = places and known_place(phrase_key(item.name))
            name = (
                places.get(place_key(item.name), []) if is_a_place else split_words(" ".join(_ASIDE.findall(item.name)))
            )
        if run := _longest_run(asked, name, telling):
            words, content = asked[run], [word for word in name if word not in STOP_WORDS] or name
            share = sum(word in words for word in content) / len(content) + (words == name)
            is_proper = not all(map(readings, words)) or (words == name and len(content) > 1)
            found.append(NamedRow(row, tuple(words), run.start, share, is_proper))
    found.sort(key=lambda named: (-named.share, -len(named.words)))
    chosen: list[NamedRow] = []
    for named in found:
        rivals = [other for other in found if other is not named and _overlap(other, named)]
        is_beaten = any(len(telling & set(other.words)) > len(telling & set(named.words)) for other in rivals)
        is_tied = named.share < 1 and any(other.words == named.words for other in rivals)
        if not (is_beaten or is_tied or any(_overlap(named, other) for other in chosen)):
            chosen.append(named)
    return chosen


def maker_filter(case: Case, words: list[str]) -> Filter | None:
    """The rows whose names open with one of these words, as products do with their maker; None if there are none."""
    items = case.claim.items
    names = [[word for word in split_words(item.name) if not word.isdigit()] or [""] for item in items]
    are_sentences = sum(map(len, names)) > _MOST_WORDS_A_NAME * len(names) or "advice" in families_of(
        kinds_listed(case)
    )
    forms = {form for word in words if not (are_sentences and readings(word)) for form in (word, singular(word))}
    if not (makers := {name[0] for name in names} & forms):
        return None
    label = " or ".join(sorted(maker.title() for maker in makers))
    return Filter(label, label, tuple(not makers.isdisjoint(name) for name in names), case.claim.ranked.name_column)


def makers_in_subject(case: Case) -> list[Filter]:
    """“Acer laptops”, put to a list of laptops."""
    claim, plan = case.claim, case.request.plan
    page = case.request.wording(claim.page.title)

    def may_be_one(term: Term) -> bool:
        if not readings(term.word.lemma):
            return not page.says(term.word)  # a shop sells other makers' goods too
        return not claim.summary.says(term.word) and (
            term in case.core or plan.subject[term.phrase].link in ("by", "from")
        )

    terms = [term for term in _unsaid_terms(case) if term not in case.settled and may_be_one(term)]
    found = None if claim.is_by_figures else maker_filter(case, [term.typed for term in terms])
    if found is None:
        return []
    case.settle(term for term in terms if maker_filter(case, [term.typed]))
    return [found]


def _unsaid_terms(case: Case) -> list[Term]:
    said = (case.claim.titles, case.claim.headers)
    return [term for term in case.request.terms if not term.is_light and not any(each.says(term.word) for each in said)]


def _as_typed(name: list[str], asked: list[str]) -> list[str]:
    """The name, with a word that the question types as two split likewise: "JPMorgan" for "JP Morgan"."""
    pairs = {first + second: [first, second] for first, second in pairwise(asked)}
    return [part for word in name for part in pairs.get(word, [word])]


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
