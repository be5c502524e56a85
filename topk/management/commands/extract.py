from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from extraction.archives.reading import Capture
from extraction.archives.saved_pages import unpack_saved_page
from extraction.records import PageError
from topk.answers.asking import answer_from_page
from topk.answers.question import QuestionError
from topk.answers.shapes import ExtractionShape
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.fetching.urls import is_web_address
from topk.management.inputs import EachInputCommand, InputError
from topk.management.terminal import print_answer
from vocab.snapshot import current_vocabulary


class Command(EachInputCommand):
    help = "Print the main list of each saved page or address."
    empty_result = ExtractionShape()

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "pages", nargs="+", metavar="FILE_OR_URL", help=".html, .html.gz or an address; - reads one per line"
        )
        parser.add_argument(
            "--query", default="", metavar="Q", help="take the list that answers this, sorted and cut as it asks"
        )

    def inputs(self, options: dict[str, Any]) -> list[str]:
        return options["pages"]

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        try:
            page = _load(text).extract(current_vocabulary())
            answer = answer_from_page(page, options["query"])
        except OSError as error:
            raise InputError(f"{text}: {error.strerror or error}") from error
        except (PageError, QuestionError) as error:
            raise InputError(f"{text}: {error}") from error
        if options["json"]:
            self.write_json(ExtractionShape.of(page, answer))
        else:
            print_answer(self.console, answer)


def _load(location: str) -> Capture:
    if not is_web_address(location):
        with Path(location).open("rb") as file:
            return unpack_saved_page(file)
    fetched = fetch_page(location, Deadline(settings.TOPK.deadline))
    if isinstance(fetched, Failed):
        raise PageError(fetched.reason)
    return fetched.capture
