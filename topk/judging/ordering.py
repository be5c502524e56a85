"""The orders that a list can give, and the evidence that a plan asks for each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from extraction.language import table
from extraction.language import words as word_file
from extraction.records import Order
from extraction.titles.places import places_in
from extraction.titles.words import is_plural, lemmas, phrase_key, split_words
from extraction.values import Kind
from topk.judging.case import Case
from topk.judging.computing import computed_columns
from topk.judging.figures import Direction, Figures, opposite
from topk.judging.headers import dimensions, header_of, holds, needed_words
from topk.judging.request import Role, Term
from topk.judging.wording import RELATED, stem
from topk.questions import Period, Shape, Threshold

_COUNTS = re.compile(r"(?:no\.?|number|#) of ", re.IGNORECASE)
_SIZES = ("largest", "smallest")
_SPEEDS = ("fastest", "slowest")
_HEIGHTS = ("tallest", "lowest")
_DURATION = 0.3  # the evidence for a computed one, so that a column of the page comes first
_RATIO = 2.0  # and for a ratio, so that it comes before its own numerator
_LIMITED = 0.2
_BEGINNING = 0.4  # the fit of "Took office" for "most recent"
_HINTED = 0.7
_LATER_MEASURE = 0.02  # each measure of a criterion is this much less likely than the one before it


@dataclass(frozen=True, slots=True)
class Ordering:
    column: Figures | None = None  # None for the page's own order
    direction: Direction = "desc"  # of the column's figures; "asc" reads the page's own order from its end
    evidence: float = 0.0  # that the question's words name the column, by the rules
    named_by: tuple[Term, ...] = ()


def orderings(case: Case) -> Iterator[Ordering]:
    """Every column in the direction that the criterion gives it."""
    for column in (
        *case.claim.figures,
        *computed_columns(case, criterions_measures(case, case.request.plan.order.criterion)),
    ):
        terms = _terms_naming(case, column)
        direction = direction_for(case, column, case.request.plan.order.criterion)
        turned = {stem(word) for row in table("judging/everyday") if row["turned"] for word in row["words"].split("|")}
        if any(term.word.stem in turned for term in terms) and phrase_key(case.request.plan.order.criterion) != "worst":
            direction = opposite(direction)
        yield Ordering(column, case.request.plan.order.direction or direction, _evidence(case, column, terms), terms)


def criterions_measures(case: Case, criterion: str) -> tuple[str, ...]:
    """What a criterion ranks these things by, likeliest first. A city is large by its population, never its output."""
    meaning = case.request.meaning_of(criterion)
    if meaning and meaning.key in _SIZES:
        things = [term.word.lemma for term in sorted(case.request.terms, key=lambda term: term.role is not Role.HEAD)]
        sizes = {thing: row["measures"] for row in table("judging/usual_sizes") for thing in row["things"].split("|")}
        if usual := next((sizes[thing] for thing in things if thing in sizes), None):
            return tuple(usual.split("|"))
    if meaning and meaning.key in _SPEEDS:
        return (*meaning.measures, "time")
    if meaning and _goes_by_date(meaning.measures):
        if phrase_key(criterion) not in word_file("judging/ages"):
            return tuple(measure for measure in meaning.measures if measure not in ("age", "birth", "born"))
        return ("age", *meaning.measures)  # an age says "oldest" more surely than any date
    return meaning.measures if meaning else ()


def criterion_fit(case: Case, column: Figures, criterion: str) -> float:
    """How surely a column holds what a criterion ranks by: "Depth (m)" for "deepest"."""
    measures = criterions_measures(case, criterion)
    header = header_of(column.header, case.request.vocabulary)
    expected = case.request.wording(*measures, case.request.plan.text, *case.claim.title_texts)
    is_vague = " of " in column.header or ("speed" in measures and column.dimension == "time")
    is_of_something_else = is_vague and not expected.says_all(needed_words(header.words))  # "Length of retirement"
    for place, measure in enumerate(measures):
        wants_date = _goes_by_date(measures) and measure != "age"
        if _COUNTS.match(column.header) and dimensions().get(measure) == "time":
            continue  # "No. of reigns" is no length of reign
        if (column.dimension == "date") == wants_date and holds(case, column, measure) >= RELATED:
            return 0.0 if is_of_something_else and not _goes_by_date(measures) else 1 - _LATER_MEASURE * place
    begins = column.dimension == "date" and not word_file("judging/starts").isdisjoint(split_words(column.header))
    return _BEGINNING if begins and _goes_by_date(measures) else 0.0


def has_criterions_dimension(case: Case, column: Figures, criterion: str) -> bool:
    return column.kind in {dimensions().get(measure) for measure in criterions_measures(case, criterion)}


def direction_for(case: Case, column: Figures, criterion: str) -> Direction:
    """The fastest has the highest speed but the least time; the oldest has the earliest date but the greatest age."""
    key, meaning = phrase_key(criterion), case.request.meaning_of(criterion)
    if not criterion:
        is_low_first = is_placing(case, column) or (column.order == "asc" and column.dimension in ("time", "date"))
        return "asc" if is_low_first else "desc"
    is_lesser = key.split()[0] in word_file("questions/lesser")
    direction: Direction = meaning.direction if meaning else "asc" if is_lesser else "desc"
    grades = case.request.is_praise(meaning) or key == "worst"
    is_time = column.dimension == "time" or "time" in phrase_key(column.header).split()
    if meaning and _goes_by_date(meaning.measures):
        is_turned = column.dimension not in ("date", "day", "time of day") and (
            is_time or "age" in phrase_key(column.header)
        )
    elif is_placing(case, column):
        is_turned = grades or bool(meaning and meaning.key in (*_HEIGHTS, *_SPEEDS))
    else:
        # The best time is the least, but the top films by running time are the longest.
        is_race = (
            (grades and key != "top") or (grades and column.order == "asc") or bool(meaning and meaning.key in _SPEEDS)
        )
        is_turned = is_time and is_race
    return opposite(direction) if is_turned else direction


def is_placing(case: Case, column: Figures) -> bool:
    """A column in which 1 is the highest: "Pos.", or "UK" when the question speaks of a chart."""
    placings = word_file("judging/placings")
    if any(value and value.kind is Kind.ORDINAL for value in column.values[:3]):
        return True
    if column.dimension or column.computed:
        return False
    is_named = not placings.isdisjoint(lemmas(column.header))
    speaks_of_one = not placings.isdisjoint(lemmas(" ".join([case.request.plan.text, *case.claim.own_titles])))
    return is_named or (speaks_of_one and bool(places_in(column.header)))


def _goes_by_date(measures: tuple[str, ...]) -> bool:
    return "date" in measures


def _evidence(case: Case, column: Figures, terms: tuple[Term, ...]) -> float:
    request, order = case.request, case.request.plan.order
    measures = request.meaning.measures if request.meaning else ()
    if order.column:
        return float(column.header == order.column)
    if column.computed and phrase_key(case.claim.parse.criterion or "").startswith(f"{phrase_key(order.criterion)} "):
        return 0.0  # the longest-running are ranked by their page's own measure
    if column.computed:
        return (
            _RATIO
            if column.header.casefold().startswith(f"{order.measure} (".casefold())
            else _DURATION * (column.dimension == "time")
        )
    # The fastest growing by population are ranked by the growth, not by the population.
    if order.measure and not (measures and word_file("judging/derivatives").issuperset(measures)):
        return holds(case, column, order.measure)
    if order.verb and (named := holds(case, column, order.verb)):
        return named
    takes_any_measure = not order.criterion or phrase_key(order.criterion) in word_file("questions/amounts")
    if terms and takes_any_measure:
        return 1 + header_of(column.header, request.vocabulary).share_named([term.word for term in terms])
    if request.only_praises and _is_the_placing(case, column):
        return 1.0
    if request.only_praises and not (measures and case.claim.is_by_figures):
        return 0.0
    if fit := criterion_fit(case, column, order.criterion):
        return fit + _HINTED * _is_hinted(case, column)
    limited = (limit.measure for limit in request.plan.conditions_of(Threshold) if limit.measure)
    if takes_any_measure and any(holds(case, column, measure) for measure in limited):
        return _LIMITED  # "with a GDP above $100 billion, largest first"
    graded = order.criterion if request.meaning else re.sub("^(?:most|least) ", "", order.criterion.lower())
    return holds(case, column, graded) * RELATED  # "most reviewed" by Reviews


def _is_the_placing(case: Case, column: Figures) -> bool:
    """A table of results may be in the order of the draw, with each row's place in a column."""
    plan, known = case.request.plan, [value for value in column.magnitudes if value is not None]
    needs_a_ranking = (
        plan.order.criterion or plan.window.may_name_rows or plan.window.shape not in (Shape.FIRST, Shape.COUNT)
    )
    is_named = phrase_key(column.header).removeprefix("final ") in word_file("judging/results_placings")
    return (
        bool(needs_a_ranking) and is_named and not column.order and min(known) == 1 and 2 * len(set(known)) > len(known)
    )


