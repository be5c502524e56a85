import argparse
import json
from datetime import timedelta
from typing import Any

from django.core.management.base import CommandError, CommandParser

from topk.management.base import TopkCommand
from topk.management.inputs import check_encoding
from topk.management.terminal import plain
from topk.public.errors import Error, InvalidQuestion
from topk.watching.checking import Report, add_watch, check_watches, due_watches, follow
from topk.watching.intervals import IntervalError, read_interval
from topk.watching.models import Watch
from topk.watching.problems import WatchError


class Command(TopkCommand):
    help = "Keeps an answer and reports how its ranking changes."

    def add_arguments(self, parser: CommandParser) -> None:
        json_help = "print one JSON object for each watch"
        parser.add_argument("--json", action="store_true", help=json_help)
        actions = parser.add_subparsers(dest="action", required=True)

        add = actions.add_parser("add", help="answer a query, keep the result and watch it")
        add.add_argument("query", nargs="+", metavar="QUERY")
        add.add_argument("--every", type=_interval, metavar="INTERVAL", help="such as 30m, 6h or 2w; default: 1d")
        actions.add_parser("list", help="list the watches")
        run = actions.add_parser("run", help="check the watches that are due")
        run.add_argument("--all", action="store_true", help="also those that are not due")
        move = actions.add_parser("follow", help="move a watch to another source, or accept its source as it stands")
        move.add_argument("id", metavar="ID")
        move.add_argument("url", nargs="?", default="", metavar="URL", help="default: the one on offer, else its own")
        remove = actions.add_parser("remove", help="delete watches with their history")
        remove.add_argument("ids", nargs="+", metavar="ID")
        for action in actions.choices.values():
            action.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=json_help)

    def handle(self, *args: Any, **options: Any) -> None:
        self.as_json = options["json"]
        try:
            self._act(options)
        except (Error, WatchError) as error:
            if self.as_json:
                self.stdout.write(json.dumps({"id": None, "path": None, "error": str(error)}))
            raise CommandError(plain(error)) from error

    def _act(self, options: dict[str, Any]) -> None:
        match options["action"]:
            case "add":
                check_encoding(query := " ".join(options["query"]))
                self._print_watch(add_watch(query, options["every"]))
            case "list":
                for watch in Watch.objects.all():
                    self._print_watch(watch)
            case "run":
                for report in check_watches(list(Watch.objects.all()) if options["all"] else due_watches()):
                    self._print_report(report)
            case "follow":
                self._print_report(follow(_watch(options["id"]), options["url"]))
            case "remove":
                for watch in [_watch(text) for text in dict.fromkeys(options["ids"])]:
                    Watch.objects.filter(pk=watch.pk).delete()
                    self._print({"id": watch.pk}, f"Removed {watch.pk}: {watch}")

    def _print_watch(self, watch: Watch) -> None:
        path = watch.get_absolute_url()
        record = {
            "id": watch.pk,
            "path": path,
            "query": watch.query,
            "source": watch.source_url,
            "interval_seconds": int(watch.interval.total_seconds()),
            "checked_at": watch.checked_at.isoformat(),
            "problem": watch.problem or None,
        }
        schedule = f"every {watch.every}, last at {watch.checked_at:%Y-%m-%d %H:%M} UTC"
        details = [f"page: {path}", f"source: {watch.source_url}", f"checked {schedule}", watch.problem]
        self._print(record, f"{watch.pk}: {watch}", *details)

    def _print_report(self, report: Report) -> None:
        watch, changes = report.watch, [change.as_json() for change in report.changes]
        record = {"id": watch.pk, "changes": changes, "problem": watch.problem or None}
        self._print(record, f"{watch.pk}: {watch}", *(map(str, report.changes) if changes else [str(report)]))

    def _print(self, record: dict[str, Any], heading: str, *details: str) -> None:
        lines = [plain(heading), *(f"  {plain(detail)}" for detail in details if detail)]
        self.stdout.write(json.dumps(record) if self.as_json else "\n".join(lines))
        self.stdout.flush()


def _interval(text: str) -> timedelta:
    try:
        return read_interval(text)
    except IntervalError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _watch(text: str) -> Watch:
    if text.isdecimal() and (watch := Watch.objects.filter(pk=int(text)).first()):
        return watch
    raise InvalidQuestion(f"There is no watch {text}. `topk watch list` shows their numbers.")
