"""Which column a query ranks by: the one that "by X" names, that the things are named after, or of the criterion."""

from collections.abc import Iterable

from extraction.titles.criteria import meaning_of
from extraction.titles.vocabulary import Meaning
from extraction.titles.words import word_set
from topk.answers.columns import Column, Direction, ordering_column
from topk.answers.headers import DERIVATIVES, Header, best_column
from topk.answers.intent import Intent
from topk.answers.listing import Listing
from topk.answers.wording import RELATED, Word

_SIZES = ("largest", "smallest")
_ANY_MEASURE = (*_SIZES, "tallest", "lowest", "longest", "shortest")  # "largest by X" is ranked by X, whatever it is
_ANY_AMOUNT = (*_SIZES, "tallest", "lowest", "best", "most", "fewest", "highest-scoring")
# What "largest" means for things that have several sizes. For anything else the vocabulary's order of measures holds.
_SETTLEMENTS = word_set("city town village municipality agglomeration metropolis urban metropolitan settlement")
_USUAL_SIZE = dict.fromkeys(_SETTLEMENTS, "population") | {
    "company": "revenue",
    "bank": "assets",
    "economy": "gdp",
    "employer": "employees",
    "stadium": "capacity",
    "earthquake": "magnitude",
}
_TERRITORIES = _SETTLEMENTS | word_set("country nation state province county region district island")
_LEADERS = word_set("leader scorer taker getter hitter winner maker holder")


def asked_column(listing: Listing) -> Column | None:
    intent, meaning = listing.intent, listing.intent.meaning
    if (words := intent.words("measure")) and not ranks_by_a_change(meaning):
        people = intent.wording("population").words if words[-1].lemma == "person" else []
        named = best_column(listing, words) or best_column(listing, people) or _own_if_titled(listing)
        # After a criterion that says its own measure, "by" may mean who did it: "most expensive signings by Ajax".
        if named or not meaning or not meaning.measures or meaning.key in _ANY_MEASURE:
            return named
    if column := named_by_concept(listing):
        return column
    criterion = intent.wording(intent.parse.criterion).content
    if not meaning:
        return best_column(listing, criterion[-1:]) or _own_in_asked_year(listing)
    if not meaning.measures:
        return _own_in_asked_year(listing)
    return (
        _of_meaning(listing, meaning)
        or _own_if_titled(listing)
        or best_column(listing, criterion)  # "Highest point"
        or _of_any_size(listing, meaning)
    )


def title_names_the_measure(listing: Listing) -> bool:
    """As "Monarchs by length of reign" does for "longest reigning", and "Best sellers" for "best selling"."""
    intent, asked, titled = listing.intent, listing.intent.meaning, listing.meaning
    if intent.ranked_by and not ranks_by_a_change(asked):
        return listing.title_wording.share_of(intent.words("measure")) >= RELATED
    if not asked or not asked.measures:
        return False
    measures = _measures_of(asked, intent)
    if listing.ranked_by:
        by = intent.wording(listing.ranked_by)
        return any(by.share_of(intent.wording(measure).content) >= RELATED for measure in measures)
    if titled and titled.measures:
        return titled.measures[0] in measures and "date" not in measures
    return listing.title_wording.share_of(intent.wording(intent.parse.criterion).content) >= RELATED


def named_by_concept(listing: Listing) -> Column | None:
    """Goals for "top scorers", Assists for "assist leaders" or "most assists", Production for "wine producers"."""
    intent = listing.intent
    if not listing.is_table or _usual_size(intent) or (intent.meaning and intent.meaning.key not in _ANY_AMOUNT):
        return None
    head, modifiers = intent.words("head"), intent.words("modifier")
    counted = modifiers if any(word.lemma in _LEADERS for word in head) else modifiers + head
    for words in (counted[-2:], counted[-1:]):
        column = best_column(listing, words)
        if column and column.dimension != "date" and Header(column, listing).is_just(words):
            return column
    return next(filter(None, (_of_meaning(listing, deed) for deed in _deeds(head + modifiers, intent))), None)


def is_titled_measure(listing: Listing, column: Column) -> bool:
    """The column holds what the list's title ranks by."""
    if listing.ranked_by:
        return _holds(listing, column, [listing.ranked_by])
    return _holds(listing, column, listing.meaning.measures if listing.meaning else ())