def _is_hinted(case: Case, column: Figures) -> bool:
    """Another word of the question is in the header: "oldest at inauguration", "newest built after 1990"."""
    request = case.request
    events = request.wording(*(period.event for period in request.plan.conditions_of(Period))).words
    words = [*events, *(term.word for term in case.open_terms if not case.claim.titles.says(term.word))]
    hints = request.wording(*(limit.hint for limit in request.plan.conditions_of(Threshold)))
    return any(
        header_of(column.header, request.vocabulary).wording.says(word) for word in words if not hints.says(word)
    )


def _terms_naming(case: Case, column: Figures) -> tuple[Term, ...]:
    """The subject's words that are the column's name: "scorers" for Goals, "assist leaders" for Assists."""
    request, claim = case.request, case.claim
    header = header_of(column.header, request.vocabulary)
    if column.dimension == "date" or not claim.is_table:
        return ()
    rows = request.wording(claim.ranked.name_column, None if claim.ranked_by else claim.parse.concept)
    hints = request.wording(*(each.hint for each in request.plan.conditions if isinstance(each, Threshold)))
    # "Medal table" and "best towns to live in" only brush a measure: a loose word must be what the things are called.
    keeps_its_order = claim.ranked.order is Order.STATED and not request.about_one_page

    def names_it(term: Term) -> bool:
        is_loose = request.only_praises or compares_places(case)
        is_the_things = term in case.core and (not keeps_its_order or is_plural(term.typed) or _is_doer(term))
        least = RELATED if is_loose and not is_the_things and request.plan.window.shape is not Shape.COUNT else 0
        return (named := header.names(term.word)) > 0 and named >= least

    terms = tuple(
        term
        for term in case.open_terms
        if not (term.is_light or rows.says(term.word) or hints.says(term.word)) and names_it(term)
    )
    unasked = [
        word for word in needed_words(header.words) if not request.whole.says(word) and not claim.titles.says(word)
    ]
    return terms if len(unasked) <= sum(not header.wording.says(term.word) for term in terms) else ()


def _is_doer(term: Term) -> bool:
    return term.word.lemma.endswith("er")


def compares_places(case: Case) -> bool:
    """“Which is higher on the list” asks for the page's own order."""
    plan = case.request.plan
    names_rows = plan.window.may_name_rows or plan.window.shape is Shape.VERSUS
    return names_rows and phrase_key(plan.order.criterion) == "highest" and not plan.order.measure
