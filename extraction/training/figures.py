"""How well extracted names agree with the labels."""

from collections import Counter
from collections.abc import Iterable, Sequence

from extraction.training.corpus import LabelledPage
from extraction.training.matching import LABELLED, is_exact, is_right_list, pair_up

CLEAN = 0.8  # of a list's names are exact


def figures(results: Iterable[tuple[LabelledPage, Sequence[str]]]) -> dict[str, float]:
    """In per cent. A list returned for a page that has none counts against top-k precision."""
    counts: Counter[str] = Counter()
    for page, names in results:
        right = is_right_list(names, page.names)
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
