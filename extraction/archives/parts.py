"""Files and folders, cut into parts that workers can read independently."""

import gzip
import hashlib
import os
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from extraction.archives.reading import GZIP_MAGIC, Failure
from extraction.archives.saved_pages import PREAMBLE_BYTES, is_saved_page

PARTS_PER_FILE = 32  # so that even a small archive keeps every core busy
MIN_PART_BYTES = 16 * 1024
MAX_PART_BYTES = 1024 * 1024  # bounds memory, and the work that a kill can undo
_APPLE_DOUBLE = "._"  # macOS keeps a file's attributes beside it under this prefix, on disks that cannot hold them
_ZIP_HEADER = struct.Struct("<26xHH")  # before a member's bytes; it ends with the lengths of its name and extra field


class Kind(StrEnum):
    PAGE = "page"
    WARC = "warc"
    WACZ = "wacz"  # a zip of WARC files; its parts are of the kind WARC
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
    window: range | None = None  # in a WACZ file, the bytes of the WARC that this is a part of
    packed_member: str = ""  # or that WARC's name, if it is compressed and so cannot be read in parts

    @property
    def size(self) -> int:
        return self.end - self.start

    def key(self, settings: str) -> str:
        return hashlib.blake2b(
            ascii((self.path, self.stamp, self.start, settings)).encode(), digest_size=16
        ).hexdigest()


def plan(paths: Iterable[Path]) -> Iterator[Part | Failure]:
    """Yields the parts of the files. The same files always give the same parts in the same order, for resuming."""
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
    whole = Part(str(path.resolve()), kind, 0, size, f"{size} {status.st_mtime_ns}")
    if kind is Kind.WACZ:
        yield from _cut_wacz(replace(whole, kind=Kind.WARC))
    else:
        yield from _split(whole) if kind in (Kind.WARC, Kind.EXPORT) else [whole]


def _split(whole: Part) -> Iterator[Part]:
    step = min(max(whole.size // PARTS_PER_FILE, MIN_PART_BYTES), MAX_PART_BYTES)
    for start in range(whole.start, whole.end, step):
        yield replace(whole, start=start, end=min(start + step, whole.end))


def _cut_wacz(whole: Part) -> Iterator[Part]:
    """The format asks that its WARC files be zipped without compression, so they can be read where they lie."""
    try:
        with zipfile.ZipFile(whole.path) as archive:
            members = [each for each in archive.infolist() if each.filename.endswith((".warc", ".warc.gz"))]
        with Path(whole.path).open("rb") as file:
            for member in members:
                file.seek(member.header_offset)
                start = file.tell() + _ZIP_HEADER.size + sum(_ZIP_HEADER.unpack(file.read(_ZIP_HEADER.size)))
                part = replace(whole, start=start, end=start + member.compress_size)
                if member.compress_type == zipfile.ZIP_STORED:
                    yield from _split(replace(part, window=range(part.start, part.end)))
                else:
                    yield replace(part, packed_member=member.filename)
    except (zipfile.BadZipFile, struct.error) as error:
        raise OSError("the WACZ file is damaged or cut short") from error
    if not members:
        raise OSError("the WACZ file holds no WARC file")


def _kind_of(path: Path, named: bool) -> Kind:
    """Returns the kind by name, else by content: wget saves pages under names such as "index.php?id=7"."""
    if path.name.startswith(_APPLE_DOUBLE):
        return Kind.OTHER
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".html", ".htm", ".xhtml", ".mhtml", ".mht", ".webarchive"):
        return Kind.PAGE
    if suffix in (".warc", ".wacz"):
        return Kind(suffix[1:])
    try:
        with gzip.open(path) if _is_gzipped(path) else path.open("rb") as file:
            beginning = file.read(PREAMBLE_BYTES)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        return Kind.OTHER
    if beginning.startswith(b"WARC/"):
        return Kind.WARC
    if re.match(rb'\W*"format": ?\d+, ?"(page|blocked_site|model)"', beginning) or (named and suffix == ".jsonl"):
        return Kind.EXPORT
    return Kind.PAGE if is_saved_page(beginning) else Kind.OTHER
