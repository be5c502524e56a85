"""Boosted trees as plain numbers, so that the weights depend on no scikit-learn version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Row = Mapping[str, float]
Columns = Mapping[str, Sequence[float] | Numbers]
ROWS_AT_ONCE = 512


@dataclass(frozen=True, slots=True)
class Forest:
    """Complete binary trees, one to an array row. Node n goes on to 2n + 1, or to 2n + 2 above its threshold."""

    features: tuple[str, ...]
    splits: NDArray[np.intp]  # the feature that each inner node asks about
    thresholds: Numbers
    leaves: Numbers
    bias: float

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Forest":
        splits, thresholds, leaves = (np.array(data[name]) for name in ("splits", "thresholds", "leaves"))
        return cls(tuple(data["features"]), splits, thresholds, leaves, data["bias"])

    def to_data(self) -> dict[str, Any]:
        arrays = {name: getattr(self, name).tolist() for name in ("splits", "thresholds", "leaves")}
        return {"features": self.features, "bias": self.bias, **arrays}

    def log_odds(self, rows: Sequence[Row]) -> Numbers:
        parts = [
            self._log_odds(as_matrix(rows[start : start + ROWS_AT_ONCE], self.features))
            for start in range(0, len(rows), ROWS_AT_ONCE)
        ]
        return np.concatenate(parts) if parts else np.zeros(0)

    def log_odds_of_columns(self, columns: Columns) -> Numbers:
        return self._log_odds(np.array(itemgetter(*self.features)(columns), dtype=np.float64).T.copy())

    def _log_odds(self, matrix: Numbers) -> Numbers:
        trees, inner = self.splits.shape
        tree_starts = np.arange(trees) * inner
        row_starts = np.arange(len(matrix))[:, None] * matrix.shape[1]
        nodes = np.zeros((len(matrix), trees), dtype=np.intp)
        for _ in range(inner.bit_length()):
            at = nodes + tree_starts
            nodes = 2 * nodes + 1 + (matrix.take(row_starts + self.splits.take(at)) > self.thresholds.take(at))
        return self.bias + self.leaves.take(nodes - inner + np.arange(trees) * (inner + 1)).sum(axis=1)


def as_matrix(rows: Sequence[Row], features: Sequence[str]) -> Numbers:
    pick = itemgetter(*features)
    return np.array([pick(row) for row in rows], dtype=np.float64).reshape(len(rows), len(features))


def chances(log_odds: Numbers | float) -> Numbers:
    return 1 / (1 + np.exp(-log_odds))
