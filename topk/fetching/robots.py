"""robots.txt, by the status rules of RFC 9309."""

from django.core.cache.backends.locmem import LocMemCache
from protego import Protego

from topk.fetching.client import PRODUCT, Client, origin_of
from topk.fetching.errors import FetchError, TooManyRedirects, describe_status
from topk.fetching.politeness import Turns
from topk.fetching.redirects import RedirectChain

MAX_BYTES = 512 * 1024  # the RFC asks for at least 500 KiB
KEEP_SECONDS = 6 * 3600
KEEP_UNAVAILABLE_SECONDS = 60

# Origin -> (status, text). In memory, because the threads that fetch do not touch the database.
_files = LocMemCache("topk-robots", {"OPTIONS": {"MAX_ENTRIES": 500}})
_reading = Turns()


def check_robots(url: str, client: Client) -> None:
    """Raises unless the site lets topk fetch the address. A network failure raises too."""
    origin = origin_of(url)
    status, text = _files.get(origin) or _read_once(origin, client)
    if _is_unavailable(status):
        raise FetchError(f"robots.txt could not be read: {describe_status(status)}")
    if not Protego.parse(text).can_fetch(url, PRODUCT):
        raise FetchError("forbidden by robots.txt")


def forget_robots() -> None:
    """For tests."""
    _files.clear()


def _is_unavailable(status: int) -> bool:
    # The RFC counts 429 as "there are no rules"; treating it like a server error is politer.
    return status >= 500 or status == 429


def _read_once(origin: str, client: Client) -> tuple[int, str]:
    """The file's status and text. Of several threads that need it, one downloads it and the others wait."""
    client.hang_up()  # or the reader might wait for the turn that a waiter holds
    _reading.take(origin, 1, client.check)
    try:
        if not (file := _files.get(origin)):
            file = _download(origin, client)
            _files.set(origin, file, KEEP_UNAVAILABLE_SECONDS if _is_unavailable(file[0]) else KEEP_SECONDS)
        return file
    finally:
        _reading.give_back(origin)


def _download(origin: str, client: Client) -> tuple[int, str]:
    try:
        with RedirectChain(client, accept="text/plain, */*;q=0.5").get(f"{origin}/robots.txt") as response:
            status = response.status_code
            body = client.read(response, MAX_BYTES) if 200 <= status < 300 else b""
    except TooManyRedirects:
        return 404, ""  # the RFC: take it as absent
    if len(body) > MAX_BYTES:
        body = body[:MAX_BYTES].rpartition(b"\n")[0]  # half a rule could allow more than the whole one
    return status, body.decode("utf-8-sig", "replace")
