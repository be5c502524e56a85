"""A page's lists against a plan. The rules refuse; the models choose the column, and say how well a list matches."""

import datetime
import math
from dataclasses import replace

from extraction.models import chances
from extraction.records import Item, Page, RankedList
from extraction.titles.parser import parse_title
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.weights import difference_of_weights
from topk.judging.case import Case
from topk.judging.claim import Claim
from topk.judging.features import match_features, order_features
from topk.judging.figures import falling_measure, figure_columns
from topk.judging.hearing import Opening, Outcome, hear, open_case
from topk.judging.judgement import Fact, Judgement, ScorePart
from topk.judging.models import Models, shipped_models
from topk.judging.ordering import Ordering
from topk.judging.promise import promise_of
from topk.judging.reasons import Caution, CautionCode, RefusalCode, RefusedError
from topk.judging.request import Request
from topk.judging.running import in_units, ranked_items
from topk.questions import MAX_K, Plan, Shape

GOOD_SCORE = 0.7  # an answer this good is not worth waiting to improve
LEAST_MATCH = 0.5
LEAST_ORDER = 0.45  # on a page that the asker chose; elsewhere the rules decide whether a column is named
_COST_OF_A_PLACE = 0.005  # in the search results
_LAST_PLACE_COUNTED = 20
_NAMED_ROWS = 0.6
_USUAL_LENGTH = 10
_SHORTEST_LIST = 0.6  # the factor of a list that has almost none of the k rows


class Judge:
    """Judges pages against one plan. With `about_one_page` the asker chose the page, so its subject is not in doubt."""

    def __init__(self, plan: Plan, vocabulary: Vocabulary, about_one_page: bool = False) -> None:
        self.plan, self.vocabulary = plan, vocabulary
        self._request = Request(plan, vocabulary, about_one_page, datetime.date.today())

    def lists_of(self, page: Page, position: int = 0, stored_at: datetime.datetime | None = None) -> list[Judgement]:
        """A judgement of each of the page's lists, best first. `position` is its place in the search results."""
        bare, judgements = _without_lists(page), []
        for ranked in page.lists:
            case = Case(self._request, Claim(page, ranked, self.vocabulary, self._request.today))
            try:
                found = _judge(case, bare, position, shipped_models())
            except RefusedError as refused:
                found = Judgement(bare, ranked, refusal=refused.refusal)
            account = tuple(case.account)
            judgements.append(replace(found, relevance=_relevance(case), account=account, stored_at=stored_at))
        return sorted(judgements, key=best_first)

    def title(self, title: str, url: str = "") -> Judgement:
        """The judgement of a page with this title and a numbered list that has no columns."""
        parse = parse_title(title, self.vocabulary, url)
        size = min(parse.k or self.plan.window.k or _USUAL_LENGTH, MAX_K)
        items = tuple(Item(rank, "…") for rank in range(1, size + 1))
        return self.lists_of(Page(url, title, parse, main=RankedList(title, items, 1.0, "numbered", numbered=True)))[0]

    def promise_of(self, title: str, url: str, summary: str) -> float:
        """How likely a search hit is to answer, before its page is read; 0 if it has none of the subject."""
        return promise_of(self._request, title, url, summary)


def as_it_stands(page: Page, ranked: RankedList) -> Judgement:
    """A list that was asked for by its page's address, with no question to judge it by."""
    doubts = () if ranked is page.main else (Caution(CautionCode.UNCERTAIN),)
    if ranked is page.main and page.next_url:
        doubts = (Caution(CautionCode.UNFINISHED),)
    ranks = tuple(item.rank for item in ranked.items)
    found = Judgement(
        _without_lists(page), ranked, ranked.items, ranks, warnings=doubts, measure=_falling_column(ranked)
    )
    return with_part(found, ScorePart("extraction", ranked.confidence))


def _falling_column(ranked: RankedList) -> str | None:
    column = falling_measure(figure_columns(ranked.items)) if ranked.layout == "table" else None
    return column.header if column else None


def with_part(judgement: Judgement, part: ScorePart) -> Judgement:
    parts = (*judgement.parts, part)
    return replace(judgement, parts=parts, score=math.prod(each.factor for each in parts))


def best_first(judgement: Judgement) -> tuple[bool, float, float]:
    return judgement.refusal is not None, -judgement.score, -judgement.relevance * (1 + judgement.extracted.confidence)


def choose_ordering(case: Case, opening: Opening, models: Models) -> tuple[Ordering, float]:
    if len(opening.orderings) == 1 and not case.request.about_one_page:
        return opening.orderings[0], 1.0
    odds = chances(models.order.log_odds(order_features(case, opening.orderings)))
    return opening.orderings[int(odds.argmax())], float(odds.max())


