"""Whether a list is narrower than the query. The tallest wooden buildings are not the tallest buildings."""

import re
from itertools import takewhile

from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import word_set
from topk.answers.answer import ScorePart
from topk.answers.deriving import Derivation
from topk.answers.headers import FILLERS
from topk.answers.listing import Listing
from topk.answers.measures import is_titled_measure
from topk.answers.wording import Word

# A ranking of these holds other things than the plain ranking does, wherever its headings say so.
_OTHER_STATUS = word_set("""
    proposed planned future upcoming unbuilt cancelled canceled demolished destroyed former defunct extinct fictional
    timeline
""")
# These narrow a ranking only to what the plain one means anyway.
_PLAIN_STATUS = word_set("""
    major public sovereign independent natural known completed active member world global association professional
    incorporated official commercial recorded named confirmed notable principal operating existing present career
    forbes fortune bloomberg
""")
_MOST_WORDS_COUNTED = 3


def breadth_part(listing: Listing, derivation: Derivation, measured: bool) -> ScorePart:
    """Among picks a narrower list is a lesser answer; in a ranking by figures it is a wrong one."""
    intent = listing.intent
    concept = intent.subject_words(listing.page.parse.concept)
    heading = intent.subject_words(*([] if listing.is_main else listing.own_titles[-1:]))
    extra = _unasked(listing, concept + heading)
    of_all_time = intent.parse.time and not intent.years
    if (measured or of_all_time) and (narrowing := _narrowing(listing, derivation, concept)):
        return ScorePart("breadth", 0, f"narrower than the query: {', '.join(narrowing)}")
    factor = (0.85 if measured else 0.92) ** min(len(extra), _MOST_WORDS_COUNTED)
    return ScorePart("breadth", factor, f"narrower than the query: {', '.join(extra)}" if extra else "")


def _narrowing(listing: Listing, derivation: Derivation, concept: list[Word]) -> list[str]:
    intent = listing.intent
    if status := _other_status(listing, concept):
        return status
    if of_a_part := _narrower_measure(listing, derivation):
        return of_a_part
    if derivation.filtered_by("kind") or not (listing.offered.criterion or derivation.resorted):
        return []
    head = head_noun((listing.page.parse.concept or "").partition(" and ")[0])  # "and dependencies" only widens
    if any(word.lemma == head and intent.whole.says(word) for word in concept):
        # A query that has one of the title's own words is after this ranking, and only names it more briefly.
        modifiers = list(takewhile(lambda word: word.lemma != head, concept))
        return [] if intent.whole.share_of(modifiers) else _unasked(listing, modifiers)
    # A side column of a table on another subject, such as the population beside each country's car sales.
    on_subject = intent.whole.share_of(concept + intent.subject_words(listing.own_parse.concept))
    is_side_column = derivation.resorted and derivation.measure and not is_titled_measure(listing, derivation.measure)
    return _unasked(listing, concept) if is_side_column and not on_subject else []


def _other_status(listing: Listing, concept: list[Word]) -> list[str]:
    """One heading often covers several ("under construction or proposed"), so asking for one admits them all."""
    intent = listing.intent
    if any(word.lemma in _OTHER_STATUS for word in intent.whole.words) or "construction" in intent.text.casefold():
        return []
    if "under construction" in " ".join(listing.titles).casefold():
        return ["under construction"]
    return [word.lemma for word in concept + intent.subject_words(*listing.own_titles) if word.lemma in _OTHER_STATUS]


def _narrower_measure(listing: Listing, derivation: Derivation) -> list[str]:
    """Countries by forest area, or by length of coastline, are not the largest countries."""
    intent = listing.intent
    if not (derivation.is_asked_measure and derivation.measure and is_titled_measure(listing, derivation.measure)):
        return []
    meant = intent.wording(*intent.meaning.measures if intent.meaning and not intent.ranked_by else ())
    measure, _, of_what = re.split(r",| and | or |\(", listing.ranked_by or "")[0].partition(" of ")
    words = intent.subject_words(measure)[:-1] + intent.subject_words(of_what)
    words = [word for word in words if word.lemma not in FILLERS and not meant.says(word)]
    return _unasked(listing, words)


def _unasked(listing: Listing, words: list[Word]) -> list[str]:
    intent, offered = listing.intent, listing.offered
    stated = intent.wording(offered.criterion, offered.location, offered.time)
    place = tuple(word.lemma for word in intent.wording(intent.parse.location).content)
    lemmas = dict.fromkeys(word.lemma for word in words if not (intent.whole.says(word) or stated.says(word)))
    return [lemma for lemma in lemmas if len(lemma) > 2 and lemma not in _PLAIN_STATUS and not lemma.startswith(place)]
