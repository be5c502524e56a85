"""Words as data: the one loader of the files in `language/en/` and the folders of other languages.

A word file (`NAME.txt`) is UTF-8 text with words or phrases separated by commas or line breaks. A table (`NAME.csv`)
has a header row. In both, a line that starts with "#" is a comment. A name may have a folder: "titles/months".
"""

import csv
import re
from functools import cache
from pathlib import Path

ANY = "*"  # as a language: the entries of every language that has the file
_FOLDER = Path(__file__).parent
_MATCHES_NOTHING = "(?!)"


@cache
def words(name: str, language: str = "en") -> frozenset[str]:
    """The entries of a word file, as written: "best, top rated" gives {"best", "top rated"}."""
    entries = (" ".join(entry.split()) for line in _lines(f"{name}.txt", language) for entry in line.split(","))
    return frozenset(filter(None, entries))


@cache
def pattern(name: str, language: str = "en") -> str:
    """A regular expression for any entry of a word file, longest first: "(?:top\\ rated|best)"."""
    entries = sorted(words(name, language), key=lambda entry: (-len(entry), entry))
    return f"(?:{'|'.join(map(re.escape, entries)) or _MATCHES_NOTHING})"


@cache
def table(name: str, language: str = "en") -> tuple[dict[str, str], ...]:
    """The rows of a CSV file, each keyed by the header. A cell that is left out is ""."""
    return tuple(csv.DictReader(_lines(f"{name}.csv", language), restval=""))


def stop_words(language: str = "en") -> frozenset[str]:
    """Articles, prepositions, pronouns and the like, which say nothing of a text's subject."""
    return words("stop_words", language)


def _lines(file_name: str, language: str) -> list[str]:
    paths = sorted(_FOLDER.glob(f"*/{file_name}")) if language == ANY else [_FOLDER / language / file_name]
    text = "\n".join(path.read_text(encoding="utf-8-sig") for path in paths)
    return [line for line in text.splitlines() if line.strip() and not line.lstrip().startswith("#")]
