"""Boosted trees as plain numbers, so that the weights depend on no scikit-learn version."""

import struct
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
Row = Mapping[str, float]
Columns = Mapping[str, Sequence[float] | Numbers]
ROWS_AT_ONCE = 512


@dataclass(frozen=True)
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
        row_starts = np.arange(len(matrix))[:, None] * matrix.shape[1]
        nodes = np.arange(len(self.splits))
        for splits, thresholds in self._levels:
            nodes = 2 * nodes + (matrix.take(row_starts + splits.take(nodes)) > thresholds.take(nodes))
        return self.bias + self.leaves.take(nodes).sum(axis=1)

    @cached_property
    def _levels(self) -> list[tuple[NDArray[np.intp], Numbers]]:
        """All trees' splits and thresholds, level by level. Node n of a level goes on to 2n or 2n + 1 of the next."""
        levels = [slice(2**depth - 1, 2 ** (depth + 1) - 1) for depth in range(self.splits.shape[1].bit_length())]
        return [(self.splits[:, level].ravel(), self.thresholds[:, level].ravel()) for level in levels]


def as_matrix(rows: Sequence[Row], features: Sequence[str]) -> Numbers:
    return stacked(map(itemgetter(*features), rows), len(features))


def stacked(rows: Iterable[Sequence[float]], width: int) -> Numbers:
    """The rows as a read-only matrix. numpy itself is several times slower on a mix of bools, ints and floats."""
    return np.frombuffer(b"".join(starmap(struct.Struct(f"{width}d").pack, rows))).reshape(-1, width)


def chances(log_odds: Numbers | float) -> Numbers:
    return 1 / (1 + np.exp(-log_odds))
