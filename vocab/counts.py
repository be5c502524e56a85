"""The rule that all the k words for one number have one weight."""

from collections import defaultdict
from collections.abc import Sequence

from vocab.models import CountWord

Count = tuple[str, int, int]  # word, number, weight


def weight_conflicts(counts: Sequence[Count], replacing: str = "") -> dict[str, str]:
    """A message for each of these words whose number would have two weights once all are stored.

    `replacing` is a stored word that is being renamed.
    """
    stored = CountWord.objects.exclude(word=replacing).values_list("word", "number", "weight")
    final = {word: (number, weight) for word, number, weight in [*stored, *counts]}
    words_by_weight: dict[int, dict[int, str]] = defaultdict(dict)
    for word, (number, weight) in final.items():
        words_by_weight[number].setdefault(weight, word)
    return {
        word: f"“{other}” gives {number} the weight {other_weight}. A number has one weight: change its words together."
        for word, number, weight in counts
        for other_weight, other in words_by_weight[number].items()
        if other_weight != weight
    }
