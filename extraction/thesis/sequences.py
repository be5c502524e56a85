"""The nine structural features, which measure how regularly runs of tags repeat."""

import numpy as np

from extraction.models import Numbers
from extraction.thesis.tokens import Tokens

STRUCTURAL = (
    "first_count", "first_deviation", "first_ratio", "second_count", "second_deviation", "second_ratio",
    "best_ratio", "pieces", "piece_length",
)  # fmt: skip
RARE = 5  # a sequence seen this often or less is dropped
LONGEST_PART = 3  # tags in a sub-sequence; longer ones add cost and say the same
AVERAGE_PAGE = 5000  # tokens; counts are scaled to a page of this size


class Sequences:
    """Every occurrence of a tag sequence or sub-sequence, in page order."""

    def __init__(self, tokens: Tokens) -> None:
        numbers: dict[tuple[str, ...], int] = {}
        parts = {
            run: [numbers.setdefault(part, len(numbers)) for part in _parts(run)] for run in dict.fromkeys(tokens.runs)
        }
        self._tokens = tokens
        self._numbers = np.array([number for run in tokens.runs for number in parts[run]], dtype=np.int64)
        self._positions = np.repeat(tokens.starts, np.array([len(parts[run]) for run in tokens.runs], dtype=np.int64))

    def features(self, start: int, stop: int) -> Numbers:
        """The features of a range of tokens, in the order of STRUCTURAL."""
        scale = AVERAGE_PAGE / max(1, stop - start)
        counts, deviations = self._spacing(start, stop)
        counts = counts * scale
        ratios = counts / (deviations + 1)  # the 1 keeps a perfectly even sequence finite
        first, second = np.argsort(-counts, kind="stable")[:2]
        words = self._tokens.words[slice(*self._tokens.starts.searchsorted((start, stop)))]
        commonest = (values[index] for index in (first, second) for values in (counts, deviations, ratios))
        return np.array([*commonest, ratios.max(), len(words) * scale, words.sum() / max(1, len(words))])

    def _spacing(self, start: int, stop: int) -> tuple[Numbers, Numbers]:
        """Each frequent sequence's count and the standard deviation of its gaps, padded with two zeros."""
        inside = slice(*self._positions.searchsorted((start, stop)))
        order = np.argsort(self._numbers[inside], kind="stable")
        numbers, positions = self._numbers[inside][order], self._positions[inside][order]
        changes = numbers[1:] != numbers[:-1]
        sequence, gaps = changes.cumsum()[~changes], (positions[1:] - positions[:-1])[~changes]
        gap_counts = np.bincount(sequence)
        frequent = gap_counts >= RARE
        mean, square = (np.bincount(sequence, gaps**power)[frequent] / gap_counts[frequent] for power in (1, 2))
        return np.append(gap_counts[frequent] + 1.0, (0, 0)), np.append((square - mean**2).clip(0) ** 0.5, (0, 0))


def _parts(run: tuple[str, ...]) -> dict[tuple[str, ...], None]:
    lengths = range(1, LONGEST_PART + 1)
    return dict.fromkeys([run, *(run[start : start + length] for length in lengths for start in range(len(run)))])
