"""Whether a list meets every word that narrows the question's subject."""

import re

from extraction.language import words as word_file
from extraction.titles.places import place_key
from extraction.titles.words import can_be, fold, is_participle, is_plural, readings
from topk.judging.breadth import check_breadth, unasked_modifiers
from topk.judging.case import Case
from topk.judging.kinds import check_kind, families_of, head_asked, kinds_listed
from topk.judging.ordering import Ordering
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role, Term
from topk.questions import Category, Shape

_DENIES = re.compile(r"n['’]?t\b|\b(?:no|non|not|without|anti)\b", re.IGNORECASE)
_LEAST_MENTIONS = 3
_WITHIN = ("on", "in", "among", "from")
_LOOSE_LINKS = ("", "to", "that", "and", "or")
_MENTIONS_A_ROW = 0.1
_NARROWING_LINKS = ("for", "of", "by", "from")  # among picks; any link narrows a ranking by figures


def check_related(case: Case) -> None:
    """A quick look that spares most lists the rest. A table may have the subject in its headers or its cells."""
    request, claim = case.request, case.claim
    words = [term.word for term in request.terms if not term.is_light] or [term.word for term in request.terms]
    if any(wording.says(word) for word in words for wording in (claim.titles, claim.summary)):
        return
    ranks_alike = claim.meaning and claim.meaning.measures and claim.meaning == request.meaning
    is_placed = any(map(claim.titles.says, request.other_words))
    names_a_measure = not words and request.plan.order.measure
    if not claim.is_table or not (ranks_alike or is_placed or names_a_measure or any(map(claim.mentions, words))):
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=case.subject)


def check_subject(case: Case, ordering: Ordering, shape: Shape) -> None:
    """Raises RefusedError for another kind of thing, a word that is not met, or a part that stands for the whole."""
    is_factual = case.claim.is_measured or (ordering.column is not None and case.claim.is_table)
    if not (case.claim.is_main or case.claim.is_table or case.claim.own_titles):
        raise RefusedError(
            RefusalCode.OTHER_SUBJECT, asked=case.subject
        )  # a doubtful list that only the page's title speaks for
    check_kind(case, is_factual)
    if unmet := [term for term in required_terms(case, is_factual) if not _is_met(case, term, is_factual)]:
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=" ".join(term.typed for term in unmet))
    if shape is not Shape.VERSUS and (
        shape is not Shape.RANK_OF or case.open_terms or case.request.plan.worldwide
    ):  # two rows compare alike in any list that has both
        check_breadth(case, ordering, is_factual)


def check_properties(case: Case) -> None:
    """On a page that the asker chose, only a property that nothing tells is a reason to refuse: "private"."""
    said = (case.claim.titles, case.claim.summary, case.claim.headers)
    if unmet := [
        term for term in case.open_terms if _is_property(term) and not any(each.says(term.word) for each in said)
    ]:
        raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=" ".join(term.typed for term in unmet))


def required_terms(case: Case, is_factual: bool = False) -> list[Term]:
    """The words that narrow the things: those before their noun, in a phrase tied to it, or naming a property.

    A ranking by figures is narrowed by nearly every noun after its own.
    """
    plan, core = case.request.plan, case.core
    first = core[0].phrase if core else len(plan.subject)

    def narrows(term: Term) -> bool:
        link = plan.subject[term.phrase].link
        if _is_property(term) or (is_factual and term.typed.isdigit()):
            return True
        if term.is_light:
            return False
        if plan.window.shape is Shape.COUNT:  # a count has no rows by which to see that a word was lost
            return not can_be(term.typed, "VERB")
        if term in core:
            return term.role is Role.MODIFIER or (is_factual and term.role is Role.TAIL and _describes(term.typed))
        if term.phrase == first - 1 and core and plan.subject[first].link == "among":  # "ferns among houseplants"
            return is_plural(term.typed) and term.word.lemma not in word_file("judging/vague_nouns")
        if core and term.phrase < first and term.role is Role.MODIFIER and plan.subject[first].link in _WITHIN:
            return is_plural(fold(plan.subject[term.phrase].text.split()[-1]))  # "Abba songs on the chart"
        if term.role is Role.TAIL or link in _LOOSE_LINKS:
            return is_factual and not link and term.role is Role.HEAD and is_plural(term.typed)
        if is_factual:
            return term.phrase == first + 1 or (term.phrase > first and link != "for")
        is_telling = link in _NARROWING_LINKS or is_plural(term.typed) or not readings(term.typed)
        return term.phrase == first + 1 and is_telling

    return list(filter(narrows, case.open_terms))


def _describes(word: str) -> bool:
    """A noun, an adjective or a name, as against what the things do: "sold", "runs"."""
    is_inflected_verb = can_be(word, "VERB") and (is_participle(word) or word.endswith("s"))
    return not readings(word) or (not is_inflected_verb and (can_be(word, "NOUN") or can_be(word, "ADJ")))


def _is_property(term: Term) -> bool:
    return term.word.lemma in word_file("judging/properties") | word_file("judging/other_status")


def _is_met(case: Case, term: Term, is_factual: bool) -> bool:
    """Among picks the text may supply a word that the titles lack, and the model weighs how well it does."""
    request, claim, word = case.request, case.claim, term.word
    if claim.titles.says(word):  # but "slip" is not said by "non-slip"
        denied = (value for own in claim.limits if isinstance(own, Category) for value in own.values)
        return not request.wording(*denied).says(word) or bool(_DENIES.search(request.plan.text))
    if _is_property(term):
        return not is_factual and bool(request.wording(claim.page.description).says(word))
    if (
        claim.summary.says(word)
        or claim.headers.says(word)
        or (is_factual and word.lemma in word_file("judging/plain_status"))
    ):
        return True
    if term.role is Role.HEAD and families_of([word]) & families_of(kinds_listed(case)):
        return True
    is_its_criterion = claim.meaning and request.meaning_of(term.typed) == claim.meaning
    is_its_place = place_key(term.typed) == claim.place or word.lemma in word_file("places/divisions")
    if is_its_criterion or is_its_place or claim.titles.paraphrases(word):
        return True
    if is_factual:
        return term not in case.core and claim.mentions(word) >= _LEAST_MENTIONS
    return (
        claim.uses_often(word)
        if has_a_rival_in_the_title(case, term)
        else claim.mentions(word) > _MENTIONS_A_ROW * len(claim.items)
    )


def has_a_rival_in_the_title(case: Case, term: Term) -> bool:
    """A page of board games mentions video games, and one for side sleepers mentions back sleepers."""
    request, head = case.request, head_asked(case)
    if term in case.core:
        return bool(head and case.claim.titles.says(head.word) and unasked_modifiers(case))
    purposes = [qualifier for qualifier in case.claim.parse.qualifiers if qualifier.lower().startswith("for ")]
    words = request.wording(*purposes).content
    return request.plan.subject[term.phrase].link == "for" and bool(words) and not request.whole.says_all(words)
