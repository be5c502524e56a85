"""What `parse`, `extract` and `ask` share: many inputs, one result each, and a failure that stops no other."""

import json
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from rich.console import Console

from topk.answers.shapes import Shape


class InputError(Exception):
    """One input cannot be read or is past a limit."""


class EachInputCommand(BaseCommand):
    requires_system_checks = []
    empty_result: Shape

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one JSON object per input")

    def inputs(self, options: dict[str, Any]) -> list[str]:
        raise NotImplementedError

    def handle_input(self, text: str, options: dict[str, Any]) -> None:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        # Text from pages is never read as rich's markup.
        self.console = Console(file=options.get("stdout"), markup=False, highlight=False, emoji=False)
        failed = False
        for text in expand_inputs(self.inputs(options)):
            try:
                self.handle_input(text, options)
            except InputError as error:
                failed = True
                if options["json"]:
                    self.write_json(self.empty_result, items=[], error=str(error))
                else:
                    self.stderr.write(str(error))
        if failed:
            raise SystemExit(1)

    def write_json(self, shape: Shape, **extra: object) -> None:
        self.stdout.write(json.dumps(shape.model_dump(mode="json") | extra))
        self.stdout.flush()


def expand_inputs(inputs: list[str]) -> Iterator[str]:
    for text in inputs:
        if text == "-":
            yield from (line.rstrip("\r\n").removeprefix("\ufeff") for line in sys.stdin)
        else:
            yield text
