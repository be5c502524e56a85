"""What `harvest` and `reindex` share: workers, and a progress bar that stays off standard output."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import OperationalError
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from extraction.archives.reading import Failure
from topk.library.workers import ClusterWorkers, LocalWorkers, Workers, WorkersError
from topk.management.base import TopkCommand
from topk.management.terminal import plain, plain_console
from topk.serving.logs import without_secrets


class BulkCommand(TopkCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print the totals as one JSON object")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--workers", type=_positive, metavar="N", help="processes to use; default: one a core")
        where.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")

    @contextmanager
    def working(self, options: dict[str, Any], total: int) -> Iterator[Workers]:
        """Shows the bar, on a terminal, until the block ends."""
        console = plain_console(options.get("stderr"), stderr=True)
        columns = (BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
        # No refresh thread, as workers may be forked.
        self._bar = Progress(*columns, console=console, auto_refresh=False, disable=not console.is_terminal)
        self._task = self._bar.add_task("starting", total=total)
        try:
            scheduler = options["scheduler"]
            workers = ClusterWorkers(scheduler) if scheduler else LocalWorkers(options["workers"])
            with closing(workers), self._bar:
                yield workers
        except WorkersError as error:
            raise CommandError(error) from error
        except OperationalError as error:
            cause = without_secrets(str(error).partition("\n")[0])
            advice = "What was stored is safe. Free some space if the disk is full, and run the same command again."
            raise CommandError(f"The database cannot be written ({cause}). {advice}") from error

    def show_progress(self, amount: int, description: str) -> None:
        self._bar.update(self._task, advance=amount, description=description, refresh=True)

    def show_failure(self, failure: Failure) -> None:
        self._bar.console.print(plain(f"{failure.where}: {failure.reason}"), soft_wrap=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
