"""Whether a list is about the things that a query asks for."""

from dataclasses import dataclass
from itertools import pairwise

from extraction.titles.grammar import DETERMINERS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.places import place_key
from extraction.titles.words import word_set
from topk.answers.answer import ScorePart
from topk.answers.breadth import breadth_part
from topk.answers.deriving import Derivation
from topk.answers.intent import Term
from topk.answers.kinds import families_of, kinds_listed, lists_another_kind
from topk.answers.listing import Listing
from topk.answers.measures import named_by_concept
from topk.answers.wording import RELATED, SAME, Word

_IN_SUMMARY = 0.75
# How often the text uses a word, beside its fifth commonest -> how surely the page is about it.
_BY_MENTIONS = ((0.55, 0.7), (0.3, 0.6), (0.19, 0.45))
_FEW_MENTIONS = 8  # so that on a very short page every word does not count as common
_OFTEN, _VERY_OFTEN = 0.6, 0.7
_LEAST_RELEVANCE = 0.62
_LEAST_TITLED = 0.4  # of the query's subject must be in the titles, not only in the text
_PLAYERS = word_set("athlete footballer cricketer batsman bowler quarterback receiver pitcher hitter golfer skater")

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
        if term.role == "measure" or intent.wording(derivation.measure.header).says(word):
            return SAME
        if term.role == "head" and _head_is_measure(listing, derivation):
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
    share = listing.mentions(word) / max([_FEW_MENTIONS, *commonest])
    return next((strength for least, strength in _BY_MENTIONS if share >= least), 0.0)


def _objection(listing: Listing, derived: Derivation, found: Evidence, relevance: float, measured: bool) -> str | None:
    """The first reason to hold that the list is about something else."""
    intent, concept = listing.intent, listing.offered.concept or "something else"
    subject = {term: strength for term, strength in found.items() if not term.light and not _is_generic(term)}
    doubtful = {term: strength for term, strength in subject.items() if strength < RELATED}
    for term, strength in doubtful.items():
        if term.role == "measure" and (strength < _OFTEN or listing.columns):
            return f"not ranked by {intent.ranked_by}"
        if strength < _least_evidence(term, listing, measured):
            return f"about {concept}, with too little on “{term.word.lemma}”"
    if ignored := _ignored_qualifier(listing, subject):
        return f"nothing shows that it is “{ignored}”"
    if not derived.filtered_by("kind") and not _head_is_measure(listing, derived) and lists_another_kind(listing):
        return f"lists {concept}, not {intent.parse.concept}"
    if _swaps_the_subject(listing, doubtful, found):
        return f"about {concept}, not {intent.parse.concept}"
    for term, strength in doubtful.items():
        if (measured or strength < _OFTEN) and (other := _replacement(term.word, listing)):
            return f"its title has “{other.lemma}” for “{term.word.lemma}”"
    titled = sum(term.weight for term in subject if term not in doubtful)
    if relevance < _LEAST_RELEVANCE or titled < _LEAST_TITLED * sum(term.weight for term in subject):
        return f"not about {' '.join(term.word.lemma for term in doubtful) or intent.parse.concept}"
    return None


def _least_evidence(term: Term, listing: Listing, measured: bool) -> float:
    """How surely the page must be about a word that its titles lack."""
    intent = listing.intent
    is_counted = intent.meaning and intent.meaning.key in ("most", "fewest") and not intent.ranked_by  # "most assists"
    if term.role == "rival" or (term.role == "head" and is_counted):
        return RELATED
    if term.role not in ("head", "modifier"):
        return 0
    return _IN_SUMMARY if measured else _OFTEN if term.role == "head" else 0.01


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


def _swaps_the_subject(listing: Listing, doubtful: Evidence, found: Evidence) -> bool:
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


def _replacement(word: Word, listing: Listing) -> Word | None:
    """The title's other word beside the same neighbour: "side" sleepers for "stomach" sleepers."""
    intent = listing.intent
    asked, titled = (
        [word for word in intent.wording(text).words if word.lemma not in DETERMINERS]
        for text in (intent.text, listing.titles[0])
    )
    praise = intent.wording(listing.offered.criterion)
    subject = [word for word in intent.subject_words(listing.titles[0]) if not praise.says(word)]
    for step in (1, -1):
        neighbours = {after.stem for before, after in pairwise(asked[::step]) if before.stem == word.stem}
        rivals = (before for before, after in pairwise(titled[::step]) if after.stem in neighbours and after in subject)
        if other := next((rival for rival in rivals if rival in subject and not intent.whole.says(rival)), None):
            return other
    return None


def _head_is_measure(listing: Listing, derivation: Derivation) -> bool:
    """“Top goalscorers” are the players with the most goals, and "bowlers by wickets" those with the most wickets."""
    intent = listing.intent
    if not derivation.is_asked_measure:
        return False
    asks_for_players = intent.ranked_by and any(word.lemma in _PLAYERS for word in intent.words("head"))
    lists_players = all(word.lemma == "player" for word in kinds_listed(listing))
    return bool(asks_for_players and lists_players) or derivation.measure == named_by_concept(listing)
