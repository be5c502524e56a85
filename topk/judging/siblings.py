"""A page whose table is in parts under different headings, such as Men and Women."""

from extraction.language import words as word_file
from extraction.titles.words import lemmas
from topk.judging.case import Case
from topk.judging.claim import Claim
from topk.judging.ordering import Ordering
from topk.judging.reasons import Caution, CautionCode, RefusalCode, RefusedError
from topk.judging.running import Ranking
from topk.questions import Shape


def check_siblings(case: Case, shape: Shape, ordering: Ordering, ranking: Ranking) -> list[Caution]:
    """Raises RefusedError if the question names another part, or names none and another has a row that belongs.

    Otherwise warns, if it names none, that there are other parts.
    """
    request, claim = case.request, case.claim
    warnings = []
    for sibling in _siblings(claim):
        ours, theirs = (_heading_words(one, other) for one, other in ((claim, sibling), (sibling, claim)))
        if not ours or any(map(request.whole.says, request.wording(*ours).content)):
            continue
        is_named = any(map(request.whole.says, request.wording(*theirs).content))
        is_a_peer = not any(status in sibling.own_titles[-1].casefold() for status in word_file("judging/other_status"))
        if is_named or (
            is_a_peer and not request.about_one_page and _has_a_better_row(case, sibling, shape, ordering, ranking)
        ):
            raise RefusedError(RefusalCode.NARROWER, offered=claim.own_titles[-1])
        if is_a_peer:
            warnings = [Caution(CautionCode.ONE_PART, {"heading": claim.own_titles[-1]})]
    return warnings


def _siblings(claim: Claim) -> list[Claim]:
    if not claim.is_table or not claim.own_titles or not claim.columns:
        return []
    others = (
        Claim(claim.page, ranked, claim.vocabulary, claim.today)
        for ranked in claim.page.lists
        if ranked is not claim.ranked
    )
    return [other for other in others if other.is_table and other.own_titles and other.ranked.columns == claim.columns]


def _heading_words(one: Claim, other: Claim) -> list[str]:
    """The words of its heading that the other's lacks."""
    shared = {*lemmas(other.own_titles[-1]), *lemmas(one.page.title)}
    return [word for word in lemmas(one.own_titles[-1]) if word not in shared]


def _has_a_better_row(case: Case, sibling: Claim, shape: Shape, ordering: Ordering, ranking: Ranking) -> bool:
    """Whether the other part's first row would come before ours. A filter may rule it out, so none is judged then."""
    column = ordering.column
    twin = next((each for each in sibling.figures if column and each.header == column.header), None)
    if not column or not twin or len(ranking.rows) + len(ranking.without_figure) < len(case.claim.items):
        return False
    window = case.request.plan.window
    shown = ranking.rows[: (window.k if shape is Shape.FIRST else window.nth) or 1]
    last, known = column.magnitudes[shown[-1]], [figure for figure in twin.magnitudes if figure is not None]
    return last is not None and (max(known) > last if ordering.direction == "desc" else min(known) < last)
