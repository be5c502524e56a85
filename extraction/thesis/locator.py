"""A window slides over the page's tokens, and each position is labelled Y (in the list) or N."""

from dataclasses import dataclass

import numpy as np

from extraction.about import Subject
from extraction.markup import Outline
from extraction.models import Forest, Numbers
from extraction.thesis.chain import Chain
from extraction.thesis.context import line_signals
from extraction.thesis.sequences import STRUCTURAL, Sequences
from extraction.thesis.tokens import Counts, Tokens

WIDTH, SHIFT = 400, 100  # tokens


@dataclass(frozen=True, slots=True)
class Windows:
    starts: Counts
    features: dict[str, Numbers]  # a value for each window under each name
    line_starts: Counts

    def rows(self) -> list[dict[str, float]]:
        return [dict(zip(self.features, row, strict=True)) for row in np.array([*self.features.values()]).T.tolist()]


@dataclass(frozen=True, slots=True)
class Locator:
    forest: Forest
    chain: Chain

    def log_odds(self, windows: Windows) -> Numbers:
        return self.forest.log_odds(windows.rows())


def as_labels(inside: np.ndarray) -> str:
    return "".join("NY"[each] for each in inside.tolist())


def window_sums(starts: Counts, edges: Counts, amounts: Numbers) -> Numbers:
    """How much falls in each window, of amounts that are spread evenly between neighbouring edges."""
    total = np.append(0, amounts.cumsum())
    return np.interp(starts + WIDTH, edges, total) - np.interp(starts, edges, total)


def read_windows(tokens: Tokens, sequences: Sequences, outline: Outline, subject: Subject) -> Windows:
    starts = np.arange(0, max(1, tokens.size - WIDTH + SHIFT), SHIFT)
    structure = np.array([sequences.features(start, start + WIDTH) for start in starts.tolist()])
    features = dict(zip(STRUCTURAL, structure.T, strict=True))
    edges = tokens.line_starts(outline)
    lengths = np.diff(edges)
    for name, values in line_signals(outline, edges, subject).items():
        features[name] = window_sums(starts, edges, values * lengths) / WIDTH
    for name in ("pieces", "linked", "furniture", "product", "cell"):
        features[f"page_{name}"] = np.full(len(starts), features[name].mean())
    content = np.cumsum(features["after_title"] * (1 - features["furniture"]))
    features |= {
        "position": (starts + WIDTH / 2) / max(WIDTH, tokens.size),
        "content_before": content,
        "content_after": content[-1] - content,
        "content_position": content / max(1, content[-1]),
    }
    return Windows(starts, features, edges)
