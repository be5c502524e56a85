"""Fits the models one after another. Each learns from what the earlier ones say of pages that they have not seen."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from extraction.ranking.forest import Forest, as_matrix
from extraction.ranking.models import Models
from extraction.ranking.ranker import by_score, finalists, shortlist
from extraction.training.boosting import Recipe, as_forest, fit_booster
from extraction.training.examples import Example, Rows

EVERY_FOLD = -1
INVENTED_WEIGHT = 0.3
TRENDS = {
    **dict.fromkeys(("k_exact", "k_is_top_number", "counts_whole", "distinct", "share_of_content", "section_match"), 1),
    **dict.fromkeys(("section_states_size", "lead_in_states_size", "table_match", "table_against_largest"), 1),
    **dict.fromkeys(("first_score", "first_margin", "members_mean", "members_least", "members_first"), 1),
    **dict.fromkeys(("title_best", "title_opens_with_best", "title_list", "likeliest_trim", "in_step"), 1),
    **dict.fromkeys(("closing", "apparatus", "noise", "aspect", "in_footer", "in_comments", "in_references"), -1),
    **dict.fromkeys(("expected_errors", "left_out_most", "another_is_exact", "section_closing"), -1),
}
RECIPES = {
    "shortlister": Recipe(trees=200, depth=5, rate=0.06, smallest_leaf=15, trends=TRENDS),
    "trimmer": Recipe(trees=200, depth=5, rate=0.06, smallest_leaf=20, trends=TRENDS),
    "judge": Recipe(trees=300, depth=4, rate=0.035, smallest_leaf=15, feature_share=0.1, trends=TRENDS),
    "namer": Recipe(trees=200, depth=5, rate=0.06, smallest_leaf=30),
}


@dataclass(frozen=True)
class Trainer:
    examples: Sequence[Example]
    seed: int
    without: Collection[str] = ()  # prefixes of the features to leave out, for the ablation

    def fit(self) -> dict[int, Models]:
        """For each fold, models that never saw its pages; under EVERY_FOLD, those to ship."""
        namers = self._fit("namer", Example.namer_rows)
        trimmers = self._fit("trimmer", Example.trimmer_rows)
        shortlisters = self._fit("shortlister", Example.shortlister_rows)

        def judge_rows(example: Example) -> Rows:
            scored = by_score(example.survey.candidates, example.first_rows, shortlisters[example.fold])
            for candidate, row in finalists(example.survey, shortlist(scored), trimmers[example.fold]):
                yield row, example.is_right(candidate), 1.0

        judges = self._fit("judge", judge_rows)
        return {fold: Models(shortlisters[fold], trimmers[fold], judges[fold], namers[fold]) for fold in judges}

    def _fit(self, name: str, rows_of: Callable[[Example], Rows]) -> dict[int, Forest]:
        features: list[str] = []
        matrices, facts = [], []
        for example in self.examples:
            if rows := list(rows_of(example)):
                features = features or [name for name in rows[0][0] if not name.startswith(tuple(self.without))]
                matrices.append(as_matrix([row for row, _, _ in rows], features))
                scale = INVENTED_WEIGHT if example.page.invented else 1.0
                facts += [(label, weight * scale, example.fold) for _, label, weight in rows]
        matrix, (labels, weights, folds) = np.vstack(matrices), np.array(facts).T
        forests = {}
        for fold in sorted({example.fold for example in self.examples} | {EVERY_FOLD}):
            seen = folds != fold
            booster = fit_booster(matrix[seen], labels[seen], weights[seen], features, RECIPES[name], self.seed)
            forests[fold] = as_forest(booster, features)
        return forests
