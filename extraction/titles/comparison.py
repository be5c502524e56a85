"""A title weighed against a query: the difference of their weights, and whether the link is kept."""

import datetime
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from extraction.titles.criteria import meaning_of, ranked_by
from extraction.titles.grammar import LIST_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.places import WORLD, known_place, place_key, within
from extraction.titles.times import years
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import phrase_key

Slot = Literal["k", "criterion", "place", "time"]

_YEARS_OF_GRACE = 1  # a list of 2025 still answers a question about 2026


@dataclass(frozen=True, slots=True)
class Weights:
    """0 stands for a slot that is empty, or for a criterion that the vocabulary does not know."""

    k: int
    criterion: int


class Finding(NamedTuple):
    factor: float = 1.0  # 0 rejects
    note: str = ""


@dataclass(frozen=True, slots=True)
class Comparison:
    query: Weights
    title: Weights
    difference: int
    kept: bool
    reason: str
    factor: float  # 1 for an exact match, less for each doubt, 0 if rejected
    findings: Mapping[Slot, Finding]
    conflicts: tuple[Slot, ...] = ()  # the slots that rule the title out


def compare(query: Parse, title: Parse, vocabulary: Vocabulary, strict: bool = False) -> Comparison:
    """Judges k, criterion, place and time. The concept is judged later, against the page's lists."""
    asked, offered = weights_of(query, vocabulary), weights_of(title, vocabulary)
    difference = abs(asked.k - offered.k) + abs(asked.criterion - offered.criterion)
    if not asked.criterion and not offered.criterion and _key(query.criterion) != _key(title.criterion):
        difference += 1  # two unknown criteria are not the same for both weighing nothing
    findings: dict[Slot, Finding] = {
        "criterion": _judge_criterion(query, title, vocabulary),
        "place": _judge_place(query, title, vocabulary),
        "time": _judge_time(query, title),
        "k": Finding() if asked.k == offered.k else _judge_k(query, title),
    }
    conflicts = tuple(slot for slot, finding in findings.items() if not finding.factor)
    reason = "; ".join(findings[slot].note for slot in conflicts or findings if findings[slot].note)
    if strict and difference and not conflicts:
        conflicts = ("k" if asked.k != offered.k else "criterion",)
        reason = f"the weights differ by {difference}, and strict matching allows no difference"
    factor = 0.0 if conflicts else math.prod(finding.factor for finding in findings.values())
    reason = reason or "the title matches the query"
    return Comparison(asked, offered, difference, not conflicts, reason, factor, findings, conflicts)


def weights_of(parse: Parse, vocabulary: Vocabulary) -> Weights:
    meaning = meaning_of(parse.criterion, vocabulary)
    k = parse.k or 0
    # A number weighs itself unless a word for it says otherwise, so "ten" and "10" always agree.
    reweighted = (count.weight for count in vocabulary.counts.values() if count.number == k and count.weight != k)
    return Weights(min(reweighted, default=k), meaning.weight if meaning else 0)


def _key(criterion: str | None) -> str:
    return phrase_key(criterion or "")


def _judge_k(query: Parse, title: Parse) -> Finding:
    if query.k is None:
        return Finding()
    if title.k is None:
        return Finding(0.9, "the title gives no count")
    if title.k > query.k:
        return Finding(0.95, f"a longer list ({title.k} for {query.k})")
    return Finding(0.5 + 0.4 * title.k / query.k, f"a shorter list ({title.k} for {query.k})")


