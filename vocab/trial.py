"""What the "try it" page shows."""

from dataclasses import dataclass

from extraction.titles.comparison import Comparison, compare, weights_of
from extraction.titles.criteria import meaning_of
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_query, parse_title
from extraction.titles.vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class Trial:
    rows: list[tuple[str, object, object]]  # label, the query's value, the title's
    comparison: Comparison | None  # None unless both were given


def try_out(vocabulary: Vocabulary, query: str, title: str, url: str, strict: bool) -> Trial:
    asked, offered = parse_query(query, vocabulary), parse_title(title, vocabulary, url)
    left, right = _describe(asked, vocabulary), _describe(offered, vocabulary)
    comparison = compare(asked, offered, vocabulary, strict) if query and (title or url) else None
    return Trial([(label, left[label], right[label]) for label in left], comparison)


def _describe(parse: Parse, vocabulary: Vocabulary) -> dict[str, object]:
    meaning, weights = meaning_of(parse.criterion, vocabulary), weights_of(parse, vocabulary)
    return {
        "k": parse.k,
        "Concept": parse.concept,
        "Criterion": parse.criterion,
        "Time": parse.time,
        "Location": parse.location,
        "Qualifiers": "; ".join(parse.qualifiers) or None,
        "Meaning": meaning.key if meaning else parse.criterion and "not in the vocabulary",
        "Ranks by": ", ".join(meaning.measures) if meaning and meaning.measures else None,
        "Weight of k": weights.k,
        "Weight of the criterion": weights.criterion,
    }
