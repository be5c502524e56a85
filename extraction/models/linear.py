"""Logistic regression as plain numbers, alone or averaged with boosted trees."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from extraction.models.forest import Forest, Numbers, Row, as_matrix

FURTHEST = 4.0  # standard deviations; a freak value says no more than this


@dataclass(frozen=True, slots=True)
class Linear:
    features: tuple[str, ...]
    means: Numbers
    deviations: Numbers
    weights: Numbers
    bias: float

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Linear":
        means, deviations, weights = np.array(list(data["features"].values())).T
        return cls(tuple(data["features"]), means, deviations, weights, data["bias"])

    def to_data(self) -> dict[str, Any]:
        columns = np.column_stack([self.means, self.deviations, self.weights]).tolist()
        return {"features": dict(zip(self.features, columns, strict=True)), "bias": self.bias}

    def log_odds(self, rows: Sequence[Row]) -> Numbers:
        return standardised(as_matrix(rows, self.features), self.means, self.deviations) @ self.weights + self.bias


@dataclass(frozen=True, slots=True)
class Blend:
    """A few hundred pages are too few for trees alone, and a line alone misses how features combine."""

    forest: Forest
    linear: Linear

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Blend":
        return cls(Forest.from_data(data["forest"]), Linear.from_data(data["linear"]))

    def to_data(self) -> dict[str, Any]:
        return {"forest": self.forest.to_data(), "linear": self.linear.to_data()}

    def log_odds(self, rows: Sequence[Row]) -> Numbers:
        return (self.forest.log_odds(rows) + self.linear.log_odds(rows)) / 2


def squashed(matrix: Numbers) -> Numbers:
    """Counts on a log scale, shares nearly as they are."""
    return np.sign(matrix) * np.log1p(np.abs(matrix))


def standardised(matrix: Numbers, means: Numbers, deviations: Numbers) -> Numbers:
    return np.clip((squashed(matrix) - means) / deviations, -FURTHEST, FURTHEST)
