"""What the two models look at: how well a list matches a plan, and how well an order does."""

import math
import re
from collections.abc import Callable, Sequence

from extraction.language import words as word_file
from extraction.records import Order
from extraction.titles.words import can_be, phrase_key, readings
from topk.judging.breadth import is_plain, unasked_modifiers
from topk.judging.case import Case, Filter
from topk.judging.headers import header_of
from topk.judging.kinds import families_asked, families_of, head_asked, kinds_listed
from topk.judging.ordering import Ordering, criterion_fit, has_criterions_dimension, is_placing
from topk.judging.request import Role
from topk.judging.subject import has_a_rival_in_the_title, required_terms
from topk.judging.wording import Word, Wording
from topk.questions import Period, Place

Features = dict[str, float]
Rarity = Callable[[Word], float]

_LIGHT_WEIGHT = 0.3  # of a word such as "buy", against its rarity
_OFTEN = 5  # mentions


def match_features(case: Case, ordering: Ordering, filters: Sequence[Filter], rarity: Rarity) -> Features:
    request, claim, plan = case.request, case.claim, case.request.plan
    terms = case.open_terms
    weights = {term: rarity(term.word) * (_LIGHT_WEIGHT if term.is_light else 1) for term in request.terms}
    titled = {term: claim.titles.paraphrases(term.word) if term in terms else 1.0 for term in request.terms}
    summed_up = {
        term: said or claim.summary.paraphrases(term.word) or claim.headers.says(term.word)
        for term, said in titled.items()
    }
    written = {term: said or min(1.0, claim.mentions(term.word) / _OFTEN) for term, said in summed_up.items()}
    required, head = required_terms(case), head_asked(case)
    doubtful = [term for term in required if not summed_up[term]]
    nouns = [
        term
        for term in terms
        if term.role is not Role.TAIL and (not readings(term.word.lemma) or "NOUN" in readings(term.word.lemma))
    ]

    def share(said: dict) -> float:
        return sum(weights[term] * said[term] for term in said) / sum(weights.values()) if said else 1.0

    def rarest_missing(said: dict, among: Sequence) -> float:
        return max((weights[term] * (1 - said[term]) for term in among), default=0.0)

    concept = request.wording(claim.parse.concept).content
    qualifiers = request.wording(*claim.parse.qualifiers).content
    listed, asked_families = kinds_listed(case), families_asked(case)
    own = request.wording(*claim.own_titles[-1:]).content
    periods = [each for each in plan.conditions if isinstance(each, Period)]
    meaning, offered = request.meaning, claim.meaning
    unasked = _rarest_title_word_not_asked(case, rarity)
    return {
        "subject in titles": share(titled),
        "subject in summary": share(summed_up),
        "subject in text": share(written),
        "weight of subject in titles": sum(weights[term] * said for term, said in titled.items()),
        "rarest word not in titles": rarest_missing(titled, terms),
        "rarest noun not in summary": rarest_missing(summed_up, nouns),
        "rarest noun not in text": rarest_missing(written, nouns),
        "rarest required word not in titles": rarest_missing(titled, required),
        "rarest required word not in summary": rarest_missing(summed_up, required),
        "required word seldom used": max(
            (weights[term] * (not claim.uses_often(term.word)) for term in doubtful), default=0
        ),
        "required word has a rival": any(has_a_rival_in_the_title(case, term) for term in doubtful),
        "name not in text": any(not readings(term.word.lemma) and not written[term] for term in terms),
        "head not in titles": 1 - titled[head] if head else 0.0,
        "head not in text": 1 - written[head] if head else 0.0,
        "phrases": len(plan.subject),
        "kind asked": any(map(request.whole.says, listed)),
        "family asked": bool(families_of(listed) & asked_families),
        "kind not asked": bool(listed)
        and not any(map(request.whole.says, listed))
        and not families_of(listed) & asked_families,
        "family not listed": bool(asked_families)
        and not families_of(listed) & asked_families
        and bool(head and not titled[head]),
        "concept asked": _share_said(concept, request.whole, rarity),
        "rarest concept word not asked": max(
            (rarity(word) for word in concept if not request.whole.paraphrases(word)), default=0
        ),
        "rarest title word not asked": unasked,
        "a word in another's place": min(unasked, rarest_missing(summed_up, nouns)),
        "a word in another's place, seldom used": min(
            unasked, rarest_missing(summed_up, [term for term in nouns if not claim.uses_often(term.word)])
        ),
        "modifiers not asked": len(unasked_modifiers(case)),
        "qualifier words not asked": sum(rarity(word) for word in qualifiers if not request.whole.says(word)),
        "place not asked": bool(claim.place) and not any(isinstance(each, Place) for each in plan.conditions),
        "years not asked": max(0, request.today.year - claim.years[1]) if claim.years and not periods else 0,
        "year not stated": bool(periods) and not claim.years and not filters,
        "conditions implied": case.implied,
        "same criterion": bool(meaning and offered and meaning.weight == offered.weight),
        "same measurable criterion": bool(meaning and meaning == offered and meaning.measures),
        "other criterion": bool(offered and meaning and meaning.weight != offered.weight and not ordering.column),
        "no criterion": not claim.parse.criterion,
        "same count": bool(plan.window.k) and plan.window.k == claim.parse.k,
        "ranked by a column": ordering.column is not None,
        "page's own measure": ordering.column is not None and ordering.column.order == ordering.direction,
        "filtered": bool(filters),
        "main list": claim.is_main,
        "other list's heading asked": 0.0 if claim.is_main else _share_said(own, request.whole, rarity),
        "table": claim.is_table,
        "confidence": claim.ranked.confidence,
        "rows": math.log(len(claim.items)),
    }


