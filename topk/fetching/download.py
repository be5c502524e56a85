"""One page from its server, or the reason why not."""

import datetime
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

import requests

from extraction.limits import MAX_PAGE_BYTES
from topk.fetching.client import Client, origin_of
from topk.fetching.errors import FetchError, describe_status
from topk.fetching.politeness import rest, retry_after
from topk.fetching.robots import check_robots

HTML_TYPES = ("text/html", "application/xhtml+xml")


@dataclass(frozen=True, slots=True)
class Fetched:
    url: str
    final_url: str  # after redirects
    body: bytes  # decompressed; extraction turns it into text
    content_type: str | None
    fetched_at: datetime.datetime


def download(url: str, client: Client) -> Fetched:
    with client.get(url, ", ".join(HTML_TYPES), vet=_check_welcome) as response:
        _check_reply(response)
        body = client.read(response, MAX_PAGE_BYTES)
    if len(body) > MAX_PAGE_BYTES:
        raise FetchError(f"too large (over {MAX_PAGE_BYTES // 10**6} MB)")
    return Fetched(url, response.url, body, response.headers.get("Content-Type"), datetime.datetime.now(datetime.UTC))


def _check_welcome(url: str, client: Client) -> None:
    if "@" in urlsplit(url).netloc:
        raise FetchError("addresses with a user name or password are not fetched")
    check_robots(url, client)


def _check_reply(response: requests.Response) -> None:
    status, pause = response.status_code, retry_after(response.headers)
    if status == 429 or (status == 503 and pause):
        rest(origin_of(response.url), pause)
    if status not in (200, 203):
        raise FetchError(describe_status(status))
    media_type = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if media_type and not media_type.startswith(HTML_TYPES):
        raise FetchError(f"not an HTML page ({quote(media_type[:80], safe='/+')})")
