"""What a criterion means, and which measure a text ranks by."""

import re
from functools import lru_cache

from extraction import language
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import lemmas, phrase_key

_JOINER = re.compile(rf",|&|/|\b{language.pattern('titles/criterion_joiners')}\b", re.IGNORECASE)
_MEASURE = re.compile(
    r"(?:(?P<by>by)|in terms of|(?:with|having|(?:that )?ha(?:s|ve)) (?:the )?(?:most|least|\w+est))"
    r" (?:the )?(?P<measure>.+)",
    re.IGNORECASE,
)
_WORKS = language.words("titles/works")
_MEASURES_OF_WORKS = language.words("titles/measures_of_works")


def meaning_of(criterion: str | None, vocabulary: Vocabulary) -> Meaning | None:
    """The vocabulary's meaning of a criterion, or None. Of "biggest and best", that of the first measurable one."""
    if not criterion:
        return None
    phrases = _by_key(vocabulary)
    if whole := _look_up(phrase_key(criterion), phrases):
        return whole
    known = [meaning for part in _JOINER.split(criterion) if (meaning := _look_up(phrase_key(part), phrases))]
    return max(known, key=lambda meaning: bool(meaning.measures), default=None)


def ranked_by(parse: Parse) -> str | None:
    """The measure that the text names: "revenue" from "by revenue" or "with the highest revenue"."""
    of_works = head_noun(parse.concept or "") in _WORKS
    for found in filter(None, map(_MEASURE.fullmatch, parse.qualifiers)):
        if not (of_works and found["by"]) or _MEASURES_OF_WORKS.intersection(lemmas(found["measure"])):
            return found["measure"]
    return None


def _look_up(key: str, phrases: dict[str, Meaning]) -> Meaning | None:
    if key in phrases:
        return phrases[key]
    first, _, rest = key.partition(" ")
    if first == "least" and (most := phrases.get(f"most {rest}")):
        return Meaning(f"not-{most.key}", -most.weight, "asc" if most.direction == "desc" else "desc", most.measures)
    return None


@lru_cache(maxsize=4)
def _by_key(vocabulary: Vocabulary) -> dict[str, Meaning]:
    return {phrase_key(phrase): meaning for phrase, meaning in vocabulary.criteria.items()}
