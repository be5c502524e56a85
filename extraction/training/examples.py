"""A labelled page as training rows for each of the models."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from extraction.candidates import Candidate, Survey
from extraction.items.name_features import cut_features
from extraction.items.naming import name_options
from extraction.markup import stated_ranks
from extraction.models import Row
from extraction.ranking.features.members import member_features
from extraction.ranking.finalists import can_be_trimmed
from extraction.ranking.rounds import shapes
from extraction.training.corpus import LabelledPage
from extraction.training.matching import LABELLED, is_exact, is_same_item, pair_up

Rows = Iterator[tuple[Row, bool, float]]  # features, label, weight
HOLDS = 0.8  # of the true items, for a candidate to be worth trimming
LEAST_PURITY = 0.2
MOST_ROWS = 25
MOST_HOLDERS = 3
FULL_WEIGHT_UP_TO = 15  # entries; a long list counts for no more than a list of this length


@dataclass(eq=False)
class Example:
    page: LabelledPage
    survey: Survey
    fold: int
    _pairs: dict[Candidate, dict[int, int]] = field(default_factory=dict)

    @cached_property
    def shapes(self) -> tuple[list[Candidate], list[Row]]:
        return shapes(self.survey)

    @cached_property
    def holders(self) -> list[Candidate]:
        """The candidates that hold the true list, perhaps among strays."""
        size = min(len(self.page.names), LABELLED)
        return [
            candidate
            for candidate in self.survey.candidates
            if size
            and HOLDS * size <= len(candidate.entries) <= len(self.page.names) / LEAST_PURITY
            and (self.is_right(candidate) if candidate.ready else len(self.pairs(candidate)) >= HOLDS * size)
        ]

    def with_survey(self, survey: Survey) -> "Example":
        return replace(self, survey=survey)

    def pairs(self, candidate: Candidate) -> dict[int, int]:
        """Place of an entry -> place of the true item that it is."""
        if candidate not in self._pairs:
            texts, true = _texts(candidate), self.page.names[:LABELLED]
            related = sum(any(is_same_item(text, name) for text in texts) for name in true[:: len(true) // 5 + 1]) > 1
            forwards = pair_up(texts, true) if related else {}
            backwards = pair_up(texts, true[::-1]) if related and len(forwards) < HOLDS * len(true) else {}
            turned = {place: len(true) - 1 - true_place for place, true_place in backwards.items()}
            self._pairs[candidate] = max(forwards, turned, key=len)
        return self._pairs[candidate]

    def is_right(self, candidate: Candidate) -> bool:
        texts = _texts(candidate)
        ranks = stated_ranks(candidate.numbers) or range(len(texts))
        return self.page.is_right([texts[place] for place in sorted(range(len(texts)), key=ranks.__getitem__)])

    def holder_rows(self, candidates: Sequence[Candidate], rows: Sequence[Row]) -> Rows:
        """Candidates labelled by whether they hold the list. Those that need no trimming count for more."""
        right = [candidate for candidate in self.holders if self.is_right(candidate)]
        for candidate, row in zip(candidates, rows, strict=True):
            if candidate not in self.holders:
                yield row, False, 1.0
            elif candidate in right:
                yield row, True, 2.0 / len(right) ** 0.5
            else:
                yield row, True, (0.2 if right else 1.5) * len(self.pairs(candidate)) / len(candidate.entries)

    def trimmer_rows(self) -> Rows:
        holders = [
            candidate for candidate in self.holders if can_be_trimmed(candidate) and self.page.origin != "altered"
        ]
        holders = sorted(holders, key=lambda holder: -len(holder.entries))[:: len(holders) // MOST_HOLDERS + 1]
        for candidate in holders:
            stride = len(candidate.entries) // MOST_ROWS | 1  # odd, so that alternating entries are both seen
            weight = min(1, stride * FULL_WEIGHT_UP_TO / len(candidate.entries)) / len(holders) ** 0.5
            columns = member_features(self.survey, candidate)
            for place in range(0, len(candidate.entries), stride):
                yield {name: column[place] for name, column in columns.items()}, place in self.pairs(candidate), weight

    def namer_rows(self) -> Rows:
        holders = [candidate for candidate in self.holders if can_be_trimmed(candidate)]
        if not holders or self.page.origin == "altered":
            return
        candidate = max(holders, key=lambda holder: (len(self.pairs(holder)), _spread(holder), -len(holder.entries)))
        pairs = self.pairs(candidate)
        pure = Candidate(candidate.layout, tuple(candidate.entries[place] for place in pairs))
        options = name_options(pure)
        rows = iter(cut_features(self.survey, pure.entries, options))
        for cuts, true_place in zip(options, pairs.values(), strict=True):
            own = [(next(rows), is_exact(cut.name, self.page.names[true_place])) for cut in cuts]
            if len(own) > 1 and any(exact for _, exact in own):
                yield from ((row, exact, min(1, FULL_WEIGHT_UP_TO / len(pairs))) for row, exact in own)


def _texts(candidate: Candidate) -> Sequence[str]:
    return [entry.text for entry in candidate.entries]


def _spread(candidate: Candidate) -> int:
    """In orders of magnitude, so that a write-up beats its table of contents."""
    gap = (candidate.entries[-1].line.offset - candidate.entries[0].line.offset) // len(candidate.entries)
    return len(str(gap))
