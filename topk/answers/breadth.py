"""Whether a list is narrower than the query. The tallest wooden buildings are not the tallest buildings."""

from itertools import takewhile

from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import word_set
from topk.answers.answer import ScorePart
from topk.answers.deriving import Derivation
from topk.answers.listing import Listing
from topk.answers.wording import Word

# A ranking of these holds other things than the plain ranking does, wherever its headings say so.
_OTHER_STATUS = word_set("""
    proposed planned future upcoming unbuilt cancelled canceled demolished destroyed former defunct extinct fictional
    timeline
""")
# These narrow a ranking only to what the plain one means anyway.
_PLAIN_STATUS = word_set("major public sovereign independent natural known completed active member world global")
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
    headed = _unasked(listing, concept + intent.subject_words(*listing.own_titles))
    if status := [word for word in headed if word in _OTHER_STATUS]:
        return status
    if "construction" in headed and "under construction" in " ".join(listing.titles).casefold():
        return ["under construction"]
    if derivation.filtered_by("kind") or not (listing.offered.criterion or derivation.resorted):
        return []
    head = head_noun((listing.page.parse.concept or "").partition(" and ")[0])  # "and dependencies" only widens
    if any(word.lemma == head and intent.whole.says(word) for word in concept):
        return _unasked(listing, list(takewhile(lambda word: word.lemma != head, concept)))
    # A side column of a table on another subject, such as the population beside each country's car sales.
    on_subject = intent.whole.share_of(concept + intent.subject_words(listing.own_parse.concept))
    return _unasked(listing, concept) if derivation.resorted and not on_subject else []


def _unasked(listing: Listing, words: list[Word]) -> list[str]:
    intent, offered = listing.intent, listing.offered
    stated = intent.wording(offered.criterion, offered.location, offered.time)
    place = tuple(word.lemma for word in intent.wording(intent.parse.location).content)
    lemmas = dict.fromkeys(word.lemma for word in words if not (intent.whole.says(word) or stated.says(word)))
    return [lemma for lemma in lemmas if len(lemma) > 2 and lemma not in _PLAIN_STATUS and not lemma.startswith(place)]