def _judge_criterion(query: Parse, title: Parse, vocabulary: Vocabulary) -> Finding:
    asked, offered = meaning_of(query.criterion, vocabulary), meaning_of(title.criterion, vocabulary)
    if _key(query.criterion) == _key(title.criterion) or (asked and offered and asked.weight == offered.weight):
        return Finding()
    contrast = f"“{title.criterion}”, not “{query.criterion}”"
    wants_worst, offers_worst = _is_negative(query, asked), _is_negative(title, offered)
    if not title.criterion:
        return Finding(0.6 if wants_worst else 0.9, "the title gives no criterion")
    if not query.criterion:
        return Finding(0.0, f"“{title.criterion}”, which was not asked for") if offers_worst else Finding(0.95)
    if asked and offered and _is_measured(query, asked) and _is_measured(title, offered):
        related = ranked_by(query) or ranked_by(title) or set(asked.measures) & set(offered.measures)
        if "top" in (_key(query.criterion), _key(title.criterion)) or (
            related and asked.direction == offered.direction
        ):
            return Finding(0.8, f"“{title.criterion}” is close to “{query.criterion}”")
        return Finding(0.0, contrast)
    if wants_worst != offers_worst:
        return Finding(0.0, contrast)
    if not asked or not offered:
        return Finding(0.75, f"“{title.criterion if asked else query.criterion}” is not a known criterion")
    if "top" in (_key(query.criterion), _key(title.criterion)) and asked.direction == offered.direction:
        return Finding(0.9, f"“{title.criterion}” may mean “{query.criterion}”")
    return Finding(0.7 if _is_measured(query, asked) or _is_measured(title, offered) else 0.85, contrast)


def _is_measured(parse: Parse, meaning: Meaning | None) -> bool:
    """The order is a matter of fact. That of the "biggest myths" or the "hottest trends" is not."""
    abstract = head_noun(parse.concept or "") in LIST_NOUNS - {"place"}
    return bool(ranked_by(parse) or (meaning and meaning.measures and not abstract))


def _is_negative(parse: Parse, meaning: Meaning | None) -> bool:
    """The list starts at the bad end of a matter of taste: "worst", "least sustainable"."""
    if meaning is None:
        return _key(parse.criterion).startswith(("least ", "worst "))
    of_taste = not meaning.measures or "rating" in meaning.measures
    return meaning.direction == "asc" and of_taste and not ranked_by(parse)


def _judge_place(query: Parse, title: Parse, vocabulary: Vocabulary) -> Finding:
    asked, offered = (place_key(parse.location) if parse.location else WORLD for parse in (query, title))
    contrast = f"about {title.location}, not {query.location or 'the world'}"
    if asked == offered:
        return Finding(0.0, contrast) if _are_namesakes(query, title) else Finding()
    if not title.location:
        return Finding(0.7, "the title names no place")
    if within(asked, offered):
        return Finding(0.6, f"covers {title.location}, of which {query.location} is a part")
    if not query.location:
        # "Tallest buildings" means the world's; "best movers" means no place in particular.
        measured = _is_measured(query, meaning_of(query.criterion, vocabulary))
        return Finding(0.0, contrast) if measured else Finding(0.7, f"only about {title.location}")
    if asked.endswith(f" {offered}") or (offered.endswith(f" {asked}") and not known_place(offered)):
        return Finding(0.7, f"about {title.location}")
    return Finding(0.0, contrast)


def _are_namesakes(query: Parse, title: Parse) -> bool:
    """Portland, Maine is not Portland, Oregon."""
    first, second = (place_key((parse.location or "").partition(",")[2]) for parse in (query, title))
    return known_place(first) and known_place(second) and not (within(first, second) or within(second, first))


def _judge_time(query: Parse, title: Parse) -> Finding:
    today = datetime.date.today()
    asked, offered = years(query.time, today), years(title.time, today)
    if asked == offered:
        return Finding()
    if asked is None:
        return Finding(0.5, f"only about {title.time}") if query.time else Finding()
    if offered is None:
        return Finding(0.6 if title.time else 0.85, "the title gives no year")
    gap = max(asked[0] - offered[1], offered[0] - asked[1])
    contrast = f"about {title.time}, not {query.time}"
    if gap > _YEARS_OF_GRACE:
        return Finding(0.0, contrast)
    return Finding(0.6, contrast) if gap > 0 else Finding(0.8, f"{title.time} overlaps {query.time}")
