"""Fits scikit-learn's logistic regression and copies its weights into a Linear."""

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from extraction.ranking.forest import Numbers
from extraction.ranking.linear import Linear, squashed, standardised

LEAST_DEVIATION = 0.1  # keeps rare flags from weighing as much as common ones


def fit_linear(matrix: Numbers, labels: Numbers, weights: Numbers, features: Sequence[str], freedom: float) -> Linear:
    """`freedom` is scikit-learn's C: the smaller, the stronger the regularisation."""
    values = squashed(matrix)
    means, deviations = values.mean(axis=0).round(4), values.std(axis=0).clip(LEAST_DEVIATION).round(4)
    model = LogisticRegression(C=freedom, max_iter=500).fit(standardised(matrix, means, deviations), labels, weights)
    return Linear(tuple(features), means, deviations, model.coef_[0].round(4), round(model.intercept_.item(), 4))
