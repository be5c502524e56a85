"""The last round's candidates: each shortlisted one whole and trimmed, with how it stands against the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from extraction.candidates import FEWEST_ITEMS, NEARLY, Candidate, Entry, Survey, counting_runs
from extraction.markup import counts_through
from extraction.models import Forest, Numbers, Row, chances
from extraction.ranking.features.candidates import candidate_features
from extraction.ranking.features.members import member_features
from extraction.ranking.features.shapes import MOSTLY, shape_features
from extraction.ranking.rounds import Scored
from extraction.titles import phrases

LONGEST_TRIMMED = 300  # entries; longer candidates are taken as they are
UNTRIMMED_CHANCE = 0.95
CUTS = (0.3, 0.5, 0.7)  # an entry stays if its chance of being an item is above one of these
HOPELESS = -4.0  # log odds below which a candidate is not worth trimming


@dataclass(frozen=True, slots=True)
class Source:
    """A shortlisted candidate, with each entry's chance of being an item if the list is among them."""

    scored: Scored
    belongs: dict[Entry, float]

    def errors(self, kept: set[Entry]) -> float:
        """The strays and missing items to expect, for each item, if just these entries are kept."""
        wrong = sum(1 - chance if entry in kept else chance for entry, chance in self.belongs.items())
        return wrong / len(kept)


def can_be_trimmed(candidate: Candidate) -> bool:
    return not candidate.ready and len(candidate.entries) <= LONGEST_TRIMMED


def finalists(survey: Survey, shortlisted: Sequence[Scored], trimmer: Forest) -> tuple[list[Candidate], list[Row]]:
    sources = [Source(scored, _member_chances(survey, scored, trimmer)) for scored in shortlisted]
    read = {scored.candidate.entries: scored for scored in shortlisted}
    runs = [_counted(scored.candidate) for scored in shortlisted]
    found: dict[tuple[Entry, ...], tuple[Candidate, Row]] = {}
    for source in sources:
        for entries in _trims(source, survey.subject.counts):
            if entries in found or _breaks_a_run(entries, runs):
                continue
            if entries in read:
                candidate, _, features = read[entries]
            else:
                candidate = replace(source.scored.candidate, entries=entries)
                features = candidate_features(survey, candidate, shape_features(survey, candidate))
            found[entries] = (
                candidate,
                {**features, **_standing(entries, source, sources), "untouched": entries in read},
            )
    candidates, rows = [candidate for candidate, _ in found.values()], [row for _, row in found.values()]
    return candidates, [{**row, **_against(row, rows)} for row in rows]


def _member_chances(survey: Survey, scored: Scored, trimmer: Forest) -> dict[Entry, float]:
    candidate = scored.candidate
    if not can_be_trimmed(candidate) or scored.log_odds < HOPELESS:
        return dict.fromkeys(candidate.entries, UNTRIMMED_CHANCE)
    belongs = chances(trimmer.log_odds_of_columns(member_features(survey, candidate))).tolist()
    certain = _counted(candidate)
    never = _ahead_of_number_one(candidate.entries, certain)
    return {
        entry: 0.0
        if entry in never or phrases.NEVER_AN_ITEM.is_all_of(entry.text)
        else max(chance, UNTRIMMED_CHANCE * (entry in certain))
        for entry, chance in zip(candidate.entries, belongs, strict=True)
    }


def _ahead_of_number_one(entries: Sequence[Entry], run: set[Entry]) -> set[Entry]:
    """Where most entries are a counted run: those before its number 1, or after it in a countdown."""
    places = [place for place, entry in enumerate(entries) if entry in run]
    if len(places) < MOSTLY * len(entries):
        return set()
    return set(entries[: places[0]] if entries[places[0]].line.number == 1 else entries[places[-1] + 1 :])


