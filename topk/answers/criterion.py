"""Whether a list is ranked by what a query asks for, and from the same end."""

import math

from extraction.titles.comparison import compare
from extraction.titles.parse import Parse
from extraction.titles.words import fold
from topk.answers.answer import ScorePart
from topk.answers.deriving import Derivation
from topk.answers.listing import Listing
from topk.answers.measures import title_names_the_measure

# Writers also use these loosely ("biggest trends", "top rated"), so that a page of picks may answer them.
_LOOSE_MEANINGS = ("largest", "best-rated", "newest", "cheapest", "hottest", "strongest", "safest", "hardest")
_OF_MERIT = ("best", "greatest", "finest")


def is_measured(listing: Listing, derivation: Derivation) -> bool:
    """The answer is a matter of figures, not of taste."""
    asked, titled = listing.intent.meaning, listing.meaning
    titled_alike = bool(asked and asked.measures and titled and titled.key == asked.key)
    return derivation.is_asked_measure or bool(listing.intent.ranked_by) or titled_alike or _needs_figures(listing)


def criterion_part(listing: Listing, derivation: Derivation) -> ScorePart:
    intent, offered = listing.intent, listing.offered
    if derivation.refusal:
        return ScorePart("criterion", 0, derivation.refusal)
    if derivation.is_asked_measure and derivation.measure:
        factor = 0.75 if derivation.among else 0.9 if derivation.resorted else 1.0
        return ScorePart("criterion", factor, f"ranked by {derivation.measure.header}")

    asked, titled = intent.meaning, listing.meaning
    if asked and titled and asked.weight == titled.weight:
        return ScorePart("criterion", 1, f"“{offered.criterion}”")
    if _title_vouches_for_the_order(listing):
        return ScorePart("criterion", 0.95, "its title says what it is ranked by")
    verdict = compare(
        Parse(criterion=intent.parse.criterion, qualifiers=intent.parse.qualifiers),
        Parse(criterion=offered.criterion, qualifiers=offered.qualifiers),
        intent.vocabulary,
    ).findings["criterion"]
    if not verdict.factor:
        return ScorePart("criterion", 0, verdict.note)
    if _needs_figures(listing) or (intent.from_the_bottom and not (asked and asked.measures) and verdict.factor < 1):
        return ScorePart("criterion", 0, f"nothing shows that it ranks the {intent.parse.criterion}")
    if _takes_size_for_merit(listing):
        return ScorePart("criterion", 0, verdict.note)
    # The verdict on the title, softened: by now the list itself has been seen.
    return ScorePart("criterion", math.sqrt(verdict.factor), verdict.note)


def _needs_figures(listing: Listing) -> bool:
    asked = listing.intent.meaning
    if not asked or not asked.measures:
        return False
    is_nobodys_pick = listing.is_table and not (listing.meaning and not listing.meaning.measures)
    return asked.key not in _LOOSE_MEANINGS or (is_nobodys_pick and asked.key != "best-rated")


def _takes_size_for_merit(listing: Listing) -> bool:
    """The highest-grossing films may be the "top" films, but they are not the best."""
    asked, titled = listing.intent.meaning, listing.meaning
    asks_for_merit = asked and asked.key == "best" and fold(listing.intent.parse.criterion or "") in _OF_MERIT
    return bool(asks_for_merit and listing.is_table and titled and titled.measures and titled.key != "best-rated")


def _title_vouches_for_the_order(listing: Listing) -> bool:
    if listing.intent.from_the_bottom or (listing.meaning and listing.meaning.direction == "asc"):
        return False
    if listing.is_table and not listing.ranked.numbered:
        return False  # with no ranks and no column to check, the rows may be in any order
    return title_names_the_measure(listing)
