"""Whether a list's own order is the one that a plan asks for."""

from extraction.language import words as word_file
from extraction.records import Order
from extraction.titles.grammar import LIST_NOUNS
from extraction.titles.words import lemmas, phrase_key
from topk.judging.case import Case
from topk.judging.figures import Direction
from topk.judging.ordering import compares_places, criterions_measures
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role
from topk.judging.wording import RELATED
from topk.questions import Shape


def own_direction(case: Case) -> Direction:
    """Returns "desc" if the page's order answers, and "asc" if it does from its end. Raises RefusedError if not."""
    request, claim, order = case.request, case.claim, case.request.plan.order
    if order.column or (order.measure and not claim.titles.says_all(request.wording(order.measure).content)):
        raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=order.column or order.measure)
    if phrase_key(order.criterion) == "last":
        if claim.is_measured and claim.extent and not request.about_one_page:
            raise RefusedError(RefusalCode.CUT_OFF, offered=claim.extent)
        return "asc"
    if not _has_an_order(case):
        raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=order.text or "rank")
    is_reversed = _is_lesser(case, order.criterion) != _is_lesser(case, claim.parse.criterion)
    if _is_the_titles(case) or (order.measure and not is_reversed):
        return "desc"
    if request.only_praises or _is_figure_of_speech(case):
        _check_praise(case)
        return "desc"
    if phrase_key(order.criterion) in ("worst", "bottom") and _ranks_everything(case):
        return "asc"
    measures = request.meaning.measures if request.meaning else ()
    if _title_has_the_measure(case) if measures else _page_says_it(case):
        return "desc"
    is_opposite = is_reversed and claim.meaning and set(measures) & set(claim.meaning.measures)
    if claim.parse.criterion and (is_opposite or not measures):
        raise RefusedError(RefusalCode.OTHER_CRITERION, offered=claim.parse.criterion.lower(), asked=order.criterion)
    raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=order.text)


def _is_the_titles(case: Case) -> bool:
    request, claim = case.request, case.claim
    asked, offered = phrase_key(request.plan.order.criterion), phrase_key(claim.parse.criterion or "")
    if asked == offered or (request.meaning and claim.meaning and request.meaning.weight == claim.meaning.weight):
        return True
    # "Which ran longer" is put to the longest-running.
    return offered.startswith(f"{asked} ") and request.whole.says_all(request.wording(offered).content[1:])


def _has_an_order(case: Case) -> bool:
    """A table in no order, or numbered by date, can be filtered or counted, but it has no best row."""
    plan, claim = case.request.plan, case.claim
    if not claim.is_by_figures or (case.request.about_one_page and plan.order.text):
        return True
    by_date = not claim.own_measure and any(each.dimension == "date" and each.order == "asc" for each in claim.figures)
    if plan.order.text:
        return claim.ranked.order is not Order.NONE and not (
            by_date and not claim.parse.criterion and not claim.ranked_by
        )
    needs_one = plan.window.shape not in (Shape.FIRST, Shape.COUNT) or plan.window.may_name_rows
    return claim.ranked.order is not Order.NONE or not needs_one


def _is_lesser(case: Case, criterion: str | None) -> bool:
    meaning = case.request.meaning_of(criterion)
    return meaning.direction == "asc" if meaning else phrase_key(criterion or "").startswith(("least ", "worst "))


def _check_praise(case: Case) -> None:
    """“Top” is whatever a list puts first. “Best” is no matter of figures, and neither is the worst."""
    claim, criterion = case.claim, case.request.plan.order.criterion
    offered, is_measurable = claim.parse.criterion or "", bool(claim.meaning and claim.meaning.measures)
    is_negative = _is_lesser(case, offered) and not is_measurable
    is_a_register = claim.is_by_figures and claim.ranked.order is not Order.STATED and not _has_grades(case)
    is_factual = claim.is_measured and (is_measurable or bool(claim.ranked_by) or is_a_register)
    is_factual &= not case.request.about_one_page
    if is_negative or (is_factual and phrase_key(criterion) not in ("", "top", "highest")):
        if not (offered or claim.ranked_by):
            raise RefusedError(RefusalCode.UNBOUND_ORDER, asked=criterion)
        offered = offered.lower() or f"by {claim.ranked_by}"
        raise RefusedError(RefusalCode.OTHER_CRITERION, offered=offered, asked=criterion or "best")


def _has_grades(case: Case) -> bool:
    return not word_file("judging/grades").isdisjoint(lemmas(" ".join(case.claim.columns)))


def _is_figure_of_speech(case: Case) -> bool:
    """Nobody measures the "biggest myths", or which picks "help the most"."""
    request, order = case.request, case.request.plan.order
    if compares_places(case):
        return True
    if case.claim.is_by_figures or _is_lesser(case, order.criterion):
        return False
    is_abstract = any(term.role is Role.HEAD and term.word.lemma in LIST_NOUNS - {"place"} for term in case.core)
    is_bare = phrase_key(order.criterion) == "most" and not order.measure
    return is_bare or (is_abstract and bool(request.meaning and request.meaning.measures))


def _ranks_everything(case: Case) -> bool:
    """The worst are at the end only of a ranking that leaves nothing out."""
    claim = case.claim
    return claim.is_table and claim.extent is None and claim.ranked.order in (Order.STATED, Order.SORTED)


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
