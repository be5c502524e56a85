"""What reading an archive yields."""

import codecs
import datetime
import re
from dataclasses import dataclass
from io import BufferedIOBase
from typing import IO

from extraction.limits import MAX_PAGE_BYTES, TOO_LARGE
from extraction.pipeline import extract
from extraction.records import Page, PageError
from extraction.titles.vocabulary import Vocabulary

SNIFFED_BYTES = 1024
GZIP_MAGIC = b"\x1f\x8b\x08"
_HTML_START = re.compile(rb"\W*<(?:.*<)?(?:!doctype html|html|head|body)\b", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True, slots=True)
class Capture:
    """An HTML page as it was saved."""

    url: str
    body: bytes
    fetched_at: datetime.datetime
    content_type: str = ""
    truncated: bool = False  # the crawler says that it kept only the beginning

    def extract(self, vocabulary: Vocabulary, seconds: float | None = None) -> Page:
        return extract(self.body, url=self.url, content_type=self.content_type, vocabulary=vocabulary, seconds=seconds)


@dataclass(frozen=True, slots=True)
class Skipped:
    """A file or a reply that is not an HTML page."""


@dataclass(frozen=True, slots=True)
class Failure:
    where: str
    reason: str
    whole_input: bool = False  # as against one record of many


def looks_like_html(beginning: bytes) -> bool:
    if beginning.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        beginning = beginning[:SNIFFED_BYTES].decode("utf-16", "ignore").encode()
    return bool(_HTML_START.match(beginning[:SNIFFED_BYTES]))


def read_body(stream: IO[bytes] | BufferedIOBase) -> bytes:
    """Returns the stream's bytes. It stops at the limit on a page's size, so a bomb is never unpacked."""
    body = stream.read(MAX_PAGE_BYTES + 1)
    if len(body) > MAX_PAGE_BYTES:
        raise PageError(TOO_LARGE)
    return body
