"""What `parse`, `extract` and `ask` share: many inputs, one result each, and a failure that stops no other."""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

import webencodings
from django.core.management.base import CommandError, CommandParser
from pydantic import BaseModel

from topk.management.base import TopkCommand
from topk.management.terminal import plain
from topk.public.errors import Error, InvalidQuestion

_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


class EachInputCommand(TopkCommand):
    empty_result: BaseModel

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one JSON object per input")

    def inputs(self, options: dict[str, Any]) -> list[str]:
        raise NotImplementedError

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        failed = False
        for text in expand_inputs(self.inputs(options)):
            try:
                self.handle_input(text, options)
            except Error as error:
                failed = True
                self.handle_error(text, error, options)
        self.finish(options)
        if failed:
            raise SystemExit(1)

    def handle_error(self, text: str, error: Error, options: dict[str, Any]) -> None:
        if options["json"]:
            self.write_json(self.empty_result, items=[], error=str(error), code=error.code)
        else:
            self.stderr.write(plain(error))

    def finish(self, options: dict[str, Any]) -> None:
        """Runs after the last input."""

    def write_json(self, shape: BaseModel, **extra: object) -> None:
        self.stdout.write(json.dumps(shape.model_dump(mode="json") | extra))
        self.stdout.flush()


def expand_inputs(inputs: list[str]) -> Iterator[str]:
    for text in inputs:
        if text == "-":
            yield from (line.removeprefix("\ufeff").rstrip("\r") for line in _standard_input())
        else:
            yield text


def check_encoding(text: str) -> None:
    """For queries. A file's name may hold any bytes."""
    if _UNDECODED_BYTE.search(text):
        raise InvalidQuestion("The text is not UTF-8. Save it as UTF-8 and try again.")


def _standard_input() -> Iterator[str]:
    """Each line as it arrives. UTF-8, or what a byte order mark says: Windows PowerShell writes UTF-16."""
    pieces, _ = webencodings.iter_decode(sys.stdin.buffer, webencodings.UTF8, errors="surrogateescape")
    unfinished = ""
    try:
        for piece in pieces:
            *lines, unfinished = f"{unfinished}{piece}".split("\n")
            yield from lines
    except UnicodeDecodeError:
        raise CommandError("Standard input is damaged UTF-16. Save it as UTF-8 and try again.") from None
    if unfinished:
        yield unfinished
