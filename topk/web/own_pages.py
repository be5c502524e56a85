"""Pages that a visitor brings, by address or as a file. They never reach the library or others' answers."""

import re
import secrets
import zlib
from dataclasses import replace

from django.conf import settings
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from extraction.archives.reading import Capture
from extraction.archives.saved_pages import unpack_saved_page
from extraction.limits import MAX_PAGE_BYTES
from extraction.records import Page
from topk.deadline import Deadline
from topk.reading.addresses import read_address
from topk.serving.admission import admitted
from topk.web.errors import Problem
from topk.workers import extract_page
from vocab.snapshot import current_vocabulary

UPLOAD_SECONDS = 3600
UPLOAD_MEGABYTES = MAX_PAGE_BYTES // 1_000_000

_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


def read_pasted(request: HttpRequest, url: str, refresh: bool = False) -> Page:
    with admitted(request):
        return read_address(url, Deadline(settings.TOPK.deadline), refresh)


def read_upload(request: HttpRequest, file: UploadedFile) -> tuple[Page, Capture]:
    if file.size and file.size > MAX_PAGE_BYTES:
        raise Problem(413, f"A page may be up to {UPLOAD_MEGABYTES} MB. Save it as “HTML only” to make it smaller.")
    with admitted(request):
        saved = unpack_saved_page(file)
        return extract_page(saved, current_vocabulary(), settings.TOPK.deadline), saved


def keep_upload(page: Page, saved: Capture) -> str:
    """Holds an upload for a while, so that its exports and views are ordinary links. Returns their secret."""
    token = secrets.token_urlsafe(16)
    if cache.set_many({f"upload:{token}": (page, replace(saved, body=zlib.compress(saved.body)))}, UPLOAD_SECONDS):
        raise Problem(503, "The site has no room to keep an upload at present.")
    return token


def kept_upload(token: str) -> tuple[Page, Capture]:
    kept = cache.get(f"upload:{token}") if _TOKEN.fullmatch(token) else None
    if kept is None:
        raise Problem(404, "An upload is kept for an hour at most, and this one is gone. Please upload it again.")
    page, packed = kept
    return page, replace(packed, body=zlib.decompress(packed.body))
