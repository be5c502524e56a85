"""Whether a list's own order is the one that a plan asks for."""

from extraction.language import words as word_file
from extraction.records import Order
from extraction.titles.grammar import LIST_NOUNS
from extraction.titles.words import phrase_key
from topk.judging.case import Case
from topk.judging.figures import Direction
from topk.judging.ordering import criterions_measures
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role
from topk.judging.wording import RELATED

_BARE_AMOUNTS = ("most", "highest", "greatest")


def own_direction(case: Case) -> Direction:
    """ "desc" if the page's order answers, "asc" if it does from its end. Raises RefusedError if it does not."""
    request, claim, order = case.request, case.claim, case.request.plan.order
    asked, offered = request.meaning, claim.meaning
    is_same = phrase_key(order.criterion) == phrase_key(claim.parse.criterion or "") or bool(
        asked and offered and asked.weight == offered.weight
    )
    # "Which ran longer" is put to the longest-running, and "which is rated higher" to the best-rated.
    is_same |= (
        bool(order.criterion)
        and phrase_key(claim.parse.criterion or "").startswith(phrase_key(order.criterion) + " ")
        and request.whole.says_all(request.wording(claim.parse.criterion).content[1:])
    )
    if order.measure or order.column:
        if not claim.titles.says_all(request.wording(order.measure).content):
            raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=order.measure or order.column)
        is_same = is_same or _is_lesser(case, order.criterion) == _is_lesser(case, claim.parse.criterion)
    if is_same and (order.criterion or not claim.parse.criterion) and _has_an_order(case):
        return "desc"
    if request.only_praises or _is_figure_of_speech(case):
        _check_praise(case)
        return "desc"
    if phrase_key(order.criterion) in ("worst", "bottom") and _ranks_everything(case):
        return "asc"
    if asked and asked.measures:
        if _title_has_the_measure(case) and _has_an_order(case):
            return "desc"
    elif _page_says_it(case):
        return "desc"
    is_reversed = _is_lesser(case, order.criterion) != _is_lesser(case, claim.parse.criterion)
    shares_a_measure = asked and offered and asked.measures and set(asked.measures) & set(offered.measures)
    if claim.parse.criterion and (not (asked and asked.measures) or (is_reversed and shares_a_measure)):
        raise RefusedError(RefusalCode.OTHER_CRITERION, offered=claim.parse.criterion.lower(), asked=order.criterion)
    raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=order.text)


def _has_an_order(case: Case) -> bool:
    return case.claim.ranked.order is not Order.NONE or not case.request.plan.order.text


def _is_lesser(case: Case, criterion: str | None) -> bool:
    meaning = case.request.meaning_of(criterion)
    return meaning.direction == "asc" if meaning else phrase_key(criterion or "").startswith(("least ", "worst "))


def _check_praise(case: Case) -> None:
    """“Top” is whatever a list puts first. “Best” is no matter of figures, and neither is the worst."""
    claim, criterion = case.claim, case.request.plan.order.criterion
    offered = claim.parse.criterion or ""
    is_negative = _is_lesser(case, offered) and not (claim.meaning and claim.meaning.measures)
    is_factual = claim.is_by_figures and bool((claim.meaning and claim.meaning.measures) or claim.ranked_by)
    if is_negative or (is_factual and phrase_key(criterion) not in ("", "top") and not case.request.about_one_page):
        raise RefusedError(
            RefusalCode.OTHER_CRITERION, offered=offered.lower() or claim.ranked_by, asked=criterion or "best"
        )
    if not _has_an_order(case) and claim.is_by_figures and not case.request.about_one_page:
        raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=criterion)


def _is_figure_of_speech(case: Case) -> bool:
    """Nobody measures the "biggest myths", or which picks "help the most"."""
    request, order = case.request, case.request.plan.order
    if case.claim.is_by_figures or _is_lesser(case, order.criterion):
        return False
    is_abstract = any(term.role is Role.HEAD and term.word.lemma in LIST_NOUNS - {"place"} for term in case.core)
    is_bare = phrase_key(order.criterion) == "most" and not order.measure
    return is_bare or (is_abstract and bool(request.meaning and request.meaning.measures))


def _ranks_everything(case: Case) -> bool:
    """The worst are at the end only of a ranking that leaves nothing out."""
    return case.claim.extent is None and case.claim.ranked.order is Order.STATED


def _title_has_the_measure(case: Case) -> bool:
    """As "Monarchs by length of reign" has for "longest reigning", and "Best sellers" for "best selling"."""
    request, claim = case.request, case.claim
    criterion = request.plan.order.criterion
    measures = criterions_measures(case, criterion)
    if "date" in measures or _is_lesser(case, criterion) != _is_lesser(case, claim.parse.criterion):
        return False
    if claim.ranked_by:
        by = request.wording(claim.ranked_by).content
        is_part = len(by) > 1 and by[-1].lemma in word_file("judging/parts") and not request.whole.says_all(by[:-1])
        return not is_part and any(
            request.wording(claim.ranked_by).says_all(request.wording(each).content) for each in measures
        )
    if claim.meaning and claim.meaning.measures:
        return claim.meaning.measures[0] in measures[:1]
    return claim.titles.share_of(request.wording(criterion).content) >= RELATED


def _page_says_it(case: Case) -> bool:
    """A matter of taste is met only by a page that says it, or a phrase of the same meaning."""
    request, claim = case.request, case.claim
    criterion = request.plan.order.criterion
    words = request.wording(criterion.lower().removeprefix("most ")).content
    if _is_lesser(case, criterion) or claim.is_by_figures:
        return claim.titles.says_all(words) and not claim.meaning
    return claim.titles.says_all(words) or request.wording(claim.page.description).says_all(words)
