"""The query as chips, and edited chips as a query again."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from extraction.titles.parse import Parse
from topk.questions import Question

_PREPOSITION = r"(?:in|of|for|from|on|at|across|around|near|since|during|before|after)"


@dataclass(frozen=True, slots=True)
class Chip:
    name: str
    label: str
    value: str
    blank: str = "any"  # what it means when left empty


def chips_of(text: str, query: Parse) -> list[Chip]:
    words = Question(text).words.split()
    chips = [
        Chip("k", "count", str(query.k or ""), blank="all"),
        Chip("criterion", "criterion", query.criterion or ""),
        Chip("concept", "concept", query.concept or ""),
        Chip("location", "location", query.location or ""),
        Chip("time", "time", query.time or ""),
    ]
    optional = [
        Chip("qualifiers", "narrowed", " ".join(query.qualifiers)),
        Chip("sites", "sites", " ".join(word for word in text.split() if word not in words)),
    ]
    return chips + [chip for chip in optional if chip.value]


def query_text(values: Mapping[str, str], asked: str) -> str:
    """The query that the chips spell. `asked` is the one they came from; it lends its prepositions."""
    k, criterion, concept, location, time, qualifiers, sites = (
        " ".join(values.get(name, "").split())
        for name in ("k", "criterion", "concept", "location", "time", "qualifiers", "sites")
    )
    if (k and criterion.lower() == "top") or f" {criterion} " in f" {qualifiers} ":  # "with the most goals"
        criterion = ""
    place = _with_preposition(location, asked)
    # "American brands" has no preposition to keep, and "brands in American" is not English.
    if place and place.lower() not in asked.lower() and re.search(rf"\b{re.escape(location)} ", asked, re.IGNORECASE):
        concept, place = f"{location} {concept}", ""
    # "things to do in Paris" keeps its order, and what is new comes last.
    tail = sorted([place, _with_preposition(time, asked), qualifiers], key=lambda part: _position(part, asked))
    return " ".join(filter(None, [k and f"top {k}", criterion, concept, *tail, sites]))


def _position(words: str, asked: str) -> int:
    return len(asked.lower().partition(words.lower())[0]) if words else 0


def _with_preposition(words: str, asked: str) -> str:
    if not words or re.match(rf"(?:{_PREPOSITION}|this|last|ever|today|worldwide)\b", words, re.IGNORECASE):
        return words
    if as_asked := re.search(rf"\b{_PREPOSITION}\s+(?:the\s+)?{re.escape(words)}(?!\w)", asked, re.IGNORECASE):
        return as_asked[0]
    if words.lower() == "all time":
        return f"of {words}"
    return f"in the {words}" if re.fullmatch(r"world|\d+s", words, re.IGNORECASE) else f"in {words}"
