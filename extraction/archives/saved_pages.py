"""A page saved as a file of its own: HTML, or a browser's single-file form of it, either of which may be gzipped."""

import datetime
import gzip
import io
import plistlib
import re
import zlib
from dataclasses import replace
from email.message import Message
from email.parser import BytesHeaderParser
from pathlib import Path
from typing import IO, cast

from extraction.archives.reading import GZIP_MAGIC, Capture, looks_like_html, read_body
from extraction.markup import read_document
from extraction.records import PageError

MAX_HEAD_BYTES = 1024 * 1024
PREAMBLE_BYTES = 8192
MAX_MHTML_PARTS = 5000
_END_OF_HEAD = re.compile(rb"</head\s*>|<body\b", re.IGNORECASE)
# Some sites name their home page as the address of every page, which would make all of them one.
_PAGE_ADDRESS = re.compile(r"https?://[\w.:-]+/\S+", re.IGNORECASE)
_SAVED_FROM = re.compile(rb"<!-- saved from url=\(\d+\)([!-~]+) -->")  # Chrome and Edge note this at the top
_MHTML = re.compile(rb"(?:.+\n){0,20}Content-Type: multipart/related", re.IGNORECASE)
_MOVED_STYLE = re.compile(rb'<link\b[^<>]{0,200}?\bhref="(cid:[^"<>]{1,200})"[^<>]{0,200}>', re.IGNORECASE)
_WEB_ARCHIVE = b"bplist00"
_BLANK_LINE = re.compile(rb"\r?\n\r?\n")
_HEADERS = BytesHeaderParser()


def is_saved_page(beginning: bytes) -> bool:
    """Returns whether a file that begins like this is HTML, MHTML or a web archive."""
    is_web_archive = beginning.startswith(_WEB_ARCHIVE) and b"WebMainResource" in beginning
    return looks_like_html(beginning) or bool(_MHTML.match(beginning)) or is_web_archive


def read_saved_page(path: Path) -> Capture:
    """Returns the page with the address that it names, else the file's, and with the file's date."""
    with path.open("rb") as file:
        saved = unpack_saved_page(file)
    saved_at = datetime.datetime.fromtimestamp(path.stat().st_mtime, datetime.UTC)
    return replace(saved, url=saved.url or path.as_uri(), fetched_at=saved_at)


def unpack_saved_page(file: IO[bytes]) -> Capture:
    """Returns the page with the address that it names, else "". The file is read once, so it may be a pipe."""
    body, origin, content_type = _gunzipped(read_body(file)), "", ""
    if _MHTML.match(body[:PREAMBLE_BYTES]):
        body, origin, content_type = _from_mhtml(body)
    elif body.startswith(_WEB_ARCHIVE):
        body, origin, content_type = _from_web_archive(body)
    elif noted := _SAVED_FROM.search(body[:PREAMBLE_BYTES]):
        origin = noted[1].decode()
    url = next(filter(_PAGE_ADDRESS.fullmatch, map(str.strip, [*_stated_addresses(body), origin])), "")
    return Capture(url, body, datetime.datetime.now(datetime.UTC), content_type)


def _gunzipped(body: bytes) -> bytes:
    try:
        return read_body(gzip.GzipFile(fileobj=io.BytesIO(body))) if body.startswith(GZIP_MAGIC) else body
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise PageError("The gzip file is damaged or cut short.") from error


def _from_mhtml(archive: bytes) -> tuple[bytes, str, str]:
    """Returns the HTML, address and content type in Chrome's and Edge's "single file". The page is its first part."""
    boundary = _HEADERS.parsebytes(archive[:PREAMBLE_BYTES]).get_boundary("")
    parts = map(_mime_part, archive.split(b"\n--" + boundary.encode(errors="replace"), MAX_MHTML_PARTS)[1:])
    page = next(parts, None)
    if page is None or page.get_content_type() != "text/html":
        raise PageError("The MHTML file holds no page.")
    # Chrome moves each <style> into a part of its own. Without them, cells would show their hidden sort keys.
    styles = {str(part["Content-Location"]).encode(): part for part in parts if part.get_content_type() == "text/css"}

    def put_back(link: re.Match[bytes]) -> bytes:
        style = styles.pop(link[1], None)
        return b"<style>%b</style>" % _payload(style).replace(b"</", b"<\\/") if style else link[0]

    html = _MOVED_STYLE.sub(put_back, _payload(page))
    return html, str(page.get("Content-Location", "")), str(page["Content-Type"])


def _mime_part(part: bytes) -> Message:
    """Returns one part of an MHTML file. Its content is left unparsed, so pictures cost little."""
    headers, *content = _BLANK_LINE.split(part.lstrip(), maxsplit=1)
    message = _HEADERS.parsebytes(headers[:PREAMBLE_BYTES])
    message.set_payload(b"".join(content))
    return message


def _payload(part: Message) -> bytes:
    return cast(bytes, part.get_payload(decode=True))


def _from_web_archive(archive: bytes) -> tuple[bytes, str, str]:
    """Returns the HTML, address and content type in a file that Safari saved."""
    try:
        match plistlib.loads(archive):
            case {"WebMainResource": {"WebResourceData": bytes(body), "WebResourceURL": str(url), **rest}}:
                charset = rest.get("WebResourceTextEncodingName")
                return body, url, f"text/html; charset={charset}" if isinstance(charset, str) else ""
    except (ValueError, RecursionError):
        pass  # reported below, like a property list of another kind
    raise PageError("The web archive is damaged or holds no page.")


def _stated_addresses(body: bytes) -> list[str]:
    end = _END_OF_HEAD.search(body)
    try:
        head = read_document(body[: end.start() if end else MAX_HEAD_BYTES])
    except PageError:  # extraction will say what is wrong with the page
        return []
    addresses = [link.get("href", "") for link in head.iter("link") if link.get("rel", "").lower() == "canonical"]
    return addresses + [meta.get("content", "") for meta in head.iter("meta") if meta.get("property") == "og:url"]
