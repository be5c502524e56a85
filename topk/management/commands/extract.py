from typing import Any

from django.core.management.base import CommandParser

from topk.answers.asking import answer_from_page
from topk.answers.publishing import publish, publish_page
from topk.management.inputs import EachInputCommand
from topk.management.terminal import plain_console, print_answer
from topk.public.shapes import Extraction
from topk.reading.locations import read_location


class Command(EachInputCommand):
    help = "Print the main list of each saved page or address."
    empty_result = Extraction()

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "pages", nargs="+", metavar="FILE_OR_URL", help="a saved page or an address; - reads one per line"
        )
        parser.add_argument(
            "--query", default="", metavar="Q", help="take the list that answers this, sorted and cut as it asks"
        )

    def inputs(self, options: dict[str, Any]) -> list[str]:
        return options["pages"]

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        page = read_location(text)
        answer = answer_from_page(page, options["query"])
        if options["json"]:
            self.write_json(publish_page(page, answer))
        else:
            print_answer(plain_console(options.get("stdout")), publish(answer, "brief"), text)
