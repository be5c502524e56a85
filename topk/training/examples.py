"""The features of everything that the rules allow for a question, each labelled right or wrong."""

import copy
import datetime
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from extraction import Item, Page
from extraction.titles.defaults import default_vocabulary
from extraction.titles.words import singular, split_words
from topk.judging.case import Case
from topk.judging.claim import Claim
from topk.judging.features import Features, match_features, order_features
from topk.judging.hearing import hear, open_case
from topk.judging.judge import choose_ordering
from topk.judging.models import Models, Rarity
from topk.judging.reasons import RefusedError
from topk.judging.request import Request
from topk.judging.wording import stem
from topk.questions import Plan
from topk.training.corpus import Labelled

TODAY = datetime.date(2026, 12, 1)  # the labels say which years are recent as of then
_LEAST_PAGES = 3  # that use a word, for it to be listed


@dataclass(frozen=True, slots=True)
class Example:
    question: Labelled
    features: Features
    is_right: bool


def rarity_in(pages: Collection[Page]) -> Rarity:
    counts = Counter(word for page in pages for word in {stem(singular(keyword)) for keyword in page.keywords})
    return Rarity(len(pages), {word: count for word, count in sorted(counts.items()) if count >= _LEAST_PAGES})


def order_examples(question: Labelled, plan: Plan, name: str, page: Page) -> Iterator[Example]:
    for case in _cases(plan, page, about_one_page=True):
        with suppress(RefusedError):
            opening = open_case(case)
            for ordering, features in zip(opening.orderings, order_features(case, opening.orderings), strict=True):
                with suppress(RefusedError):
                    heard = copy.copy(case)
                    heard.settled = set(case.settled)
                    first = case.claim.items[hear(heard, opening, ordering).ranking.rows[0]]
                    yield Example(question, features, name in question.firsts and _holds(first, question.firsts[name]))


def match_examples(question: Labelled, plan: Plan, name: str, page: Page, models: Models) -> Iterator[Example]:
    is_taken = False  # by an earlier list, where the label names the page and not its rows
    for case in _cases(plan, page, about_one_page=False):
        with suppress(RefusedError):
            opening = open_case(case)
            ordering, _ = choose_ordering(case, opening, models)
            outcome = hear(case, opening, ordering)
            first, wanted = case.claim.items[outcome.ranking.rows[0]], question.firsts.get(name)
            is_likeliest = case.claim.is_main or (case.claim.is_table and not is_taken)
            is_right, is_taken = wanted is not None and (_is_named(first, wanted) if wanted else is_likeliest), True
            yield Example(question, match_features(case, ordering, outcome.filters, models.rarity), is_right)


def _cases(plan: Plan, page: Page, about_one_page: bool) -> list[Case]:
    request = Request(plan, default_vocabulary(), about_one_page, TODAY)
    return [Case(request, Claim(page, ranked, request.vocabulary, TODAY)) for ranked in page.lists]


def _is_named(item: Item, name: str) -> bool:
    ours, theirs = set(split_words(item.name)), set(split_words(name))
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _holds(item: Item, answer: str) -> bool:
    return _is_named(item, answer) or any(split_words(cell) == split_words(answer) for cell in item.attributes.values())
