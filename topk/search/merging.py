"""Several providers' hits as one ranking."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from topk.fetching.urls import canonical
from topk.search.results import Hit

RANK_OFFSET = 10  # in reciprocal rank fusion: the larger, the more that agreement counts against a high place


def merge(hits_by_provider: Mapping[str, list[Hit]]) -> tuple[Hit, ...]:
    """One hit for each page, best first. A tie goes to the provider named first."""
    merged: dict[str, Hit] = {}
    scores: dict[str, float] = defaultdict(float)
    for provider, hits in hits_by_provider.items():
        for rank, hit in enumerate(hits, 1):
            key = canonical(hit.url)
            known = merged.get(key, replace(hit, providers=()))
            if provider not in known.providers:
                scores[key] += 1 / (RANK_OFFSET + rank)
                merged[key] = replace(
                    hit if hit.stored else known,
                    title=max(known.title, hit.title, key=len),  # search engines cut titles
                    snippet=known.snippet or hit.snippet,
                    providers=(*known.providers, provider),
                )
    return tuple(merged[key] for key in sorted(merged, key=lambda key: -scores[key]))