def _rarest_title_word_not_asked(case: Case, rarity: Rarity) -> float:
    """“Meditation”, when "ways yoga improves health" meets "Ways meditation improves health"."""
    request = case.request
    words = request.wording(min(filter(None, case.claim.title_texts[:2]), key=len, default="")).content
    nouns = (word for word in words if not is_plain(word) and (not readings(word.lemma) or can_be(word.lemma, "NOUN")))
    return max((rarity(word) for word in nouns if not request.whole.paraphrases(word)), default=0.0)


def _share_said(words: Sequence[Word], wording: Wording, rarity: Rarity) -> float:
    return sum(rarity(word) * wording.paraphrases(word) for word in words) / (sum(map(rarity, words)) or 1)


def order_features(case: Case, candidates: Sequence[Ordering]) -> list[Features]:
    """One row for each of a list's orderings. Some features compare an ordering with the others."""
    request, claim, order = case.request, case.claim, case.request.plan.order
    measure = request.wording(order.measure).content
    others = [
        *request.wording(order.verb).content,
        *(term.word for term in request.terms if term.role is not Role.HEAD or term.phrase),
    ]
    others += request.other_words[len(request.terms) :]
    head = next((term.word for term in request.terms if term.role is Role.HEAD), None)
    solid = [term.word for term in request.terms if not term.is_light]
    cells = request.wording(
        *{
            text
            for item in claim.items[:60]
            for text in (item.name, *item.attributes.values())
            if len(text) < 40 and not text[:1].isdigit()
        }
    )
    is_vague = not measure and not order.verb and (not request.meaning or not request.meaning.measures)
    shared = {
        "list: main": claim.is_main,
        "list: table": claim.is_table,
        "list: confidence": claim.ranked.confidence,
        "list: rows": math.log(len(claim.items)),
        "list: rivals": len(claim.page.lists),
        "list: head in headers": bool(head and claim.headers.says(head)),
        "list: head is name column": bool(head and request.wording(claim.ranked.name_column).says(head)),
        "list: words in own titles": sum(
            request.wording(*claim.own_titles).says(word) > 0 for word in [*solid, *measure]
        ),
        "list: words unmet": sum(not (claim.titles.says(w) or claim.headers.says(w) or cells.says(w)) for w in solid),
    }
    rows = [shared | _column_features(case, each, measure, others, head, is_vague) for each in candidates]
    for name in ("measure in header", "header asked", "evidence", "words in header"):
        best = max(row[name] for row in rows)
        for row in rows:
            row[f"{name}: behind the best"] = best - row[name]
    for row in rows:
        row["equals"] = sum(
            all(other[name] == row[name] for name in ("measure in header", "words in header", "evidence", "own order"))
            for other in rows
        )
    return rows


