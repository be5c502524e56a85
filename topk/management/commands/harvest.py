import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from extraction.archives.parts import total_size
from extraction.archives.reading import Failure
from topk.library.harvest import Harvest, Totals
from topk.management.bulk import BulkCommand
from topk.management.inputs import expand_inputs


class Command(BulkCommand):
    help = "Adds the lists in saved pages, folders, WARC archives and exports to the library. Run it again to resume."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("paths", nargs="+", metavar="PATH", help="a file or folder; - reads paths from stdin")
        parser.add_argument("--topk-only", action="store_true", help="skip pages whose title announces no counted list")
        parser.add_argument("--again", action="store_true", help="also read what an earlier harvest has read")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        paths = [Path(path) for path in expand_inputs(options["paths"]) if path]
        self._error: str | None = None
        with self.working(options, total_size(paths)) as workers:
            totals = Harvest(workers, self, topk_only=options["topk_only"], again=options["again"]).run(paths)
        if options["json"]:
            self.stdout.write(json.dumps(asdict(totals) | ({"error": self._error} if self._error else {})))
        else:
            self.stdout.write(_summary(totals))
            if totals.read_before:
                self.stdout.write(
                    f"An earlier harvest read {totals.read_before:,} of the skipped; --again rereads them."
                )
        if self._error:
            raise SystemExit(1)

    def advanced(self, size: int, totals: Totals) -> None:
        self.show_progress(size, _summary(totals))

    def failed(self, failure: Failure) -> None:
        self.show_failure(failure)
        if failure.whole_input and not self._error:
            self._error = f"{failure.where}: {failure.reason}"


def _summary(totals: Totals) -> str:
    return f"{totals.pages:,} pages, {totals.lists:,} new lists, {totals.skipped:,} skipped, {totals.failed:,} failed"
