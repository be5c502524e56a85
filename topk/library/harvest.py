"""A harvest: hand parts of files to workers, and store what comes back together with the fact that it is done."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Protocol

import extraction
from extraction.archives.parts import Part, plan
from extraction.archives.reading import Failure
from extraction.archives.worker import Outcome, harvest_parts
from topk.library.export import restore_row
from topk.library.harvested import add_entries
from topk.library.models import HarvestedPart
from topk.library.moderation import advance_revision, block_site
from topk.library.store import writing
from topk.library.workers import WORKER_DIED, Workers
from vocab.snapshot import current_vocabulary

# Small files travel together, so that each does not pay for a task and a transaction.
TASK_BYTES = 256 * 1024
TASK_FILES = 16
PARTS_PER_LOOKUP = 200


@dataclass(slots=True)
class Totals:
    pages: int = 0  # HTML pages read
    lists: int = 0  # lists that were new or had changed
    skipped: int = 0  # not HTML, left out by the title switch, or read by an earlier harvest
    failed: int = 0
    read_before: int = 0  # that last share of `skipped`


class Observer(Protocol):
    def advanced(self, size: int, totals: Totals) -> None: ...

    def failed(self, failure: Failure) -> None: ...


class Harvest:
    def __init__(self, workers: Workers, observer: Observer, *, topk_only: bool = False, again: bool = False) -> None:
        self.totals = Totals()
        self._workers = workers
        self._observer = observer
        self._topk_only = topk_only
        self._again = again

    def run(self, paths: list[Path]) -> Totals:
        work = partial(harvest_parts, vocabulary=current_vocabulary(), topk_only=self._topk_only)
        for parts, outcomes in self._workers.map(work, _tasks(self._unread(plan(paths)))):
            self._store(parts, outcomes or [_crashed(part) for part in parts])
        return self.totals

    def _key(self, part: Part) -> str:
        return part.key(f"{extraction.VERSION} {self._topk_only}")

    def _unread(self, planned: Iterator[Part | Failure]) -> Iterator[Part]:
        while batch := list(islice(planned, PARTS_PER_LOOKUP)):
            keys = [] if self._again else [self._key(part) for part in batch if isinstance(part, Part)]
            done = dict(HarvestedPart.objects.filter(key__in=keys).values_list("key", "records"))
            for part in batch:
                if isinstance(part, Failure):
                    self._fail(part)
                elif (records := done.get(self._key(part))) is None:
                    yield part
                else:
                    self.totals.skipped += records
                    self.totals.read_before += records
                    self._observer.advanced(part.size, self.totals)

    def _store(self, parts: list[Part], outcomes: list[Outcome]) -> None:
        entries = [entry for outcome in outcomes for entry in outcome.entries]
        with writing():
            for part, outcome in zip(parts, outcomes, strict=True):
                for block in outcome.blocks:
                    block_site(block.blocked_site, block.note)
                outcome.failures += filter(None, (restore_row(row, part.path) for row in outcome.rows))
            added = add_entries(entries)
            # A part with a failure is left open, to be tried and reported again. Storing it twice does no harm.
            done = [
                HarvestedPart(key=self._key(part), records=outcome.pages + outcome.skipped)
                for part, outcome in zip(parts, outcomes, strict=True)
                if not outcome.failures
            ]
            HarvestedPart.objects.bulk_create(done, ignore_conflicts=True)
            if entries:
                advance_revision()
        self.totals.lists += added
        for outcome in outcomes:
            self.totals.pages += outcome.pages
            self.totals.skipped += outcome.skipped
            for failure in outcome.failures:
                self._fail(failure)
        self._observer.advanced(sum(part.size for part in parts), self.totals)

    def _fail(self, failure: Failure) -> None:
        self.totals.failed += 1
        self._observer.failed(failure)


def _tasks(parts: Iterator[Part]) -> Iterator[list[Part]]:
    task: list[Part] = []
    for part in parts:
        if task and (part.start or len(task) == TASK_FILES or sum(each.size for each in task) >= TASK_BYTES):
            yield task
            task = []
        task.append(part)
    if task:
        yield task


def _crashed(part: Part) -> Outcome:
    where = f"{part.path} from byte {part.start} to {part.end}"
    return Outcome(failures=[Failure(where, WORKER_DIED, whole_input=True)])
