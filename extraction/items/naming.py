"""Chooses each entry's name, and keeps what is cut off as attributes."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from extraction.candidates import Candidate, Survey
from extraction.items.cuts import READ, STRAY, Cut, cuts_of
from extraction.items.name_features import cut_features
from extraction.markup import is_numbered
from extraction.models import Forest, chances
from extraction.titles import phrases
from extraction.values import YEAR

AUTHOR = re.compile(r",?\s*by\s+([^()|–—:]+)")
YEAR_IN_BRACKETS = re.compile(rf"\(({YEAR})\)")
LONGEST_REMARK = 100
SHARED_PENALTY = 0.02
OFTEN = 0.4
CAUTION = 0.5


def name_options(candidate: Candidate) -> list[list[Cut]]:
    numbered = is_numbered(candidate.numbers)
    return [
        cuts_of(entry, entry.line.label if numbered or entry.line.is_marked else entry.line.text)
        for entry in candidate.entries
    ]


def choose_names(survey: Survey, candidate: Candidate, namer: Forest) -> list[Cut]:
    cuts = _likeliest_cuts(survey, candidate, namer)
    if all(cut.name.endswith(".") and not cut.name.endswith("..") for cut in cuts):
        return [cut._replace(name=cut.name[:-1] or cut.name) for cut in cuts]
    return cuts


def _likeliest_cuts(survey: Survey, candidate: Candidate, namer: Forest) -> list[Cut]:
    options = name_options(candidate)
    if all(len(cuts) == 1 for cuts in options):
        return [cuts[0] for cuts in options]
    likelihoods = iter(chances(namer.log_odds(cut_features(survey, candidate.entries, options))).tolist())
    telling_nothing = _shared_cuts(candidate, options)
    chosen = []
    for cuts in options:
        weights = [next(likelihoods) * (SHARED_PENALTY if cut.form in telling_nothing else 1) for cut in cuts]
        chosen.append(_best(cuts, weights))
    return chosen


def _shared_cuts(candidate: Candidate, options: Sequence[Sequence[Cut]]) -> set[Hashable]:
    """The forms of cut that often give different entries one name: a brand, or a word such as "Myth"."""
    texts = defaultdict(set)
    for entry, cuts in zip(candidate.entries, options, strict=True):
        for cut in cuts:
            texts[cut.name].add(entry.text)
    every = Counter(cut.form for cuts in options for cut in cuts)
    shared = Counter(cut.form for cuts in options for cut in cuts if len(texts[cut.name]) > 1)
    return {form for form, count in shared.items() if count >= OFTEN * every[form]}


def _best(cuts: Sequence[Cut], weights: Sequence[float]) -> Cut:
    """Returns the likeliest cut.

    Cutting too much loses the item and cutting too little only looks untidy, so doubt favours the longer name.
    """

    def worth(cut: Cut, own: float) -> float:
        held = (weight for other, weight in zip(cuts, weights, strict=True) if other.name in cut.name)
        return own + CAUTION * sum(held) * (len(cut.name) <= LONGEST_REMARK)

    return max(zip(cuts, weights, strict=True), key=lambda pair: worth(*pair))[0]


def remarks(cut: Cut) -> tuple[dict[str, str], str]:
    """The attributes around a name, and the rest of its line."""
    attributes = {}
    before, after = cut.before.strip(STRAY + "-("), cut.after
    if before:
        attributes["Label"] = before
    if year := YEAR_IN_BRACKETS.search(after, 0, READ):
        attributes["Year"] = year[1]
        after = after.replace(year[0], "", 1)
    if (author := AUTHOR.match(after)) and len(author[1]) <= LONGEST_REMARK:
        attributes["By"] = author[1].strip(STRAY + "-")
        after = after[author.end() :]
    rest = after.strip(STRAY + "-").lstrip(". ")
    if rest.startswith("(") and rest.find(")") == len(rest) - 1:
        rest = rest[1:-1]
    if not before and len(rest) <= LONGEST_REMARK and phrases.AWARD.match(rest.lower()):
        attributes["Label"], rest = rest, ""
    return attributes, rest
