"""The vocabularies that ship with the package, read from `data/`."""

import csv
import hashlib
from functools import cache
from importlib.resources import files

from extraction.titles.vocabulary import CountWord, Meaning, Vocabulary

_FILES = ("criteria.csv", "counts.csv", "synonyms.csv", "noise_words.csv")


def _text(name: str) -> str:
    return (files("extraction.titles") / "data" / name).read_text(encoding="utf-8")


def data_rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(_text(name).splitlines()))


def split_cell(cell: str) -> tuple[str, ...]:
    """The entries of a cell that holds several."""
    return tuple(entry for entry in cell.split("|") if entry)


@cache
def default_vocabulary() -> Vocabulary:
    criteria: dict[str, Meaning] = {}
    for row in data_rows("criteria.csv"):
        meaning = Meaning(
            row["key"], int(row["weight"]), "asc" if row["direction"] == "asc" else "desc", split_cell(row["measures"])
        )
        criteria |= dict.fromkeys(split_cell(row["phrases"]), meaning)
    return Vocabulary(
        version=hashlib.sha256("".join(map(_text, _FILES)).encode()).hexdigest()[:16],
        criteria=criteria,
        counts={row["word"]: CountWord(int(row["number"]), int(row["weight"])) for row in data_rows("counts.csv")},
        synonyms=tuple(frozenset((row["word"], *split_cell(row["synonyms"]))) for row in data_rows("synonyms.csv")),
        noise_words=frozenset(row["word"] for row in data_rows("noise_words.csv")),
    )
