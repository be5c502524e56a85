"""A query as the lists are weighed against it: its words by role, its measure, its place and its years."""

import datetime
import re
from dataclasses import dataclass, replace
from typing import Literal, Self

from extraction.titles.criteria import meaning_of, ranked_by
from extraction.titles.grammar import RIVAL_NOUNS, TRAILING_ADVERBS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_query
from extraction.titles.places import WORLD, is_demonym, place_key
from extraction.titles.times import years
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import can_be, fold, word_set
from topk.answers.wording import Word, Wording

# Words that any list could be described by. They add a little when they match and never rule a list out.
LIGHT_WORDS = TRAILING_ADVERBS | word_set("""
    thing idea list ranking ranked rank pick option choice example kind type item stuff review reviewed tested
    compared comparison guide rated recommended best top good great better most more new latest current all number
    buy use using know get make take try find need do go want look have work choose consider watch visit out up off
    it own one well dont pro con total overall big different various traditional classic must keep stay build start
    help improve picking finding winner edition taking value emerging basic friendly worth buying doing getting trying
    reading watching visiting written made built discovered recorded follow forward check see love enjoy hire
    industry
""")
_LIGHT_IN_A_QUALIFIER = word_set("""
    history record time sold released produced constructed completed found known measured paid played won
    existence operation service person everyone anyone money year season headquartered based located situated
""")
_LIGHT_IN_A_MEASURE = word_set("number total overall amount count most nominal absolute actual annual all ever history")
_RIVAL_PHRASE = re.compile(
    r"\b(?:like|instead of|other than|similar to|to replace|besides|alternatives? to|replacements? for)\s+(.+)",
    re.IGNORECASE,
)
_PRICE_LIMIT = re.compile(
    r"\b(?:under|below|less than|up to)\s+(?:[$€£₹]|rs\.? ?)?(\d[\d,]*(?:\.\d+)?)(k\b)?"
    r"(?:\s*(?:dollars?|bucks|euros?|pounds?|rupees?|usd|eur|gbp)\b)?",
    re.IGNORECASE,
)
_EXCLUSION = re.compile(
    r"\b(?:outside(?: of)?|excluding|except(?: for)?|without|not (?:in|from))\s+(?:the\s+)?(.+)", re.IGNORECASE
)
_LIGHT_WEIGHT = 0.2

Role = Literal["head", "modifier", "qualifier", "measure", "rival"]
_WEIGHTS: dict[Role, float] = {"head": 1.0, "modifier": 1.0, "qualifier": 0.7, "measure": 1.0, "rival": 2.0}


@dataclass(frozen=True, slots=True)
class Term:
    word: Word
    role: Role  # "rival" is the thing to be replaced: Slack in "apps like Slack"

    @property
    def light(self) -> bool:
        if self.role == "measure":
            return self.word.lemma in _LIGHT_IN_A_MEASURE
        return self.word.lemma in LIGHT_WORDS or (self.role == "qualifier" and self.word.lemma in _LIGHT_IN_A_QUALIFIER)

    @property
    def weight(self) -> float:
        return _LIGHT_WEIGHT if self.light else _WEIGHTS[self.role]


