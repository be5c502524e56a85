import sys
from dataclasses import replace
from typing import Any, get_args

from django.core.management.base import CommandError, CommandParser

from topk.exports import FORMATS, many_to_xlsx, render
from topk.local import answer_here
from topk.management.inputs import EachInputCommand, check_encoding
from topk.management.terminal import plain_console, print_answer, spinner
from topk.public.errors import Error
from topk.public.options import Detail, Options
from topk.public.shapes import Answer
from topk.public.table import Table


class Command(EachInputCommand):
    help = "Answer a top-k query."
    empty_result = Answer()

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "query", nargs="+", metavar="QUERY", help="a query or a page's address; - reads one per line"
        )
        parser.add_argument("--format", choices=["table", *FORMATS], default="table", help="default: table")
        parser.add_argument(
            "--detail", choices=get_args(Detail), default="full", help="brief JSON omits what was only considered"
        )
        parser.add_argument("--strict", action="store_true", help="accept only titles whose weights differ by zero")
        parser.add_argument("--refresh", action="store_true", help="search and fetch again, ignoring the caches")

    def inputs(self, options: dict[str, Any]) -> list[str]:
        options["json"] |= options["format"] == "json"
        is_workbook = options["format"] == "xlsx" and not options["json"]
        if is_workbook and sys.stdout.isatty():
            raise CommandError("A workbook needs a file: topk ask --format xlsx QUERY > list.xlsx")
        self.one_workbook = is_workbook and options["query"] == ["-"]
        self.sheets: list[Table] = []
        return [" ".join(options["query"])]

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        if self.one_workbook and not text.strip():
            return
        check_encoding(text)
        detail = options["detail"] if options["json"] else "brief"
        asked = Options(strict=options["strict"], refresh=options["refresh"], detail=detail)
        with spinner() as show:
            answer = answer_here(text, asked, show)
        if self.one_workbook:
            self.sheets.append(replace(Table.of(answer), title=text))
        if options["json"]:
            self.write_json(answer)
        elif options["format"] == "table":
            print_answer(plain_console(options.get("stdout")), answer, text)
        elif answer.refusal:
            print_answer(plain_console(stderr=True), answer, text)
        elif not self.one_workbook:
            _write(render(answer, options["format"]))

    def handle_error(self, text: str, error: Error, options: dict[str, Any]) -> None:
        super().handle_error(text, error, options)
        if self.one_workbook:
            self.sheets.append(Table(text.encode(errors="replace").decode(), refusal=str(error)))

    def finish(self, options: dict[str, Any]) -> None:
        if self.one_workbook:
            _write(many_to_xlsx(self.sheets))


def _write(file: bytes) -> None:
    sys.stdout.buffer.write(file)
    sys.stdout.buffer.flush()
