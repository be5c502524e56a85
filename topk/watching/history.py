"""A ranking over time: a watch's snapshots, or the dated copies of a harvested page."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from topk.watching.changes import Change, Kind, changes_between
from topk.watching.models import Watch
from topk.watching.problems import Code, doubt
from topk.watching.ranking import Ranking

HIGHLIGHTS = 5


@dataclass(frozen=True, slots=True)
class Step:
    """One snapshot, and how it differs from the one before."""

    number: int
    ranking: Ranking
    changes: list[Change]
    new_source: bool

    @property
    def highlights(self) -> list[Change]:
        """The first few changes: entries, then exits, moves and values."""
        return sorted(self.changes, key=lambda change: list(Kind).index(change.kind))[:HIGHLIGHTS]

    @property
    def further_changes(self) -> int:
        return max(0, len(self.changes) - HIGHLIGHTS)


@dataclass(frozen=True, slots=True)
class History:
    length: int
    ranking: Callable[[int], Ranking]  # by number, from 1; a long history is never loaded whole for one page

    @classmethod
    def of_watch(cls, watch: Watch) -> "History":
        keys = list(watch.snapshots.values_list("pk", flat=True))
        return cls(len(keys), cache(lambda number: watch.snapshots.get(pk=keys[number - 1]).ranking))

    @classmethod
    def of_copies(cls, copies: Iterable[Ranking]) -> "History":
        """The copies, given oldest first, in which the rows changed.

        One that lost most of its rows is left out as broken, unless the next copy has not got them back.
        """
        kept: list[Ranking] = []
        shrunk = None
        for copy in copies:
            if kept and (error := doubt(kept[-1], copy)) and error.code is Code.SHRUNK:
                if not shrunk:
                    shrunk = copy
                    continue
                kept.append(shrunk)
            shrunk = None
            if not kept or changes_between(kept[-1], copy):
                kept.append(copy)
        return cls(len(kept), lambda number: kept[number - 1])

    @property
    def newest_first(self) -> range:
        return range(self.length, 0, -1)

    def step(self, number: int) -> Step:
        ranking = self.ranking(number)
        if number == 1:
            return Step(number, ranking, [], new_source=False)
        before = self.ranking(number - 1)
        return Step(number, ranking, changes_between(before, ranking), new_source=before.url != ranking.url)
