"""The pages in a part of a WARC file.

warcio parses each record. Finding where records begin is done here, because that is what lets many workers share
one file and lets reading go on after a damaged record.
"""

import datetime
import io
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

import brotli
from warcio.bufferedreaders import BufferedReader, ChunkedDataReader
from warcio.exceptions import ArchiveLoadFailed
from warcio.recordloader import ArcWarcRecord, ArcWarcRecordLoader

from extraction.archives.parts import Part
from extraction.archives.reading import GZIP_MAGIC, Capture, Failure, Skipped, looks_like_html, read_body
from extraction.archives.zstandard import zstd
from extraction.limits import MAX_PAGE_BYTES
from extraction.records import PageError

MAX_MEMBER_BYTES = 256 * 1024 * 1024  # unpacked; a gzip member normally holds one record
_BLOCK = 64 * 1024
_VERSION_LINE = re.compile(rb"WARC/\d\.\d+\r?\n")
_POSSIBLE_START = re.compile(GZIP_MAGIC + rb"|WARC/\d\.\d+\r?\n[\w-]+:")
_LOADER = ArcWarcRecordLoader(verify_http=False, arc2warc=False)

Record = Capture | Skipped | Failure


class _DamageError(Exception):
    """The archive's own framing is broken, so the next record has to be searched for."""


