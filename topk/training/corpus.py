"""The labelled questions and their pages."""

import csv
import gzip
import json
import re
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from extraction import Page, PageError, extract

OWN_QUESTIONS = Path(__file__).with_name("questions.csv")  # model-labelled, on the pages that are not set aside
TABLES = "wikitables/"  # before the name of a page of that set
HITS = 12  # pages that each question is paired with
_PARTS, _PARTS_SET_ASIDE = 5, 2


@dataclass(frozen=True, slots=True)
class Labelled:
    text: str
    firsts: Mapping[str, str]  # each page that answers -> a cell of the first row, or "" for any rows
    unjudged: frozenset[str] = frozenset()

    @property
    def group(self) -> str:
        """Questions on one page stay together, in every split."""
        return min(self.firsts, default=self.text)


def is_set_aside(group: str) -> bool:
    """Two fifths of the pages, with their questions. Nothing is fitted to them."""
    return zlib.crc32(group.removeprefix(TABLES).encode()) % _PARTS < _PARTS_SET_ASIDE


def _lines(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_pages(folder: Path) -> dict[str, Page]:
    pages = {}
    for row in _lines(folder / "pages.jsonl"):
        body = gzip.decompress((folder / "pages" / f"{row['id']}.html.gz").read_bytes())
        try:
            pages[row["id"]] = extract(body, url=row["url"] or "")
        except PageError:
            continue
    return pages


def search_questions(folder: Path) -> list[Labelled]:
    """The questions that are put to a search."""
    found = []
    for row in (row for name in ("questions", "queries", "traps") for row in _lines(folder / f"{name}.jsonl")):
        firsts = {page: rows[0] if isinstance(rows, list) and rows else "" for page, rows in row["accept"].items()}
        found.append(Labelled(row["query"], firsts, frozenset(row["unjudged"])))
    items = {row["id"]: row["items"] for row in _lines(folder / "pages.jsonl")}
    with OWN_QUESTIONS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            firsts = {page: "" if row["derived"] else (items[page] or [""])[0] for page in row["pages"].split()}
            found.append(Labelled(row["question"], firsts, frozenset(row["unjudged"].split())))
    return found


def table_questions(folder: Path) -> list[Labelled]:
    """The questions about one page."""
    return [Labelled(row["question"], {row["page"]: row["answer"]}) for row in _lines(folder / "questions.jsonl")]


class Index:
    """A stand-in for a search engine, to find the pages that a question would meet."""

    def __init__(self, pages: Iterable[tuple[str, Page]]) -> None:
        self._database = sqlite3.connect(":memory:")
        self._database.execute("CREATE VIRTUAL TABLE pages USING fts5(id UNINDEXED, title, summary, tokenize=porter)")
        rows = [(name, page.title, f"{page.url} {page.description}") for name, page in pages]
        self._database.executemany("INSERT INTO pages VALUES (?, ?, ?)", rows)

    def search(self, text: str) -> list[str]:
        words = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", text)) or '""'
        query = "SELECT id FROM pages WHERE pages MATCH ? ORDER BY bm25(pages, 0, 5, 1) LIMIT ?"
        return [name for (name,) in self._database.execute(query, (words, HITS))]
