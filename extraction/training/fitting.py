"""Fits the models one after another. Each learns from what the earlier ones say of pages that they have not seen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from extraction.models import Blend, Forest, Numbers
from extraction.models.forest import as_matrix
from extraction.ranking import Models
from extraction.ranking.finalists import finalists
from extraction.ranking.rounds import SHORTLISTING, by_score, readings
from extraction.ranking.verdicts import calibration_features
from extraction.training.boosting import Recipe, as_forest, fit_booster
from extraction.training.examples import Example, Rows
from extraction.training.regression import fit_linear
from extraction.training.trends import TRENDS

Model = TypeVar("Model")
EVERY_FOLD = -1
WEIGHT_OF_ORIGIN = {"saved": 1.0, "altered": 0.3, "written": 0.2}
NAMER = Recipe(trees=120, depth=5, rate=0.1, smallest_leaf=30)
TRIMMER = Recipe(trees=150, depth=5, rate=0.09, smallest_leaf=20, trends=TRENDS)
SCREENER = Recipe(trees=80, depth=5, rate=0.12, smallest_leaf=20, feature_share=0.3, trends=TRENDS)
SHORTLISTER = Recipe(trees=150, depth=4, rate=0.08, smallest_leaf=15, trends=TRENDS)
JUDGE = Recipe(trees=200, depth=4, rate=0.045, smallest_leaf=15, feature_share=0.1, trends=TRENDS)
LINEAR_FREEDOM = 0.04
CALIBRATOR_FREEDOM = 3.0


class Data(NamedTuple):
    matrix: Numbers
    labels: Numbers
    weights: Numbers
    features: Sequence[str]


@dataclass(frozen=True)
class Trainer:
    """Every fit gives, for each fold, a model that never saw its pages, and under EVERY_FOLD the one to ship."""

    examples: Sequence[Example]
    seed: int

    def fit(self) -> dict[int, Models]:
        namers = self._by_fold(Example.namer_rows, partial(self._forest, NAMER))
        return self.fit_rankers(self._by_fold(Example.trimmer_rows, partial(self._forest, TRIMMER)), namers)

    def fit_rankers(self, trimmers: Mapping[int, Forest], namers: Mapping[int, Forest]) -> dict[int, Models]:
        screeners = self._by_fold(lambda example: example.holder_rows(*example.shapes), partial(self._forest, SCREENER))
        read = {each: readings(each.survey, by_score(*each.shapes, screeners[each.fold])) for each in self.examples}
        shortlisters = self._by_fold(
            lambda example: example.holder_rows(*read[example]), partial(self._blend, SHORTLISTER)
        )

        final = {
            each: finalists(
                each.survey, SHORTLISTING.apply(by_score(*read[each], shortlisters[each.fold])), trimmers[each.fold]
            )
            for each in self.examples
        }

        def judge_rows(example: Example) -> Rows:
            for candidate, row in zip(*final[example], strict=True):
                yield row, example.is_right(candidate), 1.0

        judges = self._by_fold(judge_rows, partial(self._blend, JUDGE))

        def calibrator_rows(example: Example) -> Rows:
            if not example.page.invented:
                for best in by_score(*final[example], judges[example.fold])[:1]:
                    yield calibration_features(best), example.is_right(best.candidate), 1.0

        calibrators = self._by_fold(calibrator_rows, lambda data: fit_linear(*data, CALIBRATOR_FREEDOM, TRENDS))
        return {
            fold: Models(
                screeners[fold], shortlisters[fold], trimmers[fold], judges[fold], calibrators[fold], namers[fold]
            )
            for fold in judges
        }

    def _by_fold(self, rows_of: Callable[[Example], Rows], fit: Callable[[Data], Model]) -> dict[int, Model]:
        features: list[str] = []
        matrices, facts = [], []
        for example in self.examples:
            if rows := list(rows_of(example)):
                features = features or list(rows[0][0])
                matrices.append(as_matrix([row for row, _, _ in rows], features))
                scale = WEIGHT_OF_ORIGIN[example.page.origin]
                facts += [(label, weight * scale, example.fold) for _, label, weight in rows]
        matrix, (labels, weights, folds) = np.vstack(matrices), np.array(facts).T
        seen = {fold: folds != fold for fold in sorted({example.fold for example in self.examples} | {EVERY_FOLD})}
        return {fold: fit(Data(matrix[rows], labels[rows], weights[rows], features)) for fold, rows in seen.items()}

    def _forest(self, recipe: Recipe, data: Data) -> Forest:
        return as_forest(fit_booster(*data, recipe, self.seed), data.features)

    def _blend(self, recipe: Recipe, data: Data) -> Blend:
        return Blend(self._forest(recipe, data), fit_linear(*data, LINEAR_FREEDOM, TRENDS))
