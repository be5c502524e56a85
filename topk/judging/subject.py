"""What is a matter of logic about a list's subject: another kind of thing, a part for the whole, a word unmet."""

import re
from functools import cache

from extraction.language import table
from extraction.language import words as word_file
from extraction.titles.grammar import MASS_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.places import is_demonym, place_kind
from extraction.titles.words import is_plural, singular, split_words
from topk.judging.case import Case
from topk.judging.headers import header_of
from topk.judging.limits import RECENT_YEARS, is_same_limit
from topk.judging.ordering import Ordering
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role, Term
from topk.judging.wording import Word, Wording
from topk.questions import Category, Period, Place, Threshold

_ADVISES = re.compile(r"^(?:how to|what to know|why)\b", re.IGNORECASE)
_CONJUNCTION = re.compile(r",| and | or | & |/", re.IGNORECASE)
_LEAST_MENTIONS = 3
_NARROWING_LINKS = ("for", "of", "in", "at", "by", "from")


def check_related(case: Case) -> None:
    """A quick look that spares most lists the rest."""
    claim, terms = case.claim, [term for term in case.request.terms if not term.is_light] or case.request.terms
    wordings = (claim.titles, claim.summary)
    if any(wording.says(term.word) for term in terms for wording in wordings):
        return
    ranks_alike = claim.meaning and claim.meaning.measures and claim.meaning == case.request.meaning
    if not claim.is_table or not (ranks_alike or not terms or any(claim.mentions(term.word) for term in terms)):
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=subject_of(case))


def subject_of(case: Case) -> str:
    return " ".join(term.typed for term in case.core) or case.request.plan.text


def check_subject(case: Case, ordering: Ordering) -> None:
    is_factual = case.claim.is_by_figures or (ordering.column is not None and case.claim.is_table)
    _check_kind(case, is_factual)
    if unmet := [term for term in required_terms(case) if not _is_met(case, term, is_factual)]:
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=" ".join(term.typed for term in unmet))
    if narrowing := _narrowing_conditions(case, is_factual) or _narrowing_words(case, ordering, is_factual):
        raise RefusedError(RefusalCode.NARROWER, offered=narrowing)


def required_terms(case: Case) -> list[Term]:
    """The words that narrow the things: those before their noun, in a phrase tied to it, or naming a property."""
    subject, core = case.request.plan.subject, case.core
    tied = core[0].phrase + 1 if core else -1
    is_tied = 0 <= tied < len(subject) and subject[tied].link in _NARROWING_LINKS
    return [
        term
        for term in case.open_terms
        if term.word.lemma in word_file("judging/properties") | word_file("judging/other_status")
        or (not term.is_light and term in core and term.role is Role.MODIFIER)
        or (not term.is_light and is_tied and term.phrase == tied and term.role is not Role.TAIL)
    ]


def _is_met(case: Case, term: Term, is_factual: bool) -> bool:
    claim = case.claim
    if claim.titles.says(term.word):
        return not _is_denied(case, term.word)
    if term.word.lemma in word_file("judging/properties") | word_file("judging/other_status"):
        return bool(case.request.wording(claim.page.description).says(term.word)) and not is_factual
    if (
        claim.summary.says(term.word)
        or claim.headers.says(term.word)
        or term.word.lemma in word_file("judging/plain_status")
    ):
        return True
    return claim.mentions(term.word) >= _LEAST_MENTIONS and (
        not is_factual or (claim.is_main and _is_loose(case, term))
    )


def _is_loose(case: Case, term: Term) -> bool:
    return case.request.plan.subject[term.phrase].link != "" or families_of([term.word]) != set()


def _is_denied(case: Case, word: Word) -> bool:
    denied = (value for own in case.claim.limits if isinstance(own, Category) for value in own.values)
    excluded = any(isinstance(each, Category) and each.negated for each in case.request.plan.conditions)
    return (
        not excluded
        and bool(case.request.wording(*denied).says(word))
        and not case.request.plan.text.count("n't")
        and "wont" not in case.request.plan.text
    )


@cache
def _families() -> dict[str, tuple[bool, frozenset[str]]]:
    return {row["family"]: (bool(row["about"]), frozenset(row["nouns"].split("|"))) for row in table("judging/kinds")}


def families_of(words: list[Word]) -> set[str]:
    return {name for name, (_, nouns) in _families().items() if any(word.lemma in nouns for word in words)}


def kinds_listed(case: Case) -> list[Word]:
    """The nouns by which the titles and the name column say what the rows are."""
    claim, wording = case.claim, case.request.wording
    own = claim.own_parse
    kinds = []
    for concept in filter(
        None, (claim.page.parse.concept, own.concept if own.k or own.criterion or not claim.is_main else None)
    ):
        heads = {head_noun(part) for part in _CONJUNCTION.split(concept)}
        plurals = {singular(word) for word in split_words(concept) if is_plural(word) or word in MASS_NOUNS}
        kinds += [word for word in wording(concept).words if word.lemma in heads & plurals]
    kinds += wording(claim.ranked.name_column).content[-1:]
    if _ADVISES.match(claim.page.title):
        kinds += wording("way").words
    return [word for word in kinds if word.lemma not in word_file("judging/vague_nouns")]


