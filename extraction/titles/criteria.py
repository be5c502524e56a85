"""What a criterion means, and which measure a text ranks by."""

import re
from functools import lru_cache

from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import phrase_key

_JOINER = re.compile(r",|&|/|\b(?:and|or)\b", re.IGNORECASE)
_MEASURE = re.compile(
    r"(?:(?:(?:ranked|sorted|ordered) )?by|in terms of|(?:with|having|(?:that )?ha(?:s|ve)) (?:the )?(?:most|least|\w+est)) (?:the )?(.+)",
    re.IGNORECASE,
)


def meaning_of(criterion: str | None, vocabulary: Vocabulary) -> Meaning | None:
    """None for an unknown criterion. Of several ("biggest and best"), the first that can be measured counts."""
    if not criterion:
        return None
    phrases = _by_key(vocabulary)
    if whole := _look_up(phrase_key(criterion), phrases):
        return whole
    known = [meaning for part in _JOINER.split(criterion) if (meaning := _look_up(phrase_key(part), phrases))]
    return max(known, key=lambda meaning: bool(meaning.measures), default=None)


def ranked_by(parse: Parse) -> str | None:
    """The measure that the text names: "revenue" from "by revenue" or "with the highest revenue"."""
    return next((found[1] for qualifier in parse.qualifiers if (found := _MEASURE.fullmatch(qualifier))), None)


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