@dataclass(frozen=True, slots=True)
class Intent:
    text: str
    parse: Parse
    vocabulary: Vocabulary
    strict: bool
    today: datetime.date
    whole: Wording
    terms: tuple[Term, ...]
    meaning: Meaning | None
    ranked_by: str | None
    price_limit: float | None

    @classmethod
    def of(cls, text: str, vocabulary: Vocabulary, strict: bool = False, today: datetime.date | None = None) -> Self:
        parse = parse_query(text, vocabulary)
        meaning = meaning_of(parse.criterion, vocabulary)
        if ranked_by(parse) or (meaning and meaning.measures):
            parse = _with_nationality_as_place(parse)
        terms = _terms(parse, meaning, vocabulary)
        whole = Wording([text, "alternative" if any(term.role == "rival" for term in terms) else None], vocabulary)
        today = today or datetime.date.today()
        return cls(text, parse, vocabulary, strict, today, whole, terms, meaning, ranked_by(parse), price_limit(text))

    @property
    def place(self) -> str | None:
        """The key of the place asked for; None for the world or no place."""
        key = place_key(self.parse.location) if self.parse.location else WORLD
        return None if key == WORLD else key

    @property
    def years(self) -> tuple[int, int] | None:
        return years(self.parse.time, self.today)

    @property
    def from_the_bottom(self) -> bool:
        return self.meaning.direction == "asc" if self.meaning else fold(self.parse.criterion or "").startswith("least")

    @property
    def exclusion(self) -> str | None:
        """What the list must leave out: "China" from "outside China"."""
        return next((found[1] for phrase in self.parse.qualifiers if (found := _EXCLUSION.search(phrase))), None)

    def words(self, *roles: Role) -> list[Word]:
        return [term.word for term in self.terms if term.role in roles and not term.light]

    def wording(self, *texts: str | None) -> Wording:
        return Wording(texts, self.vocabulary)

    def subject_words(self, *texts: str | None) -> list[Word]:
        """The words of a page's texts that say what it is about."""
        words = self.wording(*texts).content
        return [word for word in words if word.lemma not in LIGHT_WORDS and not word.lemma.isdigit()]


def _with_nationality_as_place(parse: Parse) -> Parse:
    """The tallest Iranian dams are in Iran. That does not hold for picks: Italian recipes are from anywhere."""
    first, _, rest = (parse.concept or "").partition(" ")
    return (
        replace(parse, concept=rest, location=first)
        if rest and not parse.location and is_demonym(fold(first))
        else parse
    )


def price_limit(text: str) -> float | None:
    found = _PRICE_LIMIT.search(text)
    return float(found[1].replace(",", "")) * (1000 if found[2] else 1) if found else None


def _terms(parse: Parse, meaning: Meaning | None, vocabulary: Vocabulary) -> tuple[Term, ...]:
    def read(text: str | None) -> list[Word]:
        return Wording([_PRICE_LIMIT.sub(" ", text or "")], vocabulary).content

    phrases = [parse.concept or "", *parse.qualifiers]
    head = head_noun(parse.concept or "")
    rivals = {word.stem for phrase in phrases if (found := _RIVAL_PHRASE.search(phrase)) for word in read(found[1])[:1]}
    if head in RIVAL_NOUNS and not rivals:
        before = [word for word in read(parse.concept) if word.lemma != head]
        rivals = {word.stem for word in before[-1:]}
    measure = {word.stem for word in read(ranked_by(parse))}
    if can_be(head, "VERB") and not can_be(head, "NOUN") and f"{head}s" not in fold(parse.concept or ""):
        head = ""  # "where to eat", but not "most assists"

    roles: list[tuple[Word, Role]] = []
    for word in read(parse.concept):
        # In "team chat apps like Slack" the things asked for are alternatives; "apps" only describes them.
        is_head = word.lemma == head and (not rivals or head in RIVAL_NOUNS)
        roles.append((word, "head" if is_head else "qualifier" if word.lemma == head or not head else "modifier"))
    for qualifier in parse.qualifiers:
        # "For people who sleep on their side" says nothing by "people".
        qualifier = re.sub(r"^for (?:people|those|anyone)\b", "", qualifier, flags=re.IGNORECASE)
        roles += [(word, "measure" if word.stem in measure else "qualifier") for word in read(qualifier)]
    if not meaning:
        roles += [(word, "modifier") for word in read(parse.criterion) if word.lemma != "least"]
    if rivals:
        roles = [(word, "rival" if word.stem in rivals else role) for word, role in roles if word.lemma != "replace"]
    if rivals and head not in RIVAL_NOUNS:
        roles += [(word, "head") for word in read("alternative")]
    superlative = {word.stem for word in read(parse.criterion)} if meaning else set()
    return tuple({word.stem: Term(word, role) for word, role in roles if word.stem not in superlative}.values())