def read_warc(part: Part) -> Iterator[Record]:
    """Yields the part's records, and any damage that follows its last one, so that each fault is counted once."""
    if not part.packed_member:
        with Path(part.path).open("rb") as file:
            yield from _read_part(file, part, part.window or range(file.seek(0, io.SEEK_END)))
        return
    with zipfile.ZipFile(part.path) as archive, tempfile.TemporaryFile() as unpacked:
        try:
            shutil.copyfileobj(archive.open(part.packed_member), unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise PageError(f"{part.packed_member} in the WACZ file cannot be unpacked") from error
        size = unpacked.tell()
        yield from _read_part(unpacked, replace(part, start=0, end=size), range(size))


def _read_part(file: IO[bytes], part: Part, warc: range) -> Iterator[Record]:
    offset = _next_start(file, part.start, part.end) if part.start > warc.start else part.start
    while offset is not None and offset < warc.stop:
        if offset >= part.end and _starts_record(file, offset):
            return
        where = f"{part.path} at byte {offset}"
        try:
            yield from _read_at(file, offset, where)
            offset = _skip_blank_lines(file)
        except (_DamageError, zlib.error, ArchiveLoadFailed, EOFError) as error:
            reason = str(error) if isinstance(error, _DamageError) else "damaged record"
            no_record = offset == warc.start and _next_start(file, offset + 1, warc.stop) is None
            yield Failure(where, reason, whole_input=no_record)
            offset = _next_start(file, offset + 1, part.end)


def _starts_record(file: IO[bytes], offset: int) -> bool:
    file.seek(offset)
    beginning = file.read(1024)
    if beginning.startswith(GZIP_MAGIC):
        try:
            beginning = zlib.decompressobj(wbits=31).decompress(beginning, 16)
        except zlib.error:
            return False
    return bool(_VERSION_LINE.match(beginning))


def _next_start(file: IO[bytes], start: int, end: int) -> int | None:
    for base in range(start, end, _BLOCK):
        file.seek(base)
        for match in _POSSIBLE_START.finditer(file.read(_BLOCK + 128)):
            if (offset := base + match.start()) < end and _starts_record(file, offset):
                return offset
    return None


def _skip_blank_lines(file: IO[bytes]) -> int:
    offset = file.tell()
    while file.read(1) in (b"\r", b"\n"):
        offset += 1
    return offset


def _read_at(file: IO[bytes], offset: int, where: str) -> list[Record]:
    """Returns one plain record, or all those of a gzip member once its checksum has been seen."""
    if not _starts_record(file, offset):
        raise _DamageError("not a WARC record")
    file.seek(offset)
    gzipped = file.read(len(GZIP_MAGIC)) == GZIP_MAGIC
    file.seek(offset)
    if not gzipped:
        return list(_read_record(file, file.readline(), where))
    records: list[Record] = []
    member = io.BufferedReader(_GzipMember(file), _BLOCK)
    while line := member.readline(_BLOCK):
        if line.strip():
            records += _read_record(member, line, where)
    return records


def _read_record(stream: IO[bytes], version_line: bytes, where: str) -> Iterator[Record]:
    try:
        record = _LOADER.parse_record_stream(stream, version_line, known_format="warc")
    except AttributeError as error:  # how warcio meets a reply with no address
        raise _DamageError("the record has no WARC-Target-URI") from error
    if record.length is None:
        raise _DamageError("the record has no Content-Length")
    found: Record | None
    try:
        found = _page_in(record)
    except PageError as error:
        found = Failure(f"{where} ({record.rec_headers.get_header('WARC-Target-URI')})", str(error))
    while record.raw_stream.read(_BLOCK):
        pass
    if record.raw_stream.limit or stream.readline(2).strip():
        raise _DamageError("the record is cut short, or its Content-Length is wrong")
    if found:
        yield found


def _page_in(record: ArcWarcRecord) -> Capture | Skipped | None:
    """Returns the record's page, Skipped for any other reply, and None for requests, metadata and logs."""
    url = record.rec_headers.get_header("WARC-Target-URI", "")
    if record.rec_type not in ("response", "resource", "revisit") or not re.match("(?i)https?://", url):
        return None
    reply = record.http_headers
    content_type = (reply.get_header("Content-Type") if reply else record.content_type) or ""
    if record.rec_type == "revisit" or (reply and reply.get_statuscode() != "200"):
        return Skipped()
    if content_type and "html" not in content_type.lower():
        return Skipped()
    body = read_body(_decoded_body(record))
    if not content_type and not looks_like_html(body):
        return Skipped()
    truncated = bool(record.rec_headers.get_header("WARC-Truncated"))
    return Capture(url, body, _date_of(record), content_type, truncated)


def _decoded_body(record: ArcWarcRecord) -> IO[bytes]:
    """Returns the unpacked body. warcio's `content_stream` would unpack a whole chunk at once, however large."""
    stream, reply = record.raw_stream, record.http_headers
    if reply and "chunked" in reply.get_header("Transfer-Encoding", "").lower():
        stream = ChunkedDataReader(stream)
    encoding = reply.get_header("Content-Encoding", "").lower().removeprefix("x-") if reply else ""
    try:
        if encoding == "br":
            unpacker = brotli.Decompressor()
            body = unpacker.process(read_body(stream), output_buffer_limit=MAX_PAGE_BYTES + 1)
            if len(body) <= MAX_PAGE_BYTES and not unpacker.is_finished():
                raise EOFError
            return io.BytesIO(body)
        if encoding == "zstd":
            return io.BytesIO(read_body(zstd.ZstdFile(io.BytesIO(read_body(stream)))))
    except (brotli.error, zstd.ZstdError, EOFError) as error:
        raise PageError(f"the reply is compressed with {encoding}, and is damaged or cut short") from error
    return BufferedReader(stream, decomp_type=encoding) if encoding in ("gzip", "deflate") else stream


def _date_of(record: ArcWarcRecord) -> datetime.datetime:
    try:
        date = datetime.datetime.fromisoformat(record.rec_headers.get_header("WARC-Date", ""))
    except ValueError as error:
        raise PageError("the record has no valid WARC-Date") from error
    return date if date.tzinfo else date.replace(tzinfo=datetime.UTC)


class _GzipMember(io.RawIOBase):
    """The unpacked bytes of the one gzip member at the file's position. Leaves the file at the member's end."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._inflater = zlib.decompressobj(wbits=31)
        self._unpacked = 0

    def tell(self) -> int:
        return self._unpacked

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = b""
        while not data and not self._inflater.eof:
            packed = self._inflater.unconsumed_tail or self._file.read(_BLOCK)
            data = self._inflater.decompress(packed, len(buffer))
            if self._inflater.eof:
                self._file.seek(-len(self._inflater.unused_data), io.SEEK_CUR)
            elif not packed and not data:
                raise _DamageError("the file ends in the middle of a record")
        self._unpacked += len(data)
        if self._unpacked > MAX_MEMBER_BYTES:
            raise _DamageError(
                f"unpacks to more than {MAX_MEMBER_BYTES // 2**20} MB; if the file was gzipped whole, unpack it first"
            )
        buffer[: len(data)] = data
        return len(data)
