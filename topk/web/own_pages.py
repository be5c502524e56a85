"""Pages that a visitor brings, by address or as a file. They never reach the library or others' answers."""

import re
import secrets
import zlib
from dataclasses import dataclass
from gzip import BadGzipFile
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.cache import cache
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.text import capfirst

from extraction import extract
from extraction.archives.saved_pages import read_saved_page
from extraction.limits import MAX_PAGE_BYTES
from extraction.records import Page, PageError
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.fetching.urls import on_site, site_of
from topk.library.moderation import blocked_sites
from topk.search.samples import sample_page
from topk.serving.admission import admitted
from topk.web.addresses import web_address
from topk.web.errors import Problem
from vocab.snapshot import current_vocabulary

UPLOAD_SECONDS = 3600
UPLOAD_MEGABYTES = MAX_PAGE_BYTES // 1_000_000

_WITH_SCHEME = re.compile(r"[a-z][a-z\d+.-]*://\S+", re.IGNORECASE)
_WITHOUT_SCHEME = re.compile(r"www\.\S+\.\S+|(?:[\w-]+\.)+(?!js/)[a-z]{2,}/\S*", re.IGNORECASE)
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Source:
    """A page's bytes, with what is needed to read them."""

    body: bytes
    url: str = ""
    content_type: str | None = None


def pasted_address(text: str) -> str | None:
    """The address, if that is what was put in the search box."""
    text = text.strip()
    if _WITH_SCHEME.fullmatch(text):
        return text
    return f"https://{text}" if _WITHOUT_SCHEME.fullmatch(text) else None


def fetch_source(url: str, refresh: bool = False) -> Source:
    if body := sample_page(url):
        return Source(body, url)
    _refuse_if_blocked(url)
    fetched = fetch_page(url, Deadline(settings.TOPK.deadline), refresh)
    if isinstance(fetched, Failed):
        raise Problem(422, f"The page could not be fetched: {fetched.reason.rstrip('.')}.")
    _refuse_if_blocked(fetched.final_url)
    return Source(fetched.body, fetched.final_url, fetched.content_type)


def read_address(request: HttpRequest, url: str, refresh: bool = False) -> Page:
    with admitted(request):
        return _read(fetch_source(url, refresh))


def read_upload(request: HttpRequest, file: UploadedFile) -> tuple[Page, Source]:
    if file.size and file.size > MAX_PAGE_BYTES:
        raise Problem(413, f"A page may be up to {UPLOAD_MEGABYTES} MB. Save it as “HTML only” to make it smaller.")
    with admitted(request):
        source = _unpack(file)
        return _read(source), source


def keep_upload(page: Page, source: Source) -> str:
    """Holds an upload for a while, so that its exports and views are ordinary links. Returns their secret."""
    token = secrets.token_urlsafe(16)
    cache.set(f"upload:{token}", (page, zlib.compress(source.body)), UPLOAD_SECONDS)
    return token


def kept_upload(token: str) -> tuple[Page, Source]:
    kept = cache.get(f"upload:{token}") if _TOKEN.fullmatch(token) else None
    if kept is None:
        raise Problem(404, "An upload is kept for an hour at most, and this one is gone. Please upload it again.")
    page, packed = kept
    return page, Source(zlib.decompress(packed), page.url)


def _unpack(file: UploadedFile) -> Source:
    """As the commands read a saved page: gzipped or not, and under its own address if it states one."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "page")
        path.write_bytes(file.read())
        try:
            saved = read_saved_page(path)
        except (PageError, BadGzipFile, EOFError, zlib.error) as error:
            raise _unreadable(error) from error
    return Source(saved.body, web_address(saved.url))


def _read(source: Source) -> Page:
    try:
        return extract(
            source.body,
            url=source.url,
            content_type=source.content_type,
            vocabulary=current_vocabulary(),
            seconds=settings.TOPK.deadline,
        )
    except PageError as error:
        raise _unreadable(error) from error


def _unreadable(error: Exception) -> Problem:
    return Problem(422, f"{capfirst(str(error).rstrip('.'))}.")


def _refuse_if_blocked(url: str) -> None:
    if any(on_site(url, site) for site in blocked_sites()):
        raise Problem(403, f"The operator of this site has blocked {site_of(url)}.")
