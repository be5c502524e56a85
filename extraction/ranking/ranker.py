"""Three models in turn: one shortlists candidates, one trims their stray entries, one weighs the results."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from extraction.candidates.candidate import FEWEST_ITEMS, Candidate
from extraction.features.candidates import candidate_features
from extraction.features.members import member_features
from extraction.ranking.forest import Forest, Numbers, Row, chances
from extraction.survey import Survey

SHORTLIST = 7
HOPELESS = 5.0  # log odds below the best, past which a candidate is not looked at again
LONGEST_TRIMMED = 300  # entries; longer candidates are taken as they are
CUTS = (0.25, 0.5, 0.75)  # an entry stays if its chance of being an item is above one of these


class Scored(NamedTuple):
    candidate: Candidate
    log_odds: float
    features: Row


class Finalist(NamedTuple):
    candidate: Candidate
    features: Row


def first_rows(survey: Survey) -> list[Row]:
    return [candidate_features(survey, candidate) for candidate in survey.candidates]


def by_score(candidates: Sequence[Candidate], rows: Sequence[Row], model: Forest) -> list[Scored]:
    scored = map(Scored, candidates, model.log_odds(rows).tolist(), rows)
    return sorted(scored, key=lambda entry: -entry.log_odds)


def shortlist(scored: Sequence[Scored]) -> list[Scored]:
    return [entry for entry in scored[:SHORTLIST] if entry.log_odds > scored[0].log_odds - HOPELESS]


def can_be_trimmed(candidate: Candidate) -> bool:
    return not candidate.ready and len(candidate.entries) <= LONGEST_TRIMMED


def finalists(survey: Survey, shortlisted: Sequence[Scored], trimmer: Forest) -> list[Finalist]:
    """The shortlisted candidates, whole and trimmed, each distinct run of entries once."""
    untouched = {candidate.entries: candidate for candidate in survey.candidates}
    found: dict[object, dict[str, float]] = {}
    candidates = []
    for place, source in enumerate(shortlisted):
        belongs = _member_chances(survey, source.candidate, trimmer)
        for kept in _trims(belongs, survey.subject.counts) if can_be_trimmed(source.candidate) else [belongs > 0]:
            entries = tuple(compress(source.candidate.entries, kept))
            if entries not in found:
                candidate = untouched.get(entries) or replace(source.candidate, entries=entries)
                features = source.features if candidate is source.candidate else candidate_features(survey, candidate)
                candidates.append(candidate)
                found[entries] = {
                    **features,
                    **_trim_features(belongs, kept),
                    "first_score": source.log_odds,
                    "first_place": place,
                    "first_margin": source.log_odds - shortlisted[0].log_odds,
                    "first_best": shortlisted[0].log_odds,
                    "untouched": entries in untouched,
                    "likeliest_trim": 0,
                    "trims_agreeing": 0,
                }
            found[entries]["trims_agreeing"] += 1
            found[entries]["likeliest_trim"] += bool((kept == (belongs > 0.5)).all())
    _compare(candidates, list(found.values()))
    return list(map(Finalist, candidates, found.values()))


def _member_chances(survey: Survey, candidate: Candidate, trimmer: Forest) -> Numbers:
    if not can_be_trimmed(candidate):
        return np.full(len(candidate.entries), 0.95)
    return chances(trimmer.log_odds(member_features(survey, candidate)))


def _trims(belongs: Numbers, counts: Sequence[int]) -> Iterator[np.ndarray]:
    """Masks of the entries to keep: all, those before the widest drop, those above each cut, and the likeliest k."""
    likeliest_first = np.argsort(-belongs, kind="stable")
    widest_drop = int(np.argmin(np.diff(belongs[likeliest_first]))) + 1
    sizes = {len(belongs), widest_drop, *(int((belongs > cut).sum()) for cut in CUTS), *counts}
    for size in sorted(sizes, reverse=True):
        if FEWEST_ITEMS <= size <= len(belongs):
            kept = np.zeros(len(belongs), dtype=bool)
            kept[likeliest_first[:size]] = True
            yield kept


def _trim_features(belongs: Numbers, kept: np.ndarray) -> dict[str, float]:
    inside, outside = belongs[kept], belongs[~kept]
    return {
        "members_mean": inside.mean(),
        "members_least": inside.min(),
        "members_first": inside[0],
        "left_out_most": outside.max(initial=0),
        "left_out_share": len(outside) / len(belongs),
        "expected_errors": ((1 - inside).sum() + outside.sum()) / len(inside),
    }


def _compare(candidates: Sequence[Candidate], rows: Sequence[dict[str, float]]) -> None:
    """Adds how each finalist stands against the others."""
    sound = [set(candidate.entries) for candidate, row in zip(candidates, rows, strict=True) if row["likeliest_trim"]]
    widest = max((row["share_of_page"] for row in rows), default=0)
    any_exact = any(row["k_exact"] and row["untouched"] for row in rows)
    for candidate, row in zip(candidates, rows, strict=True):
        own = set(candidate.entries)
        row["part_of_another"] = min((len(own) / len(other) for other in sound if own < other), default=1)
        row["same_size_elsewhere"] = sum(len(other) == len(own) and own.isdisjoint(other) for other in sound)
        row["against_widest"] = row["share_of_page"] / (widest or 1)
        row["another_is_exact"] = any_exact and not row["k_exact"]
