"""A page saved as a file of its own."""

import datetime
import re
from pathlib import Path

from extraction.archives.parts import open_unpacked
from extraction.archives.reading import Capture, read_page
from extraction.document import read_document
from extraction.records import PageError

MAX_HEAD_BYTES = 1024 * 1024
_END_OF_HEAD = re.compile(rb"</head\s*>|<body\b", re.IGNORECASE)
# Some sites name their home page as the address of every page, which would make all of them one.
_PAGE_ADDRESS = re.compile(r"https?://[\w.:-]+/\S+", re.IGNORECASE)


def read_saved_page(path: Path) -> Capture:
    with open_unpacked(path) as file:
        body = read_page(file)
    saved_at = datetime.datetime.fromtimestamp(path.stat().st_mtime, datetime.UTC)
    return Capture(_own_address(body) or path.as_uri(), body, saved_at)


def _own_address(body: bytes) -> str | None:
    end = _END_OF_HEAD.search(body)
    try:
        head = read_document(body[: end.start() if end else MAX_HEAD_BYTES])
    except PageError:  # extraction will say what is wrong with the page
        return None
    addresses = [link.get("href", "") for link in head.iter("link") if link.get("rel", "").lower() == "canonical"]
    addresses += [meta.get("content", "") for meta in head.iter("meta") if meta.get("property") == "og:url"]
    return next(filter(_PAGE_ADDRESS.fullmatch, map(str.strip, addresses)), None)
