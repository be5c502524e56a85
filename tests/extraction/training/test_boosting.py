import json

import numpy as np

from extraction.models.forest import Forest
from extraction.training.boosting import Recipe, as_forest, fit_booster


def test_the_plain_copy_predicts_what_scikit_learn_does():
    matrix = np.random.default_rng(0).normal(size=(300, 3))
    labels = (matrix[:, 0] * matrix[:, 1] > 0).astype(float)
    booster = fit_booster(matrix, labels, np.ones(300), "abc", Recipe(trees=8, depth=4, rate=0.3, smallest_leaf=30), 0)
    forest = Forest.from_data(json.loads(json.dumps(as_forest(booster, "abc").to_data())))
    rows = [dict(zip("abc", row, strict=True)) for row in matrix]
    np.testing.assert_allclose(forest.log_odds(rows), booster.decision_function(matrix), atol=1e-3)
