"""One page from its server, or the reason why not."""

import datetime
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

import requests

from extraction.archives.reading import Capture
from extraction.limits import MAX_PAGE_BYTES
from topk.fetching.client import Client
from topk.fetching.errors import FetchError, describe_status
from topk.fetching.robots import check_robots

HTML_TYPES = ("text/html", "application/xhtml+xml")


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
    with client.get(url, ", ".join(HTML_TYPES), vet=_check_welcome) as response:
        _check_reply(response)
        body = client.read(response, MAX_PAGE_BYTES)
    if len(body) > MAX_PAGE_BYTES:
        raise _too_large()
    return Fetched(url, response.url, body, response.headers.get("Content-Type"), datetime.datetime.now(datetime.UTC))


def _check_welcome(url: str, client: Client) -> None:
    if "@" in urlsplit(url).netloc:
        raise FetchError("addresses with a user name or password are not fetched")
    check_robots(url, client)


def _check_reply(response: requests.Response) -> None:
    status = response.status_code
    if status not in (200, 203):
        raise FetchError(describe_status(status))
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if media_type and not media_type.startswith(HTML_TYPES):
        raise FetchError(f"not an HTML page ({quote(media_type[:80], safe='/+')})")
    if (response.raw.length_remaining or 0) > MAX_PAGE_BYTES:
        raise _too_large()


def _too_large() -> FetchError:
    return FetchError(f"too large (over {MAX_PAGE_BYTES // 10**6} MB)")