def is_criterions_measure(listing: Listing, column: Column) -> bool:
    """The "highest-grossing films by year" were picked for their gross, whatever they are listed by."""
    meaning = listing.meaning
    return bool(meaning and meaning.key not in _ANY_MEASURE and _holds(listing, column, meaning.measures))


def ranks_by_a_change(meaning: Meaning | None) -> bool:
    """The fastest growing by population are ranked by the growth, not by the population."""
    return meaning is not None and bool(meaning.measures) and DERIVATIVES.issuperset(meaning.measures)


def direction_for(column: Column, intent: Intent) -> Direction:
    meaning = intent.meaning
    if meaning is None:
        return "asc" if intent.from_the_bottom else "desc"
    # The oldest has the earliest date but the greatest age.
    if "age" in meaning.measures and "date" in meaning.measures and column.dimension != "date":
        return "desc" if meaning.direction == "asc" else "asc"
    return meaning.direction


def _holds(listing: Listing, column: Column, measures: Iterable[str]) -> bool:
    header = Header(column, listing)
    return any(header.fit(listing.intent.subject_words(measure)) for measure in measures)


def _deeds(words: list[Word], intent: Intent) -> Iterable[Meaning]:
    """Scorers, and scoring players, are ranked as the vocabulary ranks the "top scoring"."""
    doings = (word.lemma[:-2] + "ing" if word.lemma.endswith("er") else word.lemma for word in words)
    meanings = (meaning_of(f"top {doing}", intent.vocabulary) for doing in doings if doing.endswith("ing"))
    return filter(None, meanings)


def _measures_of(meaning: Meaning, intent: Intent) -> tuple[str, ...]:
    """A country is not large by its output."""
    is_territory = any(word.lemma in _TERRITORIES for word in intent.words("head"))
    return ("area", "population", "size") if is_territory and meaning.key in _SIZES else meaning.measures


def _of_meaning(listing: Listing, meaning: Meaning) -> Column | None:
    intent = listing.intent
    measures = _measures_of(meaning, intent)
    by_date = "date" in measures
    # An age says "oldest" more surely than any date.
    first = "age" if by_date else _usual_size(intent) if meaning.key in _SIZES else None
    amounts = [column for column in listing.columns if column.dimension != "date"]
    if first and (column := best_column(listing, intent.wording(first).content, amounts)):
        return column
    suitable = [column for column in listing.columns if column.dimension == "date"] if by_date else amounts
    found = filter(None, (best_column(listing, intent.wording(name).content, suitable) for name in measures))

    def preference(column: Column) -> tuple[float, bool, bool]:
        """What the query's other words hint at, then the page's own ranking, then "Elevation" before "Col height"."""
        header = Header(column, listing)
        return header.hinted, column.order == "desc" and not by_date, len(header.words) <= 1

    return max(found, key=preference, default=None)


def _usual_size(intent: Intent) -> str | None:
    things = intent.words("head") + [word for word in intent.words("modifier") if word.lemma in _SETTLEMENTS]
    return next(filter(None, (_USUAL_SIZE.get(word.lemma) for word in things)), None)


def _own_if_titled(listing: Listing) -> Column | None:
    """Under "Waterfalls by height", the falling column is the height, whatever it is headed."""
    own = ordering_column(listing.columns)
    if not own or not title_names_the_measure(listing) or (listing.meaning and listing.meaning.direction == "asc"):
        return None
    words = listing.intent.words("measure")
    return None if Header(own, listing).is_derivative(words) else own


def _own_in_asked_year(listing: Listing) -> Column | None:
    """A ranking of one year often has other years' figures beside it."""
    own, asked = ordering_column(listing.columns), listing.intent.years
    if not own or not own.year or not asked:
        return None
    header = own.header.replace(str(own.year), str(asked[0]))
    return next((column for column in listing.columns if column.header == header and column != own), None)


def _of_any_size(listing: Listing, meaning: Meaning) -> Column | None:
    """“Biggest” transfers are big in whatever their one ranking goes by."""
    own = ordering_column(listing.columns)
    if not own or meaning.key != "largest" or not listing.is_table or listing.offered.criterion or listing.ranked_by:
        return None
    return own if listing.ranked.numbered or Header(own, listing).is_bare else None
