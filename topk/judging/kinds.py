"""What kind of thing a list holds, by its nouns. Tips on choosing a kayak are not kayaks."""

import re
from collections.abc import Iterable
from functools import cache

from extraction.language import table
from extraction.language import words as word_file
from extraction.titles.grammar import MASS_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import is_plural, lemmas, readings, singular, split_words
from topk.judging.case import Case
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role, Term
from topk.judging.wording import Word, Wording
from topk.questions import Category

CONJUNCTION = re.compile(r",| and | or | & |/", re.IGNORECASE)
_FEW_MENTIONS = 5
_NAMED_SHARE = 0.4
_ADVISES = re.compile(r"^(?:how to|what to know|why)\b", re.IGNORECASE)


def check_kind(case: Case, is_factual: bool) -> None:
    """Raises RefusedError if the rows are plainly another kind of thing. Doubtful cases are left to the model."""
    claim, head = case.claim, head_asked(case)
    people = [
        term
        for term in case.request.terms
        if term.role is not Role.MODIFIER and term.word.lemma in word_file("judging/people")
    ]
    if people and any(word.lemma in word_file("judging/teams") for word in name_columns_kind(case)):
        raise RefusedError(RefusalCode.OTHER_KIND, offered=claim.ranked.name_column, asked=people[0].typed)
    if not head or head in case.settled:
        return
    by_header = name_columns_kind(case) if is_factual and not claim.is_main else []
    listed = by_header or kinds_listed(case)  # a second table may count the things by country
    # CRM software is CRMs, but film cameras are no films.
    is_concrete = _is_plural(head.typed) and "product" not in families_of([head.word]) and not head.is_light
    nouns = Wording(term.word for term in case.request.terms if not (is_concrete and term.role is Role.MODIFIER))
    if any(word.stem == head.word.stem and _is_another_compound(case, head.word, word) for word in listed):
        raise RefusedError(RefusalCode.OTHER_KIND, offered=claim.parse.concept, asked=case.subject)
    if not listed or any(map(nouns.paraphrases, listed)) or families_of(listed) & families_asked(case):
        return
    if not by_header and _text_calls_them_so(case, head, listed):
        return
    if _is_plural(head.typed):
        is_other = bool(by_header) or _is_another_plural(case, head, listed, is_factual)
    else:
        is_other = is_factual and not head.is_light and not claim.titles.says(head.word)
    if is_other:
        offered = claim.ranked.name_column if by_header else claim.parse.concept or claim.ranked.name_column
        raise RefusedError(RefusalCode.OTHER_KIND, offered=offered, asked=case.subject)


def _is_another_compound(case: Case, asked: Word, listed: Word) -> bool:
    """The vocabulary knows board games and video games, each as a thing of its own."""
    alone = case.request.wording(asked.lemma).words[0].senses
    ours, theirs = asked.senses - alone, listed.senses - alone
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _text_calls_them_so(case: Case, head: Term, listed: list[Word]) -> bool:
    """A table of correctional facilities names its rows "... Prison", and one of a country's economy has economies."""
    claim = case.claim
    if head_noun(claim.page.parse.concept or "") == head.word.lemma:
        return True
    named = sum(head.word.lemma in lemmas(item.name) for item in claim.items)
    is_commoner = claim.mentions(head.word) >= max(_FEW_MENTIONS, *map(claim.mentions, listed))
    return claim.is_by_figures and (named >= _NAMED_SHARE * len(claim.items) or is_commoner)


def _is_another_plural(case: Case, head: Term, listed: list[Word], is_factual: bool) -> bool:
    request, claim = case.request, case.claim
    offered, wanted = families_of(listed), families_of([head.word])
    if offered == {"maker"} and not wanted:  # movers are moving companies, but books are no book companies
        return not head.word.lemma.endswith(("er", "or")) and head.typed not in MASS_NOUNS
    if offered or wanted:
        return any(families and all(_families()[name][0] for name in families) for families in (offered, wanted))
    concept = claim.page.parse.concept or ""
    if request.wording(*(title.replace(concept, "") for title in claim.title_texts)).says(head.word):
        return False
    if not any(readings(word.lemma) for word in listed):  # a name that only looks like a plural
        return False
    if is_factual:
        return not head.is_light
    # A page may call its herbs plants. One on espresso machines speaks of espresso beans too, and lists none.
    shares_a_modifier = any(request.wording(concept).says(term.word) for term in case.core)
    return shares_a_modifier or not claim.uses_often(head.word)


def head_asked(case: Case) -> Term | None:
    return next((term for term in case.core if term.role is Role.HEAD and not _is_vague(term.word)), None)


def kinds_listed(case: Case) -> list[Word]:
    """The nouns by which the titles and the name column say what the rows are."""
    claim, wording = case.claim, case.request.wording
    own = claim.own_parse
    concepts = (claim.page.parse.concept, own.concept if own.k or own.criterion or not claim.is_main else None)
    kinds = name_columns_kind(case)[-1:] + (wording("way").words if _ADVISES.match(claim.page.title) else [])
    for concept in filter(None, concepts):
        heads = {head_noun(part) for part in CONJUNCTION.split(concept)}
        plurals = {singular(word) for word in split_words(concept) if _is_plural(word)}  # "Hot 100" names the list
        kinds += [word for word in wording(concept).words if word.lemma in heads & plurals and not _is_vague(word)]
    return kinds


def name_columns_kind(case: Case) -> list[Word]:
    return [word for word in case.request.wording(case.claim.ranked.name_column).content if not _is_vague(word)]


def families_of(words: Iterable[Word]) -> set[str]:
    return {name for word in words for name, (_, nouns) in _families().items() if word.lemma in nouns}


def families_asked(case: Case) -> set[str]:
    plan = case.request.plan
    families = families_of(term.word for term in case.request.terms if term.role is not Role.MODIFIER)
    excludes = any(isinstance(each, Category) and each.negated for each in plan.conditions)
    return families | ({"advice", "reason"} if plan.wants_advice else set()) | ({"rival"} if excludes else set())


@cache
def _families() -> dict[str, tuple[bool, frozenset[str]]]:
    """Family -> whether its lists are only about things, and its nouns."""
    return {row["family"]: (bool(row["about"]), frozenset(row["nouns"].split("|"))) for row in table("judging/kinds")}


def _is_plural(word: str) -> bool:
    return is_plural(word) or word in MASS_NOUNS


def _is_vague(word: Word) -> bool:
    return word.lemma in word_file("judging/vague_nouns")