def _counted(candidate: Candidate) -> set[Entry]:
    """The entries that the page numbers from 1 to n. They outrank the title, whose count is often out of date."""
    numbered = [entry for entry in candidate.entries if entry.line.number is not None]
    if len(numbered) < FEWEST_ITEMS:
        return set()
    run = numbered
    if not counts_through([entry.line.number for entry in numbered]):
        look, _ = Counter(entry.line.block.path for entry in numbered).most_common(1)[0]
        run = max(counting_runs([entry for entry in numbered if entry.line.block.path == look]), key=len)
        if 2 * len(run) <= len(numbered) or not counts_through([entry.line.number for entry in run], NEARLY):
            return set()
    while run and phrases.AFTERTHOUGHT.opens(run[-1].text):
        run.pop()
    return set(run)


def _breaks_a_run(entries: tuple[Entry, ...], runs: Sequence[set[Entry]]) -> bool:
    """Whether the entries come mostly from a run that the page numbers, and yet hold no such run whole."""
    drawn_on = [run for run in runs if 2 * len(run.intersection(entries)) > len(entries)]
    return bool(drawn_on) and not any(run.issubset(entries) for run in drawn_on)


def _trims(source: Source, counts: Sequence[int]) -> Iterator[tuple[Entry, ...]]:
    """All entries, those above each cut, the likeliest k, and the likeliest k in a row."""
    entries = source.scored.candidate.entries
    belongs: Numbers = np.array([source.belongs[entry] for entry in entries])
    if belongs.min() == belongs.max():
        yield entries
        return
    likeliest_first = np.argsort(-belongs, kind="stable")
    sizes = {int((belongs > cut).sum()) for cut in (0, *CUTS)}
    counted = len(_counted(source.scored.candidate))
    sizes.update(count for count in counts if count >= counted)
    possible = [size for size in sorted(sizes, reverse=True) if FEWEST_ITEMS <= size <= np.count_nonzero(belongs)]
    for size in possible or [len(entries)]:
        kept = np.zeros(len(entries), dtype=bool)
        kept[likeliest_first[:size]] = True
        yield tuple(compress(entries, kept))
        if size in counts:
            start = int(np.convolve(belongs, np.ones(size), "valid").argmax())
            if belongs[start : start + size].all():
                yield entries[start : start + size]


def _standing(entries: tuple[Entry, ...], own: Source, sources: Sequence[Source]) -> dict[str, float]:
    """What the trimmer says of these entries, in their own source and in every other that holds them all."""
    kept = set(entries)
    holders = [source for source in sources if kept <= source.belongs.keys()]
    inside = [own.belongs[entry] for entry in entries]
    left_out = [chance for source in holders for entry, chance in source.belongs.items() if entry not in kept]
    errors = [source.errors(kept) for source in holders]
    best = sources[0].scored.log_odds
    apart = [source for source in sources if kept.isdisjoint(source.belongs)]
    return {
        "first_score": own.scored.log_odds,
        "first_margin": own.scored.log_odds - best,
        "first_best": best,
        "lead_over_others": own.scored.log_odds - (apart[0].scored.log_odds if apart else HOPELESS),
        "same_size_elsewhere": sum(len(source.belongs) == len(kept) for source in apart),
        "members_mean": sum(inside) / len(inside),
        "members_least": min(inside),
        "members_first": inside[0],
        "left_out_most": max(left_out, default=0),
        "left_out_share": 1 - len(kept) / len(own.belongs),
        "expected_errors": own.errors(kept),
        "expected_errors_mean": sum(errors) / len(errors),
        "expected_errors_most": max(errors),
        "holders": len(holders),
    }


def _against(row: Row, rows: Sequence[Row]) -> dict[str, float]:
    related = [other for other in rows if other["first_score"] == row["first_score"]]
    return {
        "against_widest": row["share_of_page"] / (max(other["share_of_page"] for other in rows) or 1),
        "another_is_exact": not row["k_exact"] and any(other["k_exact"] and other["untouched"] for other in rows),
        "sibling_is_exact": not row["k_exact"] and any(other["k_exact"] for other in related),
        "avoidable_errors": row["expected_errors_mean"] - min(other["expected_errors_mean"] for other in related),
    }
