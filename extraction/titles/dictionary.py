"""lemminflect's dictionary of English, searched in place.

lemminflect's own look-up first parses all 80,000 lines, which takes longer than answering a question.
"""

import csv
import gzip
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path


@lru_cache(maxsize=50_000)
def readings(word: str) -> Mapping[str, tuple[str, ...]]:
    """The base forms of a folded word by part of speech; empty for names and other words outside the dictionary.

    "leaves" gives {"NOUN": ("leave", "leaf"), "VERB": ("leave",)}.
    """
    if not word.isalpha():
        return {}
    lines = _lines()
    entries = csv.reader(lines[bisect_left(lines, word, key=_headword) : bisect_right(lines, word, key=_headword)])
    found = {category.upper(): tuple(bases.lower().split("/")) for _, category, bases in entries}
    return found | {category: (base,) for headword, category, base in _corrections() if headword == word}


def _headword(line: str) -> str:
    return line.partition(",")[0]


@cache
def _lines() -> list[str]:
    """Sorted lines such as "farms,noun,farm"."""
    return gzip.decompress(_resource("lemma_lu.csv.gz")).decode().splitlines()


@cache
def _corrections() -> list[list[str]]:
    lines = _resource("lemma_overrides.csv").decode().splitlines()
    return list(csv.reader(line.strip() for line in lines if line.strip() and not line.startswith("#")))


def _resource(name: str) -> bytes:
    return Path(str(distribution("lemminflect").locate_file(f"lemminflect/resources/{name}"))).read_bytes()