def head_asked(case: Case) -> Term | None:
    heads = (term for term in case.core if term.role is Role.HEAD)
    return next((term for term in heads if term.word.lemma not in word_file("judging/vague_nouns")), None)


def families_asked(case: Case) -> set[str]:
    heads = [term.word for term in case.request.terms if term.role is not Role.MODIFIER]
    return families_of(heads) | ({"advice", "reason"} if case.request.plan.wants_advice else set())


def is_kind_asked(case: Case) -> bool:
    listed = kinds_listed(case)
    nouns = Wording(term.word for term in case.request.terms)
    return any(map(nouns.says, listed)) or bool(families_of(listed) & families_asked(case))


def _check_kind(case: Case, is_factual: bool) -> None:
    listed, head = kinds_listed(case), head_asked(case)
    if not listed or not head or head in case.settled:
        return
    offered, wanted = families_of(listed), families_of([head.word])
    is_listed = bool(Wording(listed).says(head.word))
    if is_listed or offered & families_asked(case):
        return
    is_about = {name for name, (about, _) in _families().items() if about}
    names_only = (offered and offered <= is_about - {"maker"}) or (
        wanted and wanted <= is_about and not is_kind_asked(case)
    )
    is_plain_plural = is_plural(head.typed) and not wanted and not offered and not is_kind_asked(case)
    if (names_only and not is_kind_asked(case) and is_plural(head.typed)) or (
        is_plain_plural
        and (is_factual or len(case.request.plan.subject) == 1)
        and not _titles_say_otherwise(case, head)
    ):
        raise RefusedError(
            RefusalCode.OTHER_KIND, offered=case.claim.parse.concept or listed[0].lemma, asked=subject_of(case)
        )


def _titles_say_otherwise(case: Case, head: Term) -> bool:
    """Another of its titles may have the noun: "Best podcasts: the top shows"."""
    concept = case.claim.page.parse.concept or ""
    rest = [title.replace(concept, "") for title in case.claim.title_texts]
    return bool(case.request.wording(*rest, *case.claim.columns).says(head.word))


def _narrowing_conditions(case: Case, is_factual: bool) -> str:
    """A condition of the list that the plan does not set."""
    request, claim = case.request, case.claim
    conditions = request.plan.conditions
    if claim.place and not any(isinstance(each, Place) and not each.negated for each in conditions):
        is_said = request.whole.says_all(request.wording(claim.parse.location).content)
        is_local = is_factual or request.plan.worldwide or place_kind(claim.place) in ("town", "division")
        if is_local and not is_said and place_kind(claim.place):
            return claim.parse.location or ""
    if claim.years and not any(isinstance(each, Period) for each in conditions):
        first, last = claim.years
        if last - first > 1 and last < request.today.year - RECENT_YEARS:
            return claim.parse.time or ""
    asked = [each for each in conditions if isinstance(each, Threshold)]
    for own in claim.limits:
        if isinstance(own, Threshold) and own.high and own.high.dimension.isupper():
            wants_cheap = request.whole.says(request.wording("cheap").words[0])
            is_tighter = any(each.high and each.high.value <= own.high.value and not each.negated for each in asked)
            if not (is_tighter or any(is_same_limit(each, own) for each in asked) or (wants_cheap and not asked)):
                return own.text
    return ""


def unasked_modifiers(case: Case) -> list[Word]:
    """The words of the list's concept that narrow it and that the question does not say."""
    request, claim = case.request, case.claim
    concept = claim.page.parse.concept or ""
    words = request.wording(concept).content
    head = head_noun(concept)
    before = words[: next((place for place, word in enumerate(words) if word.lemma == head), 0)]
    if _CONJUNCTION.search(concept) and any(map(request.whole.says, before)):
        return []
    return [word for word in before if not request.whole.says(word) and not _is_plain(word)]


def _is_plain(word: Word) -> bool:
    lists = word_file("judging/plain_status") | word_file("questions/light") | word_file("questions/chatter")
    return (
        word.lemma in lists
        or word.lemma[0].isdigit()
        or is_demonym(word.lemma)
        or any(sense < 0 for sense in word.senses)
    )


def _narrowing_words(case: Case, ordering: Ordering, is_factual: bool) -> str:
    request, claim = case.request, case.claim
    headings = " ".join(claim.own_titles).casefold()
    statuses = [
        status
        for status in word_file("judging/other_status")
        if re.search(rf"\b{status}\b", f"{claim.page.title.casefold()} {headings}")
    ]
    if is_factual and statuses and not any(status in request.plan.text.casefold() for status in statuses):
        return min(statuses)
    unasked = unasked_modifiers(case)
    concept = request.wording(claim.page.parse.concept).content
    spare = [term for term in case.open_terms if not term.is_light and not claim.titles.says(term.word)]
    leads = bool(unasked) and not any(map(request.whole.says, concept[: concept.index(unasked[0])]))
    if unasked and (is_factual or leads) and not spare:
        return " ".join(word.lemma for word in unasked)
    if is_factual and not claim.is_main and claim.own_titles:
        header = header_of(ordering.column.header if ordering.column else "", request.vocabulary)
        page = request.wording(claim.page.title)
        own = [
            word
            for word in request.wording(claim.own_titles[-1]).content
            if not page.says(word) and not _is_plain(word)
        ]
        if own and not any(request.whole.says(word) or header.names(word) for word in own):
            return claim.own_titles[-1]
    return ""
