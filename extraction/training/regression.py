"""Fits scikit-learn's logistic regression and copies its weights into a Linear."""

from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from extraction.models import Linear, Numbers
from extraction.models.linear import squashed, standardised

LEAST_DEVIATION = 0.2  # keeps rare flags from weighing as much as common ones


def fit_linear(
    matrix: Numbers,
    labels: Numbers,
    weights: Numbers,
    features: Sequence[str],
    freedom: float,
    trends: Mapping[str, int],
) -> Linear:
    """`freedom` is scikit-learn's C. Features whose weights go against their trends are left out."""
    values = squashed(matrix)
    means, deviations = values.mean(axis=0).round(4), values.std(axis=0).clip(LEAST_DEVIATION).round(4)
    inputs, signs = standardised(matrix, means, deviations), np.array([trends.get(name, 0) for name in features])
    kept = np.arange(len(features))
    while True:
        model = LogisticRegression(C=freedom, max_iter=500).fit(inputs[:, kept], labels, weights)
        sound = model.coef_[0] * signs[kept] >= 0
        if sound.all() or sound.sum() < 2:
            names = tuple(features[place] for place in kept.tolist())
            return Linear(
                names, means[kept], deviations[kept], model.coef_[0].round(4), round(model.intercept_.item(), 4)
            )
        kept = kept[sound]
