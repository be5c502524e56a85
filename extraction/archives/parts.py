"""Files and folders, cut into parts that workers can read independently."""

import gzip
import hashlib
import os
import re
import stat
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from extraction.archives.reading import GZIP_MAGIC, Failure, looks_like_html

PARTS_PER_FILE = 32  # so that even a small archive keeps every core busy
MIN_PART_BYTES = 16 * 1024
MAX_PART_BYTES = 1024 * 1024  # bounds memory, and the work that a kill can undo


class Kind(StrEnum):
    PAGE = "page"
    WARC = "warc"
    EXPORT = "export"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Part:
    """The records of a file that begin between two offsets."""

    path: str
    kind: Kind
    start: int
    end: int
    stamp: str  # the file's size and modification time

    @property
    def size(self) -> int:
        return self.end - self.start

    def key(self, settings: str) -> str:
        return hashlib.blake2b(
            ascii((self.path, self.stamp, self.start, settings)).encode(), digest_size=16
        ).hexdigest()


def plan(paths: Iterable[Path]) -> Iterator[Part | Failure]:
    """The same files always give the same parts, in the same order: resuming depends on it."""
    for path in paths:
        for found in _files(path):
            if isinstance(found, Failure):
                yield found
                continue
            try:
                yield from _cut(found, named=found == path)
            except OSError as error:
                yield _unreadable(error, found)


def total_size(paths: Iterable[Path]) -> int:
    files = (found for path in paths for found in _files(path) if isinstance(found, Path))
    return sum(file.stat().st_size for file in files if os.access(file, os.R_OK))


def _is_gzipped(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(GZIP_MAGIC)) == GZIP_MAGIC


def _files(path: Path) -> Iterator[Path | Failure]:
    try:
        children = sorted(path.iterdir()) if path.is_dir() else None
    except OSError as error:
        yield _unreadable(error, path)
        return
    if children is None:
        yield path
    for child in children or ():
        if not (child.is_symlink() and child.is_dir()):  # such a link could lead in a circle
            yield from _files(child)


def _unreadable(error: OSError, path: Path) -> Failure:
    return Failure(str(path), error.strerror or str(error), whole_input=True)


def _cut(path: Path, named: bool) -> Iterator[Part]:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError("not a regular file; save it to disk first")
    kind, size = _kind_of(path, named), status.st_size
    if kind is Kind.EXPORT and _is_gzipped(path):
        raise OSError("a compressed export cannot be read in parts; unpack it first")
    step = min(max(size // PARTS_PER_FILE, MIN_PART_BYTES), MAX_PART_BYTES)
    starts = range(0, size, step) if kind in (Kind.WARC, Kind.EXPORT) else range(0, 1, size or 1)
    absolute = str(path.resolve())
    for start in starts:
        yield Part(absolute, kind, start, min(start + starts.step, size), f"{size} {status.st_mtime_ns}")


def _kind_of(path: Path, named: bool) -> Kind:
    """By name, else by content: wget saves pages under names such as "index.php?id=7"."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".html", ".htm", ".xhtml", ".mhtml", ".mht", ".webarchive"):
        return Kind.PAGE
    if suffix == ".warc":
        return Kind.WARC
    try:
        with gzip.open(path) if _is_gzipped(path) else path.open("rb") as file:
            beginning = file.read(1024)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        return Kind.OTHER
    if beginning.startswith(b"WARC/"):
        return Kind.WARC
    if re.match(rb'\W*"format": ?\d+, ?"(page|blocked_site|model)"', beginning) or (named and suffix == ".jsonl"):
        return Kind.EXPORT
    return Kind.PAGE if looks_like_html(beginning) else Kind.OTHER
