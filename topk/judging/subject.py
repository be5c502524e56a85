"""What is a matter of logic about a list's subject: another kind of thing, a part for the whole, a word unmet."""

import re
from functools import cache

from extraction.language import table
from extraction.language import words as word_file
from extraction.titles.grammar import MASS_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.places import is_demonym, place_kind
from extraction.titles.words import is_plural, readings, singular, split_words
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
_DENIES = re.compile(r"n['’]?t\b|\b(?:no|non|not|without|anti)\b", re.IGNORECASE)
_LEAST_MENTIONS = 3
_MENTIONS_A_ROW = 0.5
_NARROWING_LINKS = ("for", "of", "in", "at", "by", "from")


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
        raise RefusedError(RefusalCode.OTHER_SUBJECT, asked=subject_of(case))


def subject_of(case: Case) -> str:
    return " ".join(term.typed for term in case.core) or case.request.plan.text


def check_subject(case: Case, ordering: Ordering) -> None:
    is_factual = case.claim.is_measured or (ordering.column is not None and case.claim.is_table)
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
    """A page's text may supply a word that its titles lack, if it uses the word of most of its rows."""
    claim, word = case.claim, term.word
    if claim.titles.says(word):
        return not _is_denied(case, word)
    if word.lemma in word_file("judging/properties") | word_file("judging/other_status"):
        return not is_factual and bool(case.request.wording(claim.page.description).says(word))
    if claim.summary.says(word) or claim.headers.says(word) or word.lemma in word_file("judging/plain_status"):
        return True
    if term in case.core:
        return not is_factual and claim.mentions(word) >= _often(case)
    return claim.mentions(word) >= _LEAST_MENTIONS


def _often(case: Case) -> float:
    return max(_LEAST_MENTIONS, _MENTIONS_A_ROW * len(case.claim.items))


def _is_denied(case: Case, word: Word) -> bool:
    """“Slip” is not said by "non-slip", unless the question denies something too."""
    denied = (value for own in case.claim.limits if isinstance(own, Category) for value in own.values)
    return bool(case.request.wording(*denied).says(word)) and not _DENIES.search(case.request.plan.text)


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
    plan = case.request.plan
    families = families_of([term.word for term in case.request.terms if term.role is not Role.MODIFIER])
    excludes = any(isinstance(each, Category) and each.negated for each in plan.conditions)
    return families | ({"advice", "reason"} if plan.wants_advice else set()) | ({"rival"} if excludes else set())


def _check_kind(case: Case, is_factual: bool) -> None:
    request, claim = case.request, case.claim
    listed, head = kinds_listed(case), head_asked(case)
    if not head or head in case.settled:
        return
    if is_factual and not claim.is_main and (named := _name_columns_kind(case)):
        listed = named  # a second table may count the things by country
    offered, wanted = families_of(listed), families_of([head.word])
    if not listed or Wording(listed).says(head.word) or offered & families_asked(case):
        return
    about = {name for name, (is_about, _) in _families().items() if is_about}
    is_said = any(map(Wording(term.word for term in request.terms).says, listed))
    if wanted or offered:
        is_other = (bool(offered) and offered <= about - {"maker"}) or (bool(wanted) and wanted <= about)
        is_other = is_other and not is_said
    else:
        is_other = not is_said and not _is_said_otherwise(case, head, is_factual)
    if is_other and (is_plural(head.typed) or is_factual):
        raise RefusedError(
            RefusalCode.OTHER_KIND,
            offered=claim.parse.concept if claim.is_main else claim.ranked.name_column,
            asked=subject_of(case),
        )


def _name_columns_kind(case: Case) -> list[Word]:
    words = case.request.wording(case.claim.ranked.name_column).content
    return [word for word in words if word.lemma not in word_file("judging/vague_nouns")]


def _is_said_otherwise(case: Case, head: Term, is_factual: bool) -> bool:
    """Another title may have the noun, and the text may call herbs plants. But espresso machines are no beans."""
    request, claim = case.request, case.claim
    concept = claim.page.parse.concept or ""
    rest = [title.replace(concept, "") for title in claim.title_texts]
    if request.wording(*rest).says(head.word) or (is_factual and head.is_light):
        return True
    shares_a_modifier = any(request.wording(concept).says(term.word) for term in case.core)
    return not shares_a_modifier and not is_factual and claim.mentions(head.word) >= _often(case)


def _narrowing_conditions(case: Case, is_factual: bool) -> str:
    """A condition of the list that the plan does not set."""
    request, claim = case.request, case.claim
    conditions = request.plan.conditions
    if claim.place and not any(isinstance(each, Place) and not each.negated for each in conditions):
        is_said = request.whole.says_all(request.wording(claim.place_name).content)
        is_local = is_factual or request.plan.worldwide or place_kind(claim.place) in ("town", "division")
        if is_local and not is_said and place_kind(claim.place):
            return claim.place_name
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


def unasked_modifiers(case: Case, is_factual: bool = False) -> list[Word]:
    """The words of the list's concept that narrow it and that the question does not say."""
    request, claim = case.request, case.claim
    parts = [request.wording(part).content for part in _CONJUNCTION.split(claim.page.parse.concept or "")]
    words = max(parts, key=lambda part: sum(map(request.whole.says, part)))
    nouns = [place for place, word in enumerate(words) if word in kinds_listed(case) or request.whole.says(word)]
    before = words[: nouns[-1]] if nouns else words[:-1] if is_factual else []
    before = [word for word in before if not Wording(_name_columns_kind(case)[-1:]).says(word)]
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
    titles, asked = " ".join(claim.title_texts).casefold(), request.plan.text.casefold()
    statuses = [status for status in word_file("judging/other_status") if re.search(rf"\b{status}\b", titles)]
    if is_factual and statuses and not any(status in asked for status in statuses):
        return min(statuses)
    if unasked := _part_for_the_whole(case, is_factual):
        return " ".join(word.lemma for word in unasked)
    if is_factual and not claim.is_main and claim.own_titles:
        header = header_of(ordering.column.header if ordering.column else "", request.vocabulary)
        page = request.wording(claim.page.title)
        own = [word for word in request.wording(claim.own_titles[-1]).content if not page.says(word)]
        own = [word for word in own if not _is_plain(word)]
        if own and not any(request.whole.says(word) or header.names(word) for word in own):
            return claim.own_titles[-1]
    return ""


def _part_for_the_whole(case: Case, is_factual: bool) -> list[Word]:
    """“Action” when films are asked for. Among picks, a further word of the question may be a paraphrase of it."""
    request, claim, head = case.request, case.claim, head_asked(case)
    unasked = unasked_modifiers(case, is_factual)
    concept = request.wording(claim.page.parse.concept)
    selection = [word for word in concept.words if word.lemma in word_file("judging/selections")]
    if selection:  # the words before "index" or "record" name the list
        unasked = [word for word in unasked if readings(word.lemma) and not request.whole.says_all(selection)]
    if not unasked or (head in case.settled and not claim.titles.says(head.word)):
        return []
    if is_factual:
        return unasked
    leads = (
        not any(map(request.whole.says, concept.words[: concept.words.index(unasked[0])]))
        if unasked[0] in concept.words
        else False
    )
    is_bare = all(term.is_light or concept.says(term.word) for term in case.open_terms)
    excludes = any(isinstance(each, Category) for each in request.plan.conditions)
    return unasked if leads and is_bare and not excludes else []
