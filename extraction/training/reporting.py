"""What the training and the scoring command share: their arguments, their printed figures and their floors."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from extraction.training.figures import Result, figures


def corpus_parser(prog: str, description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=prog, description=description)
    parser.add_argument("corpus", nargs="+", type=_corpus, help="a folder with pages.jsonl and pages/ID.html.gz")
    parser.add_argument("--failures", action="store_true", help="list the pages that come out wrong")
    parser.add_argument(
        "--at-least",
        nargs="+",
        default=[],
        type=_floor,
        metavar="NAME=VALUE",
        help="fail under these; FOLDER.NAME is a figure of one corpus, and NAME alone that of the first",
    )
    return parser


def report(results: Sequence[Result], label: str = "") -> dict[str, float]:
    """Prints each corpus's figures and returns them as "FOLDER.NAME", and the first corpus's also as "NAME"."""
    measured: dict[str, float] = {}
    for corpus in dict.fromkeys(result.page.corpus for result in results):
        own = figures(result for result in results if result.page.corpus == corpus)
        _show(f"{corpus} {label}".strip(), own)
        measured = own | measured | {f"{corpus}.{name}": value for name, value in own.items()}
    return measured


def show_failures(results: Sequence[Result]) -> None:
    for result in results:
        page = result.page
        if (result.names or page.names) and not page.is_right(result.names):
            found = f"{len(result.best)} {list(result.best[:3])} at {result.confidence:.2f}"
            print(f"{page.id} ({page.kind}): found {found}, labelled {len(page.names)} {list(page.names[:3])}")


def exit_status(measured: Mapping[str, float], floors: Sequence[tuple[str, float]]) -> int:
    """1 if a figure is under its floor or does not exist."""
    missed = {name: floor for name, floor in floors if measured.get(name, 0) < floor}
    if missed:
        _show("Under these floors", missed)
    return int(bool(missed))


def _corpus(text: str) -> Path:
    if not Path(text, "pages.jsonl").is_file():
        raise argparse.ArgumentTypeError(f"{text} holds no pages.jsonl")
    return Path(text)


def _floor(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    return name, float(value)


def _show(label: str, values: Mapping[str, float]) -> None:
    print(f"{label}:", ", ".join(f"{name} {value}" for name, value in values.items()), flush=True)
