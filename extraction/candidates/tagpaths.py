"""Tag path clustering (Miao et al., WWW 2009): paths that take turns in one place make up a kind of record."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from extraction.markup import HEADINGS, Element

MIN_OCCURRENCES = 3
# A small matrix keeps time linear in the page's size. Past 25 rows LAPACK also starts threads, which then spin.
MAX_SIGNALS = 25
UNREAD_TEXT = 40  # characters counted for the inside of an element that is not walked
EPSILON = 10.0
# An eigenvalue of the normalised similarities is near 1 for each group that is cut off from the rest.
MIN_EIGENVALUE = 0.75

Matrix = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Signal:
    """Where one tag path occurs."""

    path: str  # "html/body/ul/li"
    positions: list[int]  # among the page's elements, in document order
    elements: list[Element]


def record_groups(root: Element) -> list[list[Element]]:
    """For each kind of record in a cleaned tree, the elements that start its records."""
    signals = visual_signals(root)
    if not signals:
        return []
    labels = spectral_clusters(similarities([signal.positions for signal in signals]))
    clusters: dict[int, list[Signal]] = {}
    for label, signal in zip(labels, signals, strict=True):
        clusters.setdefault(label, []).append(signal)
    return [min(cluster, key=_topmost).elements for cluster in clusters.values()]


def _topmost(signal: Signal) -> tuple[int, bool, int]:
    """Among paths of one depth, a heading opens the record; failing that, whichever comes first."""
    return signal.path.count("/"), signal.path.rpartition("/")[2] not in HEADINGS, signal.positions[0]


def visual_signals(root: Element) -> list[Signal]:
    """The repeated paths that lead to the most text."""
    elements: list[Element] = []
    paths: dict[tuple[int, object], int] = {}  # (the parent's path, tag) -> path
    index: list[list[int]] = [[]]
    text = [0]
    # No record starts inside a heading or a paragraph, and the rows under a table's header are read as a grid.
    closed = HEADINGS | {"p", "head"}
    open_elements = [(0, iter((root,)))]
    while open_elements:
        parent, children = open_elements[-1]
        for element in children:
            tag = element.tag
            path = paths.get((parent, tag))
            if path is None:
                path = paths[parent, tag] = len(index)
                index.append([])
                text.append(0)
            index[path].append(len(elements))
            elements.append(element)
            if own := element.text:
                text[path] += len(own.strip())
            if len(element):
                if tag in closed or (tag == "table" and _has_header(element)):
                    text[path] += UNREAD_TEXT
                else:
                    open_elements.append((path, iter(element)))
                    break
        else:
            open_elements.pop()
    steps = [(0, ""), *paths]
    for path in range(len(steps) - 1, 0, -1):
        text[steps[path][0]] += text[path]
    repeated = [path for path, positions in enumerate(index) if len(positions) >= MIN_OCCURRENCES and text[path]]
    # Headings are short, but they are where most records start.
    repeated.sort(key=lambda path: (steps[path][1] not in HEADINGS, -text[path]))
    return [
        Signal(_spelled(path, steps), index[path], [elements[position] for position in index[path]])
        for path in sorted(repeated[:MAX_SIGNALS])
    ]


def _has_header(table: Element) -> bool:
    first_row = next(table.iter("tr"), None)
    return first_row is not None and len(first_row) > 1 and first_row[1].tag == "th"


def _spelled(path: int, steps: list[tuple[int, object]]) -> str:
    tags = []
    while path:
        path, tag = steps[path]
        tags.append(str(tag))
    return "/".join(reversed(tags))


def similarities(signals: list[list[int]]) -> Matrix:
    """ε / (offset · interleaving + ε) for each pair of signals."""
    sizes = np.array([len(signal) for signal in signals])
    starts = np.cumsum(sizes) - sizes
    positions = np.concatenate(signals)
    centres = np.add.reduceat(positions, starts) / sizes
    ends = starts + sizes - 1
    variances = np.empty((len(signals), len(signals)))
    for other, signal in enumerate(signals):
        # How many of this signal fall after each occurrence of every signal and before its next.
        # What lies outside a signal's range counts as one more gap, or signals far apart would look regular.
        before = positions[starts[other] : ends[other] + 1].searchsorted(positions)
        between = np.empty_like(before)
        between[:-1] = before[1:] - before[:-1]
        between[ends] = len(signal) - before[ends] + before[starts]
        variances[other] = np.add.reduceat(between * between, starts) / sizes - (len(signal) / sizes) ** 2
    interleaving = np.maximum(variances, variances.T).clip(0)
    return EPSILON / (np.abs(centres[:, None] - centres) * interleaving + EPSILON)


def spectral_clusters(similarity: Matrix) -> list[int]:
    """A cluster number for each row, by normalised spectral clustering.

    In the space of the leading eigenvectors, clusters lie at right angles. So the centres are picked as the rows
    most at odds with those picked before, which needs neither k-means nor a seed.
    """
    scale = similarity.sum(axis=1) ** -0.5
    eigenvalues, eigenvectors = np.linalg.eigh(similarity * scale * scale[:, None])
    points = eigenvectors[:, eigenvalues >= MIN_EIGENVALUE]
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    closeness = points @ points.T
    centres, nearest = [0], closeness[0]
    while len(centres) < points.shape[1]:
        centres.append(int(nearest.argmin()))
        nearest = np.maximum(nearest, closeness[centres[-1]])
    return closeness[centres].argmax(axis=0).tolist()
