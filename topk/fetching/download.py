"""One page from its server, or the reason why not."""

import datetime
from dataclasses import dataclass
from urllib.parse import quote, urldefrag, urlsplit

import requests
from w3lib.html import get_meta_refresh

from extraction.archives.reading import Capture
from extraction.limits import MAX_PAGE_BYTES
from topk.fetching.client import Client
from topk.fetching.errors import BadStatus, FetchError
from topk.fetching.redirects import RedirectChain
from topk.fetching.robots import check_robots
from topk.fetching.urls import is_web_address

HTML_TYPES = ("text/html", "application/xhtml+xml")
LONGEST_REFRESH_DELAY = 5  # seconds; a page that stays longer is meant to be read
REFRESH_SCAN_BYTES = 64 * 1024


@dataclass(frozen=True, slots=True)
class Fetched:
    url: str
    final_url: str  # after redirects
    body: bytes  # decompressed; extraction turns it into text
    content_type: str | None
    fetched_at: datetime.datetime

    @property
    def capture(self) -> Capture:
        return Capture(self.final_url, self.body, self.fetched_at, self.content_type or "")


def download(url: str, client: Client) -> Fetched:
    """The page at the end of the address's redirects and meta refreshes. Raises `FetchError`."""
    chain = RedirectChain(client, accept=", ".join(HTML_TYPES), vet=_check_welcome)
    target: str | None = url
    while target:
        with chain.get(target) as response:
            _check_reply(response)
            body = client.read(response, MAX_PAGE_BYTES)
        if len(body) > MAX_PAGE_BYTES:
            raise _too_large()
        target = _refresh_target(body, response.url)
    return Fetched(url, response.url, body, response.headers.get("Content-Type"), datetime.datetime.now(datetime.UTC))


def _refresh_target(body: bytes, url: str) -> str | None:
    """The other web page that a meta refresh soon leads to, if any."""
    delay, target = get_meta_refresh(body[:REFRESH_SCAN_BYTES], url)
    if delay is None or delay > LONGEST_REFRESH_DELAY or not target or not is_web_address(target):
        return None
    return target if urldefrag(target).url != urldefrag(url).url else None


def _check_welcome(url: str, client: Client) -> None:
    if "@" in urlsplit(url).netloc:
        raise FetchError("addresses with a user name or password are not fetched")
    check_robots(url, client)


def _check_reply(response: requests.Response) -> None:
    status = response.status_code
    if status not in (200, 203):
        raise BadStatus(status)
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if media_type and not media_type.startswith(HTML_TYPES):
        raise FetchError(f"not an HTML page ({quote(media_type[:80], safe='/+')})")
    if (response.raw.length_remaining or 0) > MAX_PAGE_BYTES:
        raise _too_large()


def _too_large() -> FetchError:
    return FetchError(f"too large (over {MAX_PAGE_BYTES // 10**6} MB)")
