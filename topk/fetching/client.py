"""The one way out to the network: guarded, polite, bounded in bytes and time, and stoppable from another thread."""

import contextlib
import functools
import io
import math
import socket
import threading
from collections.abc import Callable, Iterator
from importlib.metadata import version
from urllib.parse import quote, urlsplit

import requests
import urllib3
from django.conf import settings
from requests.exceptions import InvalidHeader, SSLError

from topk.deadline import Deadline
from topk.fetching.addresses import permitted_addresses
from topk.fetching.errors import FetchError, TooSlow
from topk.fetching.politeness import Turns, rest_left
from topk.fetching.transport import OwnSocketAdapter
from topk.fetching.urls import is_web_address, on_site

PRODUCT = "TopKBot"
CONNECT_SECONDS = 1.5  # for an address that is not the host's last
CONNECTIONS_PER_HOST = 4
CONNECTIONS_TO_WIKIPEDIA = 3  # Wikimedia's stated limit
CHUNK_BYTES = 256 * 1024

Vet = Callable[[str, "Client"], None]  # sees an address as it will be sent, and raises to refuse it

_host_turns = Turns()
_version = functools.cache(version)


def user_agent() -> str:
    contact = quote(settings.TOPK.contact, safe=" :/@?&=#+%~,;")
    return f"{PRODUCT}/{_version('topk')} ({contact or 'finds ranked lists; no contact set'})"


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


class Client:
    """Makes one request at a time and reuses its connection. Only `abort` may be called from another thread."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self._adapter = OwnSocketAdapter(self._open_socket)
        self._origin: str | None = None
        self._own_server = False
        self._turn: str | None = None
        self._lock = threading.Lock()
        self._aborted = False
        # A duplicate of the open socket: TLS takes the original over, and this one can still shut both down.
        self._handle: socket.socket | None = None

    @contextlib.contextmanager
    def send(
        self, request: requests.Request, *, own_server: bool = False, vet: Vet | None = None
    ) -> Iterator[requests.Response]:
        """Yields the reply with its body unread, and follows no redirect.

        `own_server` is for an address that the operator set: it may be private, and needs no restraint.
        """
        prepared = _prepare(request)
        url = prepared.url or ""
        if vet:
            vet(url, self)
        self._turn_to(url, own_server)
        self.check()
        if not own_server and (seconds := rest_left(origin_of(url))):
            raise FetchError(f"blocked: the site asked for a pause ({seconds} s left)")
        try:
            with self._adapter.send(prepared, stream=True, timeout=self._timeout()) as response:
                yield response
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            self.check()
            raise FetchError(_describe(error)) from None

    def read(self, response: requests.Response, limit: int) -> bytes:
        """The body after decompression. Reading stops just past `limit` bytes: a longer result is a cut-off body."""
        body = io.BytesIO()
        while body.tell() <= limit and (chunk := response.raw.read1(CHUNK_BYTES, decode_content=True)):
            body.write(chunk)
            self.check()
        self.check()  # an aborted body without a stated length looks complete
        return body.getvalue()

    def check(self) -> None:
        if self._aborted or not self.deadline.remaining:
            raise TooSlow

    def abort(self) -> None:
        """Makes the request in flight, and every later one, fail at once."""
        with self._lock, contextlib.suppress(OSError):
            self._aborted = True
            if self._handle:
                self._handle.shutdown(socket.SHUT_RDWR)

    def hang_up(self) -> None:
        """Closes the connection and lets someone else have a turn at the host."""
        self._adapter.close()
        self._keep_handle(None)
        if self._turn:
            _host_turns.give_back(self._turn)
        self._origin = self._turn = None

    def _turn_to(self, url: str, own_server: bool) -> None:
        origin = origin_of(url)
        if (origin, own_server) == (self._origin, self._own_server):
            return
        self.hang_up()
        if not own_server:
            host = origin.partition("://")[2]
            limit = CONNECTIONS_TO_WIKIPEDIA if on_site(url, "wikipedia.org") else CONNECTIONS_PER_HOST
            _host_turns.take(host, limit, self.check)
            self._turn = host
        self._origin, self._own_server = origin, own_server

    def _open_socket(self, host: str, port: int) -> socket.socket:
        *others, last = permitted_addresses(host, port, own_server=self._own_server)
        for address, seconds in [*((other, CONNECT_SECONDS) for other in others), (last, math.inf)]:
            with contextlib.suppress(OSError):
                return self._connect(address, port, seconds)
        self.check()
        raise FetchError("could not connect")

    def _connect(self, address: str, port: int, seconds: float) -> socket.socket:
        with contextlib.ExitStack() as on_failure:
            opened = on_failure.enter_context(socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET))
            self._keep_handle(opened.dup())
            self.check()
            opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            opened.settimeout(min(seconds, self._timeout()))
            opened.connect((address, port))
            opened.settimeout(self._timeout())
            self.check()
            on_failure.pop_all()
            return opened

    def _keep_handle(self, handle: socket.socket | None) -> None:
        with self._lock:
            if self._handle:
                self._handle.close()
            self._handle = handle

    def _timeout(self) -> float:
        return self.deadline.remaining + 0.01  # never 0, and over only once the deadline is


def _prepare(request: requests.Request) -> requests.PreparedRequest:
    if not is_web_address(request.url):
        raise FetchError("not an http or https address")
    try:
        prepared = request.prepare()
        prepared.prepare_url(prepared.url, None)  # the first pass turns "%2e%2e" into "..", the second resolves it
    except ValueError as error:
        raise FetchError("malformed key" if isinstance(error, InvalidHeader) else "malformed address") from None
    prepared.headers.update({"User-Agent": user_agent(), "Accept-Encoding": "gzip, deflate", "Accept-Language": "en"})
    return prepared


def _describe(error: Exception) -> str:
    match error:
        case SSLError():
            return "no secure connection (certificate or TLS error)"
        case urllib3.exceptions.DecodeError():
            return "damaged compression"
        case ValueError():
            return "malformed request or redirect"
    return "connection broke off"
