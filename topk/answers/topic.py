"""Whether a list is about the things that a query asks for, and about nothing narrower."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from extraction.titles.grammar import LIST_NOUNS, PLACEHOLDER_NOUNS, RIVAL_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import singular, word_set
from topk.answers.answer import ScorePart
from topk.answers.deriving import Derivation
from topk.answers.intent import LIGHT_WORDS, Term
from topk.answers.listing import Listing
from topk.answers.wording import RELATED, Word, stem, synonyms_of

_IN_SUMMARY = 0.75
_BY_MENTIONS = ((10, 0.7), (5, 0.6), (2, 0.45))  # times that the page's text uses a word -> how surely it is about it
_LEAST_COVERAGE = 0.6
# Kinds of list that hold other things than the plain list does.
_OTHER_STATUS = word_set("""
    proposed planned future upcoming unbuilt cancelled canceled demolished destroyed former defunct extinct fictional
    construction timeline
""")
# Nouns for an article's points, which writers use in place of each other.
_POINT_NOUNS = (LIST_NOUNS - RIVAL_NOUNS - {"recipe", "exercise", "quote", "place"}) | PLACEHOLDER_NOUNS | LIGHT_WORDS


@dataclass(frozen=True, slots=True)
class Topic:
    relevance: float
    parts: tuple[ScorePart, ...]


def judge_topic(listing: Listing, derivation: Derivation, mentions: Mapping[str, int], measured: bool) -> Topic:
    terms = listing.intent.terms
    if not terms:
        return Topic(0, (ScorePart("concept", 0, "the query names nothing to rank"),))
    found = {term: _evidence(term, listing, derivation, mentions) for term in terms}
    relevance = sum(term.weight * found[term] for term in terms) / sum(term.weight for term in terms)
    if objection := _objection(listing, found, relevance, measured):
        return Topic(relevance, (ScorePart("concept", 0, objection),))
    concept = listing.intent.words("head", "modifier")
    longest = listing.title_wording.longest_match(concept)
    factor = relevance**1.5 * (0.94 + 0.06 * longest / len(concept) if concept else 1)
    note = f"{relevance:.0%} of the query's words; longest match {longest} of {len(concept)}"
    return Topic(relevance, (ScorePart("concept", factor, note), _breadth(listing, measured)))


def count_mentions(keywords: Mapping[str, int]) -> Counter[str]:
    mentions: Counter[str] = Counter()
    for word, count in keywords.items():
        mentions[stem(singular(word))] += count
    return mentions


def _evidence(term: Term, listing: Listing, derivation: Derivation, mentions: Mapping[str, int]) -> float:
    word, intent = term.word, listing.intent
    if any(applied.term == term for applied in derivation.filters):
        return 1.0
    if derivation.is_asked_measure and derivation.measure:
        header = intent.wording(derivation.measure.header)
        if header.says(word) or any(word.stem.startswith(own.stem) for own in header.content if len(own.stem) > 3):
            return 1.0
    if in_title := listing.title_wording.says(word):
        return in_title
    if in_summary := listing.summary_wording.says(word):
        return in_summary * _IN_SUMMARY
    count = max(mentions.get(form, 0) for form in {word.stem, *word.compounds, *synonyms_of(word, intent.vocabulary)})
    return next((strength for times, strength in _BY_MENTIONS if count >= times), 0.0)


def _objection(listing: Listing, found: dict[Term, float], relevance: float, measured: bool) -> str | None:
    intent = listing.intent
    contrast = f"about {listing.offered.concept or 'something else'}, not {intent.parse.concept}"
    doubtful = [term for term, strength in found.items() if strength < RELATED and not term.light]
    for term in doubtful:
        if term.role == "rival" or (term.role == "head" and _has_another_head(listing, term.word)):
            return contrast
        if term.role == "measure" and not (intent.meaning and intent.meaning.measures):
            return f"not ranked by {intent.ranked_by}"
        if term.role == "modifier" and (not found[term] or (measured and found[term] < _IN_SUMMARY)):
            return contrast
    if relevance < _LEAST_COVERAGE:
        missing = [term.word.lemma for term in doubtful if not found[term]]
        return f"it says nothing of {', '.join(missing)}" if missing else contrast
    return None


def _has_another_head(listing: Listing, asked: Word) -> bool:
    """Espresso machines for espresso beans: the text may speak of beans all it likes."""
    intent, concept = listing.intent, listing.offered.concept
    if not concept:
        return False
    head = head_noun(concept)
    if asked.lemma in _POINT_NOUNS and head in _POINT_NOUNS:
        return False
    offered = [word for word in intent.wording(concept).words if word.lemma == head]
    return not intent.whole.share_of(offered)


def _breadth(listing: Listing, measured: bool) -> ScorePart:
    """Costs for each word by which the list is narrower than the query."""
    intent = listing.intent
    narrowing = [listing.page.parse.concept]
    if not listing.is_main:
        narrowing += listing.own_titles
    words = {word.stem: word for word in intent.wording(*narrowing).content}.values()
    stated = intent.wording(listing.offered.criterion, listing.offered.location, listing.offered.time)
    extra = [
        word.lemma
        for word in words
        if word.lemma not in LIGHT_WORDS and not (intent.whole.says(word) or stated.says(word) or word.lemma.isdigit())
    ]
    note = f"narrower than the query: {', '.join(extra)}" if extra else ""
    if measured and _OTHER_STATUS.intersection(extra):
        return ScorePart("breadth", 0, note)
    return ScorePart("breadth", (0.85 if measured else 0.93) ** min(len(extra), 3), note)
