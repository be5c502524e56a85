"""Chooses each entry's name, and keeps what is cut off as attributes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from extraction import phrases
from extraction.candidates.candidate import Candidate
from extraction.features.names import cut_features
from extraction.items.cuts import READ, STRAY, Cut, cuts_of
from extraction.numbering import is_numbered
from extraction.ranking.forest import Forest, chances
from extraction.survey import Survey

AUTHOR = re.compile(r",?\s*by\s+([^()|–—:]+)")
YEAR = re.compile(r"\(((?:1[89]|20)\d\d)\)")
LONGEST_REMARK = 100
SHARED_PENALTY = 0.02
CAUTION = 0.5


def name_options(candidate: Candidate) -> list[list[Cut]]:
    numbered = is_numbered(candidate.numbers)
    return [
        cuts_of(entry, entry.line.label if numbered or entry.line.is_marked else entry.line.text)
        for entry in candidate.entries
    ]


def choose_names(survey: Survey, candidate: Candidate, namer: Forest) -> list[Cut]:
    options = name_options(candidate)
    if all(len(cuts) == 1 for cuts in options):
        return [cuts[0] for cuts in options]
    likelihoods = iter(chances(namer.log_odds(cut_features(survey, candidate.entries, options))).tolist())
    texts_by_name = defaultdict(set)
    for entry, cuts in zip(candidate.entries, options, strict=True):
        for cut in cuts:
            texts_by_name[cut.name].add(entry.text)
    # A brand or a label that would name several different entries is not their name.
    shared = {name for name, texts in texts_by_name.items() if len(texts) > 1}
    return [_best(cuts, list(islice(likelihoods, len(cuts))), shared) for cuts in options]


def _best(cuts: Sequence[Cut], likelihoods: Sequence[float], shared: set[str]) -> Cut:
    """Cutting too much loses the item and cutting too little only looks untidy, so doubt favours the longer name."""
    weights = [own * (SHARED_PENALTY if cut.name in shared else 1) for cut, own in zip(cuts, likelihoods, strict=True)]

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
    if year := YEAR.search(after, 0, READ):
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