def _judge(case: Case, bare: Page, position: int, models: Models) -> Judgement:
    request, plan = case.request, case.request.plan
    if plan.strict and (difference := difference_of_weights(plan.parse, case.claim.parse, request.vocabulary)):
        raise RefusedError(RefusalCode.STRICT, difference=difference)
    opening = open_case(case)
    ordering, order_chance = choose_ordering(case, opening, models)
    outcome = hear(case, opening, ordering)
    found = _judgement(case, bare, opening, outcome)
    if request.about_one_page:
        if order_chance < LEAST_ORDER and plan.order.text and not plan.order.column:
            raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=plan.order.text)
        return with_part(found, ScorePart("order", order_chance, "the chance that this order is the one asked for"))
    match = float(chances(models.match.log_odds([match_features(case, ordering, outcome.filters, models.rarity)]))[0])
    if opening.named and ordering.column and all(term.is_light for term in case.open_terms):
        match = max(match, _NAMED_ROWS)  # "is Peru more populous than Chile" has no subject but its rows
    if match < LEAST_MATCH:
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=case.subject)
    found = with_part(found, ScorePart("match", match, "the chance that this list is the one asked for"))
    if (k := plan.window.k) and len(found.items) < k:
        factor = _SHORTEST_LIST + (1 - _SHORTEST_LIST) * len(found.items) / k
        found = with_part(found, ScorePart("k", factor, f"{len(found.items)} rows of {k}"))
    cost = _COST_OF_A_PLACE * min(position, _LAST_PLACE_COUNTED)
    return with_part(found, ScorePart("search rank", 1 - cost, f"hit {position + 1}"))


def _judgement(case: Case, bare: Page, opening: Opening, outcome: Outcome) -> Judgement:
    claim, plan, ranking, column = case.claim, case.request.plan, outcome.ranking, outcome.ordering.column
    computed = [column] if column and column.computed else []
    items = ranked_items(
        claim.items, ranking, [*computed, *(in_units(claim.figures, plan.units) if plan.units else ())]
    )
    warnings = outcome.warnings
    if (
        opening.shape is Shape.FIRST
        and len(items) < (plan.window.k or 0) < len(claim.items) + (not outcome.filters) * 1000
    ):
        warnings += (Caution(CautionCode.INCOMPLETE, {"found": str(len(items)), "wanted": str(plan.window.k)}),)
    measure = column or claim.own_measure
    return Judgement(
        bare,
        claim.ranked,
        items,
        tuple(claim.items[row].rank for row in ranking.rows),
        warnings=warnings,
        fact=_fact(opening, plan, items, ranking.rows),
        measure=measure.header if measure else None,
        derivation=_derivation(case, outcome),
        needs_every_row=ranking.is_sorted or opening.shape in (Shape.LAST, Shape.COUNT),
    )


def _fact(opening: Opening, plan: Plan, items: tuple[Item, ...], rows: tuple[int, ...]) -> Fact | None:
    match opening.shape:
        case Shape.FIRST | Shape.AHEAD_OF:
            return None
        case Shape.COUNT:
            return Fact(count=len(items))
        case Shape.LAST:
            return Fact(items[-1:])
        case Shape.NTH:
            return Fact(tuple(item for item in items if item.rank == items[plan.window.nth - 1].rank))
    return Fact(tuple(item for item, row in zip(items, rows, strict=True) if row in opening.named))


def _derivation(case: Case, outcome: Outcome) -> str:
    """“Sorted by Depth, filtered to Troms”, in lower case."""
    column, ranking = outcome.ordering.column, outcome.ranking
    steps = []
    if ranking.is_sorted:
        steps.append(f"sorted by {column.header}" if column else "read from its end")
        if any(warning.code is CautionCode.CUT_OFF for warning in outcome.warnings):
            steps.append(f"{case.request.plan.order.criterion.lower()} among {case.claim.extent}".strip())
    if labels := [each.label for each in outcome.filters if False in each.verdicts]:
        steps.append(f"filtered to {' and '.join(labels)}")
    if ranking.without_figure:
        steps.append(f"leaving out {len(ranking.without_figure)} with no figure")
    return ", ".join(steps)


def _relevance(case: Case) -> float:
    words = [term.word for term in case.core if not term.is_light]
    return case.claim.titles.share_of(words)


def _without_lists(page: Page) -> Page:
    return replace(page, main=None, others=(), keywords={})
