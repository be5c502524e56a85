"""Fagin's threshold algorithm: the k best sums over several sorted lists, without reading them to the end."""

import heapq
from collections.abc import Mapping, Sequence
from itertools import zip_longest


def top_sums(lists: Sequence[Mapping[int, float]], k: int) -> list[tuple[int, float]]:
    """Each list maps an id to a score that is not negative, best first. Between equal sums the lower id wins."""
    sums: dict[int, float] = {}
    best: list[tuple[float, int]] = []  # a heap of (sum, -id), the weakest on top
    for row in zip_longest(*(scores.items() for scores in lists)):
        entries = [entry for entry in row if entry]
        for identity, _ in entries:
            if identity not in sums:
                sums[identity] = sum(scores.get(identity, 0.0) for scores in lists)
                push = heapq.heappush if len(best) < k else heapq.heappushpop
                push(best, (sums[identity], -identity))
        # Nothing unseen can sum to more than this row does. An equal sum could still win the tie, so read on.
        if len(best) == k and (not best or best[0][0] > sum(score for _, score in entries)):
            break
    return [(-negated, total) for total, negated in sorted(best, reverse=True)]
