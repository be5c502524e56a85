"""Fits scikit-learn's gradient boosting and copies its trees into a Forest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from extraction.models import Forest, Numbers

BINS = 48
NEVER = 1e30  # the threshold of a node that only pads its tree to full depth


@dataclass(frozen=True, slots=True)
class Recipe:
    trees: int
    depth: int
    rate: float
    smallest_leaf: int
    feature_share: float = 0.15
    trends: Mapping[str, int] = field(default_factory=dict)  # features that may only help (1) or only harm (-1)


def fit_booster(
    matrix: Numbers, labels: Numbers, weights: Numbers, features: Sequence[str], recipe: Recipe, seed: int
) -> HistGradientBoostingClassifier:
    booster = HistGradientBoostingClassifier(
        max_iter=recipe.trees,
        max_depth=recipe.depth,
        learning_rate=recipe.rate,
        min_samples_leaf=recipe.smallest_leaf,
        max_features=recipe.feature_share,
        monotonic_cst=[recipe.trends.get(name, 0) for name in features],
        l2_regularization=3.0,
        max_bins=BINS,
        early_stopping=False,
        random_state=seed,
    )
    return booster.fit(np.apply_along_axis(_binned, 0, matrix), labels, sample_weight=weights)


def _binned(column: Numbers) -> Numbers:
    """Each value as the nearest of a few quantiles. Left to scikit-learn, weighted bins take most of a fit's time."""
    if len(np.unique(column)) <= BINS:
        return column
    levels = np.unique(np.quantile(column, (np.arange(BINS) + 0.5) / BINS, method="nearest"))
    return levels[np.searchsorted((levels[1:] + levels[:-1]) / 2, column)]


def as_forest(booster: HistGradientBoostingClassifier, features: Sequence[str]) -> Forest:
    """scikit-learn has no public view of these trees, so a test checks the copy against its own predictions."""
    trees = [predictors[0].nodes for predictors in booster._predictors]
    inner = 2**booster.max_depth - 1
    splits = np.zeros((len(trees), inner), dtype=np.intp)
    thresholds = np.full((len(trees), inner), NEVER)
    leaves = np.zeros((len(trees), inner + 1))
    for tree, nodes in enumerate(trees):
        waiting = [(0, 0)]
        while waiting:
            place, source = waiting.pop()
            node = nodes[source]
            if place >= inner:
                leaves[tree, place - inner] = round(node["value"], 4)
            elif node["is_leaf"]:
                waiting.append((2 * place + 1, source))
            else:
                splits[tree, place] = node["feature_idx"]
                # Rounded up, since a threshold may be a value that the feature takes.
                thresholds[tree, place] = round(node["num_threshold"] + 1e-6, 6)
                waiting += [(2 * place + 1, node["left"]), (2 * place + 2, node["right"])]
    return Forest(tuple(features), splits, thresholds, leaves, round(booster._baseline_prediction.item(), 4))
