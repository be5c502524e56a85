"""The sample pages that ship with topk."""

from topk.search.providers.base import LocalProvider, Search
from topk.search.results import Hit
from topk.search.samples import sample_hits


class Samples(LocalProvider):
    """`search` leaves this one out: samples answer only when nothing else does, and never mix with real sources."""

    name = "samples"

    def find(self, search: Search) -> list[Hit]:
        return sample_hits(search.plan.text)
