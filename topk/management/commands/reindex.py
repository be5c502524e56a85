import json
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from extraction.archives.reading import Failure
from extraction.records import Page
from topk.deadline import Deadline
from topk.library.models import StoredList
from topk.library.reindex import outdated_lists, reindex
from topk.management.bulk import BulkCommand
from topk.reading.addresses import read_address


class Command(BulkCommand):
    help = "Extracts again the library's lists that an older version of topk made."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--all", action="store_true", help="every list, as after an edit of the vocabularies")
        parser.add_argument("--no-fetch", action="store_true", help="leave lists whose page would have to be fetched")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        lists = StoredList.objects.all() if options["all"] else outdated_lists()
        self._totals = {"updated": 0, "failed": 0}
        with self.working(options, lists.count()) as workers:
            reindex(lists, workers, self._count, None if options["no_fetch"] else _fetch)
        self.stdout.write(json.dumps(self._totals) if options["json"] else self._summary())

    def _count(self, failure: Failure | None) -> None:
        self._totals["failed" if failure else "updated"] += 1
        if failure:
            self.show_failure(failure)
        self.show_progress(1, self._summary())

    def _summary(self) -> str:
        return "{updated:,} updated, {failed:,} left as they were".format_map(self._totals)


def _fetch(url: str) -> Page:
    return read_address(url, Deadline(settings.TOPK.deadline), refresh=True)
