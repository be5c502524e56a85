"""Whether a list is narrower than the question. The tallest wooden buildings are not the tallest buildings."""

import re
from itertools import takewhile

from extraction.language import words as word_file
from extraction.titles.places import is_demonym, place_key, place_kind
from extraction.titles.words import readings
from topk.judging.case import Case
from topk.judging.headers import header_of
from topk.judging.kinds import CONJUNCTION, head_asked, kinds_listed, name_columns_kind
from topk.judging.limits import is_same_limit
from topk.judging.ordering import Ordering
from topk.judging.periods import RECENT_YEARS
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.wording import Word, Wording
from topk.questions import Category, Period, Place, Threshold


def check_breadth(case: Case, ordering: Ordering, is_factual: bool) -> None:
    """Raises RefusedError if the list sets a condition that the plan does not."""
    narrowing = _place(case, is_factual) or _time(case) or _price(case) or _modifiers(case, is_factual)
    if narrowing := narrowing or (is_factual and (_status(case) or _heading(case, ordering))) or "":
        raise RefusedError(RefusalCode.NARROWER, offered=narrowing)


def _place(case: Case, is_factual: bool) -> str:
    """“Tallest buildings” means the world's. "Best movers" may mean any country's, but not one town's."""
    request, claim = case.request, case.claim
    kind = place_kind(claim.place) if claim.place else None
    if not kind or any(not place.negated for place in request.plan.conditions_of(Place)):
        return ""
    is_said = request.whole.says_all(request.wording(claim.place_name).content)
    is_said |= any(place_key(term.typed) == claim.place for term in request.terms)
    if holder := re.search(rf"(?P<name>[A-Z]\w+(?: [A-Z]\w+)*), {re.escape(claim.place_name)}", claim.page.title):
        is_said |= request.whole.says_all(request.wording(holder["name"]).content)  # "Ellis County, Kansas"
    return (
        claim.place_name
        if not is_said and (is_factual or request.plan.worldwide or kind in ("town", "division"))
        else ""
    )


def _time(case: Case) -> str:
    """A past decade. A single year names an edition."""
    first, last = case.claim.years or (0, 0)
    is_past = last - first > 1 and last < case.request.today.year - RECENT_YEARS
    return case.claim.parse.time or "" if is_past and not case.request.plan.conditions_of(Period) else ""


def _price(case: Case) -> str:
    asked = case.request.plan.conditions_of(Threshold)
    for own in case.claim.limits:
        if isinstance(own, Threshold) and own.high and own.high.dimension.isupper():
            is_tighter = any(each.high and each.high.value <= own.high.value and not each.negated for each in asked)
            wants_cheap = not asked and case.request.whole.says(_cheap(case))
            if not (is_tighter or wants_cheap or any(is_same_limit(each, own) for each in asked)):
                return own.text
    return ""


def _cheap(case: Case) -> Word:
    return case.request.wording("cheap").words[0]


def _status(case: Case) -> str:
    titles, asked = " ".join(case.claim.title_texts).casefold(), case.request.plan.text.casefold()
    statuses = [status for status in word_file("judging/other_status") if re.search(rf"\b{status}\b", titles)]
    return "" if any(status in asked for status in statuses) else min(statuses, default="")


def _heading(case: Case, ordering: Ordering) -> str:
    """A page's second table answers only a question that says something of its heading."""
    request, claim = case.request, case.claim
    if claim.is_main or not claim.own_titles:
        return ""
    header = header_of(ordering.column.header if ordering.column else "", request.vocabulary)
    page = request.wording(claim.page.title)
    own = [word for word in request.wording(claim.own_titles[-1]).content if not page.says(word) and not is_plain(word)]
    return (
        claim.own_titles[-1] if own and not any(request.whole.says(word) or header.names(word) for word in own) else ""
    )


def _modifiers(case: Case, is_factual: bool) -> str:
    """“Action” when films are asked for. Among picks, a further word of the question may be a paraphrase of it."""
    request, claim, head = case.request, case.claim, head_asked(case)
    unasked = unasked_modifiers(case, is_factual)
    if selection := [word for word in claim.titles.words if word.lemma in word_file("judging/selections")]:
        # The name before "index", and any word before a "record" that the question says too, names the list.
        unasked = [word for word in unasked if readings(word.lemma) and not request.whole.says_all(selection)]
    if not unasked or (head and is_factual and not head.is_light and not claim.titles.says(head.word)):
        return ""
    concept = request.wording(claim.page.parse.concept)
    leads = not any(map(request.whole.says, takewhile(lambda word: word.stem != unasked[0].stem, concept.words)))
    is_bare = all(term.is_light or concept.says(term.word) for term in case.open_terms)
    is_narrower = is_factual or (leads and is_bare and not request.plan.conditions_of(Category))
    return " ".join(word.lemma for word in unasked) if is_narrower else ""


def unasked_modifiers(case: Case, is_factual: bool = False) -> list[Word]:
    """The words before the noun of the list's concept that the question does not say."""
    request = case.request
    parts = [request.wording(part).content for part in CONJUNCTION.split(case.claim.page.parse.concept or "")]
    words, listed = max(parts, key=lambda part: sum(map(request.whole.says, part))), kinds_listed(case)
    nouns = [place for place, word in enumerate(words) if word in listed or request.whole.says(word)]
    before = words[: nouns[-1]] if nouns else words[:-1] if is_factual else []
    sets_a_ceiling = any(limit.high for limit in request.plan.conditions_of(Threshold))
    said = Wording([*request.whole.words, *name_columns_kind(case)[-1:], *([_cheap(case)] if sets_a_ceiling else [])])
    return [word for word in before if not said.paraphrases(word) and not is_plain(word)]


def is_plain(word: Word) -> bool:
    """It narrows nothing, or is judged elsewhere: a number, a nationality, a criterion."""
    plain = word_file("judging/plain_status") | word_file("questions/light") | word_file("questions/chatter")
    return (
        word.lemma in plain
        or word.lemma in word_file("titles/intensifiers")
        or word.lemma[0].isdigit()
        or is_demonym(word.lemma)
        or min(word.senses, default=0) < 0
    )
