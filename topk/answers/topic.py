"""Whether a list is about the things that a query asks for."""

from dataclasses import dataclass
from itertools import pairwise

from extraction.titles.grammar import DETERMINERS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.places import place_key
from extraction.titles.words import singular
from topk.answers.answer import ScorePart
from topk.answers.breadth import breadth_part
from topk.answers.columns import named_by_concept
from topk.answers.deriving import Derivation
from topk.answers.intent import Term
from topk.answers.kinds import families_of, kinds_listed, lists_another_kind
from topk.answers.listing import Listing
from topk.answers.wording import RELATED, SAME, Word, stem, synonyms_of

_IN_SUMMARY = 0.75
# How often the text uses a word, beside its fifth commonest -> how surely the page is about it.
_BY_MENTIONS = ((0.55, 0.7), (0.3, 0.6), (0.19, 0.45))
_FEW_MENTIONS = 8  # so that on a very short page every word does not count as common
_OFTEN, _VERY_OFTEN = 0.6, 0.7
_LEAST_RELEVANCE = 0.62
_LEAST_TITLED = 0.4  # of the query's subject must be in the titles, not only in the text

Evidence = dict[Term, float]  # how surely the list is about each word of the query


@dataclass(frozen=True, slots=True)
class Topic:
    relevance: float
    parts: tuple[ScorePart, ...]


def judge_topic(listing: Listing, derivation: Derivation, measured: bool) -> Topic:
    terms = listing.intent.terms
    if not terms:
        return Topic(0, (ScorePart("concept", 0, "the query names nothing to rank"),))
    found = {term: _evidence(term, listing, derivation) for term in terms}
    relevance = sum(term.weight * found[term] for term in terms) / sum(term.weight for term in terms)
    if objection := _objection(listing, derivation, found, relevance, measured):
        return Topic(relevance, (ScorePart("concept", 0, objection),))
    concept = listing.intent.words("head", "modifier")
    longest = listing.title_wording.longest_match(concept)
    factor = relevance ** (2.5 if measured else 1.5) * (0.94 + 0.06 * longest / len(concept) if concept else 1)
    note = f"{relevance:.0%} of the query's words; longest match {longest} of {len(concept)}"
    return Topic(relevance, (ScorePart("concept", factor, note), breadth_part(listing, derivation, measured)))


def _evidence(term: Term, listing: Listing, derivation: Derivation) -> float:
    word, intent = term.word, listing.intent
    if any(term in applied.terms for applied in derivation.filters):
        return SAME
    if derivation.is_asked_measure and derivation.measure:
        header = intent.wording(derivation.measure.header)
        in_header = any(word.stem.startswith(own.stem) for own in header.content if len(own.stem) > 3)
        if term.role == "measure" or in_header or header.says(word):
            return SAME
    if in_title := listing.title_wording.says(word):
        return in_title
    if listing.offered.location and place_key(word.lemma) == place_key(listing.offered.location):
        return SAME  # "American" brands, from the USA
    if _is_generic(term) and kinds_listed(listing) and not lists_another_kind(listing):
        return RELATED
    if in_summary := listing.summary_wording.says(word):
        return in_summary * _IN_SUMMARY
    commonest = sorted(listing.page.keywords.values(), reverse=True)[4:5]
    share = _mentions(word, listing) / max([_FEW_MENTIONS, *commonest])
    return next((strength for least, strength in _BY_MENTIONS if share >= least), 0.0)


def _mentions(word: Word, listing: Listing) -> int:
    """How often the page's text uses the word, or its commonest synonym."""
    counts = dict.fromkeys({word.stem, *word.compounds, *synonyms_of(word, listing.intent.vocabulary)}, 0)
    beginnings = tuple(form[0] for form in counts)  # stemming every keyword would take longer than all the rest
    for keyword, count in listing.page.keywords.items():
        if keyword.startswith(beginnings) and (form := stem(singular(keyword))) in counts:
            counts[form] += count
    return max(counts.values())


def _objection(listing: Listing, derived: Derivation, found: Evidence, relevance: float, measured: bool) -> str | None:
    intent = listing.intent
    contrast = f"about {listing.offered.concept or 'something else'}, not {intent.parse.concept}"
    subject = {term: strength for term, strength in found.items() if not term.light and not _is_generic(term)}
    doubtful = [term for term, strength in subject.items() if strength < RELATED]
    counts_the_head = intent.meaning and intent.meaning.key in ("most", "fewest") and not intent.ranked_by
    for term in doubtful:
        if term.role == "head" and counts_the_head:  # "most assists"
            return contrast
        if term.role == "measure" and (found[term] < _OFTEN or listing.columns) and not derived.is_asked_measure:
            return f"not ranked by {intent.ranked_by}"
        least = _IN_SUMMARY if measured else _OFTEN if term.role == "head" else 0.01
        if term.role == "rival" or (term.role in ("head", "modifier") and found[term] < least):
            return contrast
    if ignored := _ignored_qualifier(listing, subject):
        return f"nothing shows that it is “{ignored}”"
    if not derived.filtered_by("kind") and not _head_is_measure(listing, derived) and lists_another_kind(listing):
        return contrast
    weak = [term.word for term in doubtful if found[term] < (RELATED if measured else _OFTEN)]
    if _swaps_the_subject(listing, doubtful, found) or any(_is_replaced(word, listing) for word in weak):
        return contrast
    titled = sum(term.weight for term in subject if term not in doubtful)
    if relevance < _LEAST_RELEVANCE or titled < _LEAST_TITLED * sum(term.weight for term in subject):
        return f"not about {' '.join(term.word.lemma for term in doubtful)}" if doubtful else contrast
    return None


def _ignored_qualifier(listing: Listing, subject: Evidence) -> str | None:
    """A qualifier of which the page has not one word: "for photographers" makes another question."""
    strengths = {term.word.stem: strength for term, strength in subject.items() if len(term.word.lemma) > 1}
    for qualifier in listing.intent.parse.qualifiers:
        found = [strengths[word.stem] for word in listing.intent.wording(qualifier).content if word.stem in strengths]
        if found and not any(found):
            return qualifier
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


def _is_replaced(word: Word, listing: Listing) -> bool:
    """The title has another word beside the same neighbour: "side sleepers" for "stomach sleepers"."""
    intent = listing.intent
    asked, titled = (
        [word for word in intent.wording(text).words if word.lemma not in DETERMINERS]
        for text in (intent.text, listing.titles[0])
    )
    subject = intent.subject_words(listing.titles[0])
    for step in (1, -1):
        neighbours = {after.stem for before, after in pairwise(asked[::step]) if before.stem == word.stem}
        rivals = (before for before, after in pairwise(titled[::step]) if after.stem in neighbours and after in subject)
        if any(rival in subject and not intent.whole.says(rival) for rival in rivals):
            return True
    return False


def _head_is_measure(listing: Listing, derivation: Derivation) -> bool:
    """“Top goalscorers” are the players with the most goals."""
    return derivation.is_asked_measure and derivation.measure == named_by_concept(listing.columns, listing.intent)
