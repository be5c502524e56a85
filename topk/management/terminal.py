"""Parses, lists and answers as a person reads them on a terminal.

rich is imported where it is used, so that a command which prints JSON or a file starts without it.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import IO, TYPE_CHECKING

from extraction.titles.parse import Parse
from topk.public.shapes import Answer
from topk.public.table import Table

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table as Grid

_WIDTH_PER_COLUMN = 18
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    """Returns the text without control characters, so that a page cannot steer the terminal."""
    return _CONTROL_CHARACTERS.sub(" ", str(text))


def plain_console(file: IO[str] | None = None, stderr: bool = False) -> Console:
    """Returns a console that never reads a page's text as markup."""
    from rich.console import Console

    return Console(file=file, stderr=stderr, markup=False, highlight=False, emoji=False)


@contextmanager
def spinner() -> Iterator[Callable[[str], object]]:
    """Yields a function that shows a message beside a spinner, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield lambda message: None
        return
    from rich.text import Text

    with plain_console(stderr=True).status("Starting") as status:
        yield lambda message: status.update(Text(plain(message)))


def print_parse(console: Console, parse: Parse) -> None:
    table = _grid("k", "concept", "criterion", "time", "location", "qualifiers")
    slots = (parse.k, parse.concept, parse.criterion, parse.time, parse.location, ", ".join(parse.qualifiers))
    table.add_row(*(plain(slot or "–") for slot in slots))
    console.print(table)


def print_answer(console: Console, answer: Answer, asked: str) -> None:
    """Prints the direct sentence and warnings, the table, then its sources. `asked` is the input as it was given."""
    if answer.refusal:
        _print_lines(console, [f"No result: {asked}"], style="bold")
        correction = answer.did_you_mean and f"Did you mean: {answer.did_you_mean}"
        near_misses = [f"Near miss: {link.title} <{link.url}>" for link in answer.suggested]
        _print_lines(console, [correction, answer.reason, *answer.advice, *near_misses])
        return
    table = Table.of(answer)
    _print_lines(console, [table.direct], style="bold")
    _print_lines(console, [f"Note: {note}" for note in table.notes], style="yellow")
    _print_lines(console, [table.list_title], style="bold")
    _print_rows(console, answer)
    sources = [f"{each.label}: {each.url or asked}{each.dated or ' (undated)'}" for each in table.credits]
    _print_lines(console, [*sources, answer.reason, *answer.advice])


def _print_rows(console: Console, answer: Answer) -> None:
    shown = answer.columns[: max(1, console.width // _WIDTH_PER_COLUMN - 1)]
    table = _grid()
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column("Name", style="bold", overflow="fold")
    for column in shown:
        table.add_column(plain(column.name), justify="right" if column.type == "number" else "left", overflow="fold")
    for item in answer.items:
        table.add_row(str(item.rank), plain(item.name), *(plain(item.attributes.get(c.name, "")) for c in shown))
    console.print(table)
    if hidden := [column.name for column in answer.columns[len(shown) :]]:
        console.print(plain(f"More columns with --json: {', '.join(hidden)}"), style="dim")


def _grid(*headers: str) -> Grid:
    from rich import box, table

    return table.Table(*headers, box=box.SIMPLE_HEAD)


def _print_lines(console: Console, lines: Iterable[str | None], style: str | None = None) -> None:
    for line in filter(None, lines):
        console.print(plain(line), soft_wrap=True, style=style)
