"""A plan's words in the form that the judge compares."""

import datetime
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from extraction.language import words as word_file
from extraction.titles.criteria import meaning_of
from extraction.titles.grammar import MASS_NOUNS, MODIFYING_PLURALS
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import can_be, is_participle, is_plural, phrase_key, readings, split_words
from topk.judging.figures import opposite
from topk.judging.wording import Word, Wording
from topk.questions import Place, Plan, is_praise


class Role(Enum):
    MODIFIER = auto()
    HEAD = auto()
    TAIL = auto()  # after the head, as "buying" is in "laptops people are buying"


@dataclass(frozen=True, slots=True)
class Term:
    """One word of the subject."""

    word: Word
    typed: str
    phrase: int
    role: Role

    @property
    def is_light(self) -> bool:
        forms = (self.word.lemma, *readings(self.word.lemma).get("VERB", ()))
        return any(form in word_file("questions/light") for form in forms)


@dataclass(frozen=True)
class Request:
    plan: Plan
    vocabulary: Vocabulary
    about_one_page: bool  # the asker chose the page, so its subject is not in doubt
    today: datetime.date

    def wording(self, *texts: str | None) -> Wording:
        return Wording.of(self.vocabulary, *texts)

    @cached_property
    def whole(self) -> Wording:
        return self.wording(self.plan.text, *(phrase.text for phrase in self.plan.subject), self.plan.order.text)

    def meaning_of(self, criterion: str | None) -> Meaning | None:
        """Also for a known adjective that is graded another way: "least dense" is "densest" turned round."""
        grade, _, adjective = phrase_key(criterion or "").partition(" ")
        if (known := meaning_of(criterion, self.vocabulary)) or grade not in ("most", "least"):
            return known
        forms = (
            adjective,
            f"{adjective}st",
            f"{adjective}est",
            f"{adjective}{adjective[-1:]}est",
            f"{adjective[:-1]}iest",
        )
        found = next(filter(None, (meaning_of(form, self.vocabulary) for form in forms)), None)
        if found and grade == "least":
            return replace(found, weight=-found.weight, direction=opposite(found.direction))
        return found

    def is_praise(self, meaning: Meaning | None) -> bool:
        return is_praise(meaning, self.vocabulary)

    @cached_property
    def meaning(self) -> Meaning | None:
        return self.meaning_of(self.plan.order.criterion)

    @property
    def only_praises(self) -> bool:
        """ "Best", "top" or no criterion at all."""
        return not self.plan.order.criterion or self.is_praise(self.meaning)

    @cached_property
    def other_words(self) -> list[Word]:
        """Those of the subject and of its places and values, any of which may be part of a header: "US Rap"."""
        names = (name for each in self.plan.conditions if isinstance(each, Place) for name in each.names)
        return [*(term.word for term in self.terms), *self.wording(*names).content]

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        in_context = {word.lemma: word for word in self.wording(self.plan.text).words}
        terms = []
        for number, phrase in enumerate(self.plan.subject):
            typed = split_words(phrase.text.replace("%", " percent "))
            head = _head_of(typed)
            for position, word in enumerate(self.wording(phrase.text).words):
                role = Role.HEAD if position == head else Role.MODIFIER if position < head else Role.TAIL
                terms.append(Term(in_context.get(word.lemma, word), typed[position], number, role))
        return tuple(terms)


def _head_of(words: list[str]) -> int:
    """The position of the noun that a phrase is a kind of: its first plural, or else its last noun."""
    for position, word in enumerate(words):
        modifies = word in MODIFYING_PLURALS | MASS_NOUNS or not readings(word)
        if (is_plural(word) or word in MASS_NOUNS) and not (modifies and any(map(is_plural, words[position + 1 :]))):
            return position
    nouns = [
        position
        for position, word in enumerate(words)
        if not readings(word) or (can_be(word, "NOUN") and not (position and is_participle(word)))
    ]
    return nouns[-1] if nouns else len(words) - 1
