from typing import Any

from django.core.management.base import CommandParser

from extraction.titles.parser import parse_text
from topk.management.inputs import EachInputCommand, check_encoding
from topk.management.terminal import plain_console, print_parse
from topk.public.shapes import Parse
from topk.questions import check_length
from vocab.snapshot import current_vocabulary


class Command(EachInputCommand):
    help = "Show how a query or a page title is read."
    empty_result = Parse()

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("text", nargs="+", metavar="TEXT", help="a query or a title; - reads one per line")

    def inputs(self, options: dict[str, Any]) -> list[str]:
        return [" ".join(options["text"])]

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        check_encoding(text)
        check_length(text)
        parse = parse_text(text, current_vocabulary())
        if options["json"]:
            self.write_json(Parse.model_validate(parse))
        else:
            print_parse(plain_console(options.get("stdout")), parse)
