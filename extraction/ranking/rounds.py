"""Two rounds narrow a page's candidates down: one by their shape, which costs little, and one by reading them."""

from collections.abc import Sequence
from typing import NamedTuple

from extraction.candidates import Candidate, Survey
from extraction.models import Blend, Forest, Linear, Row
from extraction.ranking.features.candidates import candidate_features
from extraction.ranking.features.shapes import shape_features


class Scored(NamedTuple):
    candidate: Candidate
    log_odds: float
    features: Row


class Cutoff(NamedTuple):
    """Which candidates go on to the next round. The best always does."""

    most: int
    margin: float  # log odds below the best
    floor: float  # log odds

    def apply(self, scored: Sequence[Scored]) -> list[Scored]:
        least = max(self.floor, scored[0].log_odds - self.margin) if scored else self.floor
        return [*scored[:1], *(each for each in scored[1 : self.most] if each.log_odds > least)]


SCREENING = Cutoff(most=10, margin=5.0, floor=-5.0)
SHORTLISTING = Cutoff(most=5, margin=3.5, floor=-3.5)


def shapes(survey: Survey) -> tuple[list[Candidate], list[Row]]:
    return survey.candidates, [shape_features(survey, candidate) for candidate in survey.candidates]


def readings(survey: Survey, screened: Sequence[Scored]) -> tuple[list[Candidate], list[Row]]:
    passed = SCREENING.apply(screened)
    return [each.candidate for each in passed], [
        candidate_features(survey, each.candidate, each.features) for each in passed
    ]


def by_score(candidates: Sequence[Candidate], rows: Sequence[Row], model: Forest | Blend | Linear) -> list[Scored]:
    """Best first."""
    return sorted(map(Scored, candidates, model.log_odds(rows).tolist(), rows), key=lambda each: -each.log_odds)
