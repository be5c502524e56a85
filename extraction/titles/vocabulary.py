"""The weighted word lists that parsing, matching and cleaning go by."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a group of criterion phrases says. Meanings of one weight mean the same."""

    key: str
    weight: int
    direction: Literal["desc", "asc"]  # "desc": the largest value of the measure is rank 1
    measures: tuple[str, ...] = ()  # column words that it ranks by, best first; none for matters of taste


@dataclass(frozen=True, slots=True)
class CountWord:
    number: int
    weight: int


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Keys are lower case. Hashed by identity, so what is compiled from one can be cached on it."""

    version: str  # differs whenever the contents differ
    criteria: Mapping[str, Meaning]  # phrase -> meaning
    counts: Mapping[str, CountWord]  # word -> k
    synonyms: tuple[frozenset[str], ...]  # groups of singular concept words or phrases
    noise_words: frozenset[str]

    def shared(self) -> "Vocabulary":
        """This process's first copy of this version. A worker gets a new copy with each task, with nothing compiled."""
        return _first_copies.setdefault(self.version, self)


_first_copies: dict[str, Vocabulary] = {}
