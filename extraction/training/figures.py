"""How well extracted names agree with the labels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from extraction.ranking import SURE_ENOUGH
from extraction.records import Page
from extraction.training.corpus import LabelledPage
from extraction.training.matching import LABELLED, is_exact, pair_up

BANDS = (0, 0.2, 0.5, 0.8, 0.95, 1.01)
CLEAN = 0.8  # of a list's names are exact


class Result(NamedTuple):
    page: LabelledPage
    best: Sequence[str]  # the names of the best list, however doubtful
    confidence: float

    @classmethod
    def of(cls, labelled: LabelledPage, page: Page) -> "Result":
        best = page.main or next(iter(page.others), None)
        return cls(labelled, [item.name for item in best.items], best.confidence) if best else cls(labelled, [], 0.0)

    @property
    def names(self) -> Sequence[str]:
        return self.best if self.confidence >= SURE_ENOUGH else []


def calibration(results: Sequence[Result]) -> Iterator[tuple[float, int, float]]:
    """For each band of confidence: its mean, its pages, and the share of them whose best list is right."""
    for low, high in pairwise(BANDS):
        if band := [each for each in results if low <= each.confidence < high]:
            right = fmean(each.page.is_right(each.best) for each in band)
            yield fmean(each.confidence for each in band), len(band), right


def figures(results: Iterable[Result]) -> dict[str, float]:
    """In per cent. A list returned for a page that has none counts against top-k precision."""
    counts: Counter[str] = Counter()
    for result in results:
        page, names = result.page, result.names
        right = page.is_right(names)
        for kind in ("list" if page.kind == "list" else "topk", "any"):
            counts.update({f"{kind} said": bool(names), f"{kind} due": bool(page.names), f"{kind} right": right})
        counts["agreed"] += bool(names and page.names)
        if right and page.entities:
            pairs = pair_up(names[:LABELLED], page.names[:LABELLED])
            exact = sum(is_exact(names[found], page.names[true]) for found, true in pairs.items())
            counts.update({"named": 1, "clean": exact >= CLEAN * len(pairs)})
    shares = {
        "topk_precision": (counts["topk right"], counts["topk said"]),
        "topk_recall": (counts["topk right"], counts["topk due"]),
        "list_precision": (counts["list right"], counts["list said"]),
        "list_recall": (counts["list right"], counts["list due"]),
        "clean_names": (counts["clean"], counts["named"]),
        "has_list_f1": (2 * counts["agreed"], counts["any said"] + counts["any due"]),
    }
    return {name: round(100 * part / (whole or 1), 1) for name, (part, whole) in shares.items()}
