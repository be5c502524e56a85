"""lemminflect's dictionary of English, searched in place.

lemminflect's own look-up first parses all 80,000 lines, which takes longer than answering a question.
"""

import csv
import gzip
from bisect import bisect_left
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
    start, end = bisect_left(lines, f"{word},"), bisect_left(lines, f"{word}-")  # "-" sorts just after ","
    entries = csv.reader(lines[start:end]) if start < end else ()
    found = {category.upper(): tuple(bases.lower().split("/")) for _, category, bases in entries}
    return found | _corrections().get(word, {})


@cache
def _lines() -> list[str]:
    """Sorted lines such as "farms,noun,farm"."""
    return sorted(gzip.decompress(_resource("lemma_lu.csv.gz")).decode().splitlines())


@cache
def _corrections() -> dict[str, dict[str, tuple[str, ...]]]:
    lines = _resource("lemma_overrides.csv").decode().splitlines()
    corrections: dict[str, dict[str, tuple[str, ...]]] = {}
    for word, category, base in csv.reader(line.strip() for line in lines if line.strip() and not line.startswith("#")):
        corrections.setdefault(word, {})[category] = (base,)
    return corrections


def _resource(name: str) -> bytes:
    return Path(str(distribution("lemminflect").locate_file(f"lemminflect/resources/{name}"))).read_bytes()
