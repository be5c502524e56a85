"""Parses, lists and answers as a person reads them on a terminal."""

import re
from collections.abc import Sequence
from typing import IO

from rich import box
from rich.console import Console
from rich.table import Table

from extraction.records import Item
from extraction.titles.parse import Parse
from topk.answers.answer import Answer
from topk.web.table import column_labels

_WIDTH_PER_COLUMN = 18
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def plain(text: object) -> str:
    """Keeps a page's text from steering the terminal."""
    return _CONTROL_CHARACTERS.sub(" ", str(text))


def plain_console(file: IO[str] | None = None, stderr: bool = False) -> Console:
    """One that never reads a page's text as markup."""
    return Console(file=file, stderr=stderr, markup=False, highlight=False, emoji=False)


def print_parse(console: Console, parse: Parse) -> None:
    table = Table("k", "concept", "criterion", "time", "location", "qualifiers", box=box.SIMPLE_HEAD)
    slots = (parse.k, parse.concept, parse.criterion, parse.time, parse.location, ", ".join(parse.qualifiers))
    table.add_row(*(plain(slot or "–") for slot in slots))
    console.print(table)


def _print_items(console: Console, title: str, items: Sequence[Item], measure: str | None) -> None:
    columns = column_labels(items, measure)
    shown = columns[: max(1, console.width // _WIDTH_PER_COLUMN - 1)]
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("#", justify="right", no_wrap=True)
    table.add_column("Name", style="bold", overflow="fold")
    for column in shown:
        numeric = any(column in item.values for item in items)
        table.add_column(plain(column), justify="right" if numeric else "left", overflow="fold")
    for item in items:
        table.add_row(str(item.rank), plain(item.name), *(plain(item.attributes.get(c, "")) for c in shown))
    console.print(plain(title), style="bold")
    console.print(table)
    if hidden := columns[len(shown) :]:
        console.print(plain(f"More columns with --json: {', '.join(hidden)}"), style="dim")


def print_answer(console: Console, answer: Answer, asked: str) -> None:
    """`asked` is the query, file or address as it was given."""
    winner = answer.winner
    if winner:
        _print_items(console, winner.extracted.title, answer.items, winner.measure)
        dated = f" (as of {winner.page.date})" if winner.page.date else ""
        lines = [answer.shortfall, winner.derivation, f"Source: {winner.page.url or asked}{dated}"]
    else:
        console.print(plain(f"No result: {asked}"), soft_wrap=True, style="bold")
        lines = [answer.did_you_mean and f"Did you mean: {answer.did_you_mean}"]
    sample = "This is a sample page that ships with topk. " if answer.from_samples else ""
    lines += [sample + (answer.reason or ""), *answer.advice]
    if not winner:
        lines += [f"Near miss: {link.title} <{link.url}>" for link in answer.suggested]
    for line in filter(None, lines):
        console.print(plain(line), soft_wrap=True)
