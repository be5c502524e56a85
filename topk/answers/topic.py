"""Whether a list is about the things that a query asks for."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import singular
from topk.answers.answer import ScorePart
from topk.answers.breadth import breadth_part
from topk.answers.columns import named_by_concept
from topk.answers.deriving import Derivation
from topk.answers.intent import Term
from topk.answers.kinds import families_of, kinds_listed, lists_another_kind
from topk.answers.listing import Listing
from topk.answers.wording import RELATED, SAME, stem, synonyms_of

_IN_SUMMARY = 0.75
_BY_MENTIONS = ((10, 0.7), (5, 0.6), (2, 0.45))  # times that the page's text uses a word -> how surely it is about it
_OFTEN, _VERY_OFTEN = 0.6, 0.7
_LEAST_RELEVANCE = 0.62
_LEAST_TITLED = 0.4  # of the query's subject must be in the titles, not only in the text

Evidence = dict[Term, float]  # how surely the list is about each word of the query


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
    if objection := _objection(listing, derivation, found, relevance, measured):
        return Topic(relevance, (ScorePart("concept", 0, objection),))
    concept = listing.intent.words("head", "modifier")
    longest = listing.title_wording.longest_match(concept)
    factor = relevance ** (2.5 if measured else 1.5) * (0.94 + 0.06 * longest / len(concept) if concept else 1)
    note = f"{relevance:.0%} of the query's words; longest match {longest} of {len(concept)}"
    return Topic(relevance, (ScorePart("concept", factor, note), breadth_part(listing, derivation, measured)))


def count_mentions(keywords: Mapping[str, int]) -> Counter[str]:
    mentions: Counter[str] = Counter()
    for word, count in keywords.items():
        mentions[stem(singular(word))] += count
    return mentions


def _evidence(term: Term, listing: Listing, derivation: Derivation, mentions: Mapping[str, int]) -> float:
    word, intent = term.word, listing.intent
    if any(applied.term == term for applied in derivation.filters):
        return SAME
    if derivation.is_asked_measure and derivation.measure:
        header = intent.wording(derivation.measure.header)
        in_header = any(word.stem.startswith(own.stem) for own in header.content if len(own.stem) > 3)
        if term.role == "measure" or in_header or header.says(word):
            return SAME
    if in_title := listing.title_wording.says(word):
        return in_title
    if _is_generic(term) and kinds_listed(listing) and not lists_another_kind(listing):
        return RELATED
    if in_summary := listing.summary_wording.says(word):
        return in_summary * _IN_SUMMARY
    count = max(mentions.get(form, 0) for form in {word.stem, *word.compounds, *synonyms_of(word, intent.vocabulary)})
    return next((strength for times, strength in _BY_MENTIONS if count >= times), 0.0)


def _objection(listing: Listing, derived: Derivation, found: Evidence, relevance: float, measured: bool) -> str | None:
    intent = listing.intent
    contrast = f"about {listing.offered.concept or 'something else'}, not {intent.parse.concept}"
    subject = {term: strength for term, strength in found.items() if not term.light and not _is_generic(term)}
    doubtful = [term for term, strength in subject.items() if strength < RELATED]
    for term in doubtful:
        if term.role == "measure" and (found[term] < _OFTEN or listing.columns) and not derived.is_asked_measure:
            return f"not ranked by {intent.ranked_by}"
        least = _IN_SUMMARY if measured else _OFTEN if term.role == "head" else 0.01
        if term.role == "rival" or (term.role in ("head", "modifier") and found[term] < least):
            return contrast
    if not derived.filtered_by("kind") and not _head_is_measure(listing, derived) and lists_another_kind(listing):
        return contrast
    if _swaps_the_subject(listing, doubtful, found):
        return contrast
    titled = sum(term.weight for term in subject if term not in doubtful)
    if relevance < _LEAST_RELEVANCE or titled < _LEAST_TITLED * sum(term.weight for term in subject):
        return f"not about {' '.join(term.word.lemma for term in doubtful)}" if doubtful else contrast
    return None


def _is_generic(term: Term) -> bool:
    return term.role == "head" and bool(families_of([term.word]))


def _swaps_the_subject(listing: Listing, doubtful: list[Term], found: Evidence) -> bool:
    """True-crime podcasts for history podcasts: the title has a subject of its own, and none of it was asked for."""
    intent, parse = listing.intent, listing.page.parse
    # In "tips for sleeping" the subject comes after the noun.
    subject_follows = all(term.light or _is_generic(term) for term in found if term.role in ("head", "modifier"))
    weak = [term for term in doubtful if found[term] < _VERY_OFTEN and (subject_follows or term.role == "modifier")]
    if not weak:
        return False
    head = head_noun(parse.concept or "")
    own = [word for word in intent.subject_words(parse.concept) if word.lemma != head]
    own = own or intent.subject_words(*parse.qualifiers)
    return bool(own) and not intent.whole.share_of(own)


def _head_is_measure(listing: Listing, derivation: Derivation) -> bool:
    """“Top goalscorers” are the players with the most goals."""
    return derivation.is_asked_measure and derivation.measure == named_by_concept(listing.columns, listing.intent)
