"""Labelled pages as the two models learn from them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import GroupKFold

from extraction.thesis import Evidence
from extraction.thesis.classifier import PageEvidence
from extraction.thesis.locator import WIDTH, Windows, as_labels, window_sums
from extraction.training.corpus import LabelledPage
from extraction.training.thesis.spans import list_lines

FOLDS = 10
LONG_LIST, ENOUGH_OF_A_LONG_LIST, ENOUGH_OF_A_SHORT_LIST = 500, 50, 0.1  # tokens, tokens, share


@dataclass(frozen=True, slots=True)
class Located:
    windows: Windows
    truth: str
    by_list_tags: str  # the baseline's labels


@dataclass(frozen=True, slots=True)
class Example:
    id: str
    site: str
    has_list: bool
    has_list_tag: bool
    page: PageEvidence
    located: Located | None  # None without a list, or if its names are not found in the text


def read_examples(pages: Iterable[LabelledPage]) -> list[Example]:
    examples = []
    for page in pages:
        if not page.invented:
            evidence = Evidence.of(page.body)
            has_list, has_tag = page.kind in ("topk", "list"), bool(evidence.tokens.in_list_tag.any())
            located = _located(evidence, page.names) if has_list else None
            examples.append(Example(page.id, page.site, has_list, has_tag, evidence.page, located))
    return examples


def _located(evidence: Evidence, names: Sequence[str]) -> Located | None:
    lines = list_lines(evidence.outline, names)
    if lines is None:
        return None
    windows, tokens = evidence.windows, evidence.tokens
    first, end = windows.line_starts[[lines.start, lines.stop]]
    held = np.minimum(windows.starts + WIDTH, end) - np.maximum(windows.starts, first)
    enough = ENOUGH_OF_A_LONG_LIST if end - first > LONG_LIST else ENOUGH_OF_A_SHORT_LIST * (end - first)
    edges = np.append(tokens.starts, tokens.size)
    in_tags = window_sums(windows.starts, edges, np.diff(edges) * tokens.in_list_tag)
    return Located(windows, as_labels(held >= enough), as_labels(in_tags >= ENOUGH_OF_A_LONG_LIST))


def folds(examples: Sequence[Example], seed: int) -> Iterator[tuple[list[Example], list[Example]]]:
    """Training and test examples, with no site on both sides."""
    sites = [example.site for example in examples]
    splitter = GroupKFold(min(FOLDS, len(set(sites))), shuffle=True, random_state=seed)
    for train, test in splitter.split(sites, groups=sites):
        yield [examples[index] for index in train], [examples[index] for index in test]