def _column_features(
    case: Case, ordering: Ordering, measure: list[Word], others: list[Word], head: Word | None, is_vague: bool
) -> Features:
    request, column, criterion = case.request, ordering.column, case.request.plan.order.criterion
    header = header_of(column.header if column else "", request.vocabulary)
    asked = [*measure, *others, *request.wording(criterion).content]
    named = [
        word
        for word in header.words
        if any(header_of(word.lemma, request.vocabulary).names(each) for each in asked) or request.whole.says(word)
    ]
    is_total = bool(column) and any(word.lemma in ("total", "overall") for word in header.wording.words)
    numbers = {word.lemma for word in header.wording.words if word.lemma[0].isdigit()}
    asked_numbers = {word.lemma for word in request.whole.words if word.lemma[0].isdigit()}
    is_own = column is None
    fit = criterion_fit(case, column, criterion) if column else 0.0
    return {
        "evidence": ordering.evidence,
        "has evidence": ordering.evidence > 0,
        "measure in header": header.share_named(measure),
        "last measure word in header": header.names(measure[-1], measure) if measure else 0.0,
        "measure in titles, bare header": bool(
            column and measure and not header.words and case.claim.titles.share_of(measure)
        ),
        "measure unmet": sum(
            not header.names(word, measure)
            and not case.claim.titles.says(word)
            and word.lemma not in word_file("judging/fillers")
            for word in measure
        ),
        "words in header": sum(header.names(word) for word in others),
        "head in header": header.names(head) if head and not measure else 0.0,
        "head in header, with measure": header.names(head) if head and measure else 0.0,
        "header asked": len(named) / len(header.words) if header.words else 0.0,
        "header words not asked": len(header.words) - len(named),
        "header's number asked": bool(numbers & asked_numbers),
        "header's number not asked": bool(numbers and asked_numbers and not numbers & asked_numbers),
        "latest year": bool(
            column and column.year and column.year == max(each.year or 0 for each in case.claim.figures)
        ),
        "criterion's measure": fit,
        "criterion's measure, no other named": 0.0 if measure else fit,
        "criterion's dimension": bool(column and has_criterions_dimension(case, column, criterion)),
        "derivative": len(header.derivatives(request.whole)),
        "total": is_total,
        "total asked": is_total and any(word.lemma in ("total", "overall") for word in request.whole.words),
        "date": bool(column and column.dimension == "date" and not fit),
        "placing": bool(column and is_placing(case, column)),
        "runs this way": bool(column and column.order == ordering.direction),
        "runs either way": bool(column and column.order),
        "filled": column.filled if column else 1.0,
        "columns": 0 if is_own else len(case.claim.figures),
        "first column": bool(column and case.claim.figures and column is case.claim.figures[0]),
        "computed": bool(column and column.computed),
        "margin asked": "margin" in header.text.casefold()
        and bool(re.search(r"\bby (?:the )?" + criterion, request.plan.text)),
        "own order": is_own,
        "own order, vague": is_own and is_vague,
        "own order, top": is_own and phrase_key(criterion) == "top",
        "own order, stated": is_own and case.claim.ranked.order in (Order.STATED, Order.SORTED),
        "column, vague": not is_own and is_vague,
    }
