import sys
from typing import Any

from django.core.management.base import CommandError, CommandParser
from rich.console import Console
from rich.text import Text

from topk.answers.answer import Answer
from topk.answers.asking import answer_from_page, cached_answer, fresh_answer
from topk.answers.question import Question
from topk.answers.shapes import AnswerShape
from topk.fetching.urls import pasted_address
from topk.management.inputs import EachInputCommand, check_encoding
from topk.management.pages import read_page
from topk.management.terminal import plain, plain_console, print_answer
from topk.web.exports import FORMATS, render


class Command(EachInputCommand):
    help = "Answer a top-k query."
    empty_result = AnswerShape()

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "query", nargs="+", metavar="QUERY", help="a query or a page's address; - reads one per line"
        )
        parser.add_argument("--format", choices=["table", *FORMATS], default="table", help="default: table")
        parser.add_argument("--strict", action="store_true", help="accept only titles whose weights differ by zero")
        parser.add_argument("--refresh", action="store_true", help="search and fetch again, ignoring the caches")

    def inputs(self, options: dict[str, Any]) -> list[str]:
        options["json"] |= options["format"] == "json"
        if options["format"] == "xlsx" and (sys.stdout.isatty() or options["query"] == ["-"]):
            raise CommandError("A workbook holds one answer and needs a file: topk ask --format xlsx QUERY > list.xlsx")
        return [" ".join(options["query"])]

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        check_encoding(text)
        if url := pasted_address(text):
            answer = answer_from_page(read_page(url, options["refresh"]))
        else:
            question = Question(text, strict=options["strict"], refresh=options["refresh"])
            answer = cached_answer(question) or _search_with_progress(question)
        if options["json"]:
            self.write_json(AnswerShape.of(answer))
        elif options["format"] == "table":
            print_answer(self.console, answer, text)
        elif answer.winner:
            sys.stdout.buffer.write(render(answer, options["format"]))
            sys.stdout.buffer.flush()
        else:
            print_answer(plain_console(stderr=True), answer, text)


def _search_with_progress(question: Question) -> Answer:
    with Console(stderr=True, quiet=not sys.stderr.isatty()).status("Starting") as status:
        for step in fresh_answer(question):
            if isinstance(step, Answer):
                return step
            status.update(Text(plain(step.message)))
    raise AssertionError("the last step is the answer")
