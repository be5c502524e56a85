"""Whether a page is about a list, from its structure, its words and its title's head word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from extraction.about import Subject
from extraction.models import Numbers, chances
from extraction.thesis.sequences import Sequences
from extraction.thesis.tokens import Tokens
from extraction.titles.words import is_plural, split_words

_SHORTEST = 3  # letters
_WORD = re.compile(rf"[^\W\d_]{{{_SHORTEST},}}")
_SEGMENT_END = re.compile(r"\s[-–—]\s|[|:·»]")


@dataclass(frozen=True, slots=True)
class PageEvidence:
    structure: Numbers  # the nine features
    words: dict[str, frozenset[str]]  # by source: "title", "meta", "body"
    plural_head: bool

    def has(self, term: str) -> bool:
        source, _, word = term.partition(":")
        return word in self.words[source]

    def vector(self, terms: Sequence[str]) -> Numbers:
        return np.array([*np.log1p(self.structure), self.plural_head, *map(self.has, terms)], dtype=np.float64)


@dataclass(frozen=True, slots=True)
class Classifier:
    """A linear SVM, with the scaling of its inputs and the sigmoid over its margin folded into the weights."""

    terms: Sequence[str]  # "title:best"
    weights: Sequence[float]
    bias: float

    def chance(self, page: PageEvidence) -> float:
        return float(chances(page.vector(self.terms) @ np.array(self.weights) + self.bias))


def page_evidence(tokens: Tokens, sequences: Sequences, subject: Subject, description: str) -> PageEvidence:
    texts = {"title": _SEGMENT_END.split(subject.title)[0], "meta": description, "body": " ".join(tokens.texts)}
    head = split_words(subject.parse.concept or "")[-1:]
    return PageEvidence(
        structure=sequences.features(0, tokens.size),
        words={source: _words(text) for source, text in texts.items()},
        plural_head=any(map(is_plural, head)),
    )


def _words(text: str) -> frozenset[str]:
    """The distinct words of three letters or more. Only what holds other characters needs the slow pattern."""
    spellings = set(text.lower().split())
    plain = set(filter(str.isalpha, spellings))
    return frozenset([word for word in plain if len(word) >= _SHORTEST] + _WORD.findall(" ".join(spellings - plain)))
