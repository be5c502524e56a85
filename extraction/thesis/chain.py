"""A first-order Markov chain over window labels, which overrules unlikely ones: YYNYYN becomes YYYYYN."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

START, END, LABELS = "^", "$", "NY"
# How much a window's own evidence weighs against the chain. At 1 and below, the chain wipes out short lists.
TRUST = 3.0


@dataclass(frozen=True, slots=True)
class Chain:
    steps: Mapping[str, float]  # "NY" -> the log of the chance that Y follows N

    @classmethod
    def estimate(cls, sequences: Iterable[str]) -> "Chain":
        """From true label sequences, with one added to each count."""
        seen = Counter(pair for labels in sequences for pair in pairwise(START + labels + END))
        steps: dict[str, float] = {}
        for before in START + LABELS:
            total = sum(seen[before, after] + 1 for after in LABELS + END)
            steps |= {before + after: round(math.log((seen[before, after] + 1) / total), 4) for after in LABELS + END}
        return cls(steps)

    def smooth(self, log_odds: Sequence[float]) -> str:
        """The likeliest labels (Viterbi), given the classifier's log odds of Y for each window."""
        scores = {START: 0.0}
        sources = []
        for odds in log_odds:
            best = {label: self._best_way_to(label, scores) for label in LABELS}
            scores = {label: score + TRUST * odds * (label == "Y") for label, (score, _) in best.items()}
            sources.append(best)
        label, labels = self._best_way_to(END, scores)[1], []
        for best in reversed(sources):
            labels.append(label)
            label = best[label][1]
        return "".join(reversed(labels))

    def _best_way_to(self, label: str, scores: Mapping[str, float]) -> tuple[float, str]:
        return max((score + self.steps[before + label], before) for before, score in scores.items())
