"""What a criterion means, and which measure a text ranks by."""

import re
from functools import lru_cache

from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import lemmas, phrase_key, word_set

_JOINER = re.compile(r",|&|/|\b(?:and|or|yet|but)\b", re.IGNORECASE)
_MEASURE = re.compile(
    r"(?:(?P<by>by)|in terms of|(?:with|having|(?:that )?ha(?:s|ve)) (?:the )?(?:most|least|\w+est))"
    r" (?:the )?(?P<measure>.+)",
    re.IGNORECASE,
)
# After one of these "by" names the maker, unless it is followed by one of the measures of such works.
_WORKS = word_set("song single track album book novel story poem play film movie painting quote speech essay work")
_MEASURES_OF_WORKS = word_set("""
    sale copy gross revenue office budget rating score vote review stream view play download length runtime duration
    year date week number count popularity price admission ticket page award
""")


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
