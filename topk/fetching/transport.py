"""An adapter for `requests` that lets its owner open the sockets.

`requests` has no way to interrupt a request: its timeout limits each silence, not the whole. Whoever opens the socket
can check the address first, and can shut the socket down from another thread.
"""

import functools
import http.client
import socket
import ssl
from collections.abc import Callable
from typing import Any

from requests.adapters import HTTPAdapter
from requests.utils import DEFAULT_CA_BUNDLE_PATH
from urllib3.connection import HTTPConnection, HTTPSConnection

OpenSocket = Callable[[str, int], socket.socket]


@functools.cache
def tls_context() -> ssl.SSLContext:
    """Returns the one TLS context. Loading the certificates takes longer than fetching a page."""
    context = ssl.create_default_context()
    context.load_verify_locations(DEFAULT_CA_BUNDLE_PATH)
    return context


class _FinalResponse(http.client.HTTPResponse):
    """The standard library skips "100 Continue", but would take "103 Early Hints" for the reply."""

    def _read_status(self) -> tuple[str, int, str]:
        version, status, reason = super()._read_status()  # type: ignore[misc]
        return version, http.client.CONTINUE if status < http.client.OK else status, reason


class _Connection(HTTPConnection):
    response_class = _FinalResponse

    def __init__(self, *args: Any, open_socket: OpenSocket, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._open_socket = open_socket

    def _new_conn(self) -> socket.socket:
        return self._open_socket(self.host, self.port)


class _TLSConnection(_Connection, HTTPSConnection):
    def connect(self) -> None:
        self.ssl_context = tls_context()
        super().connect()


class OwnSocketAdapter(HTTPAdapter):
    """Keeps one connection at most. `Host` and the certificate check use the name in the URL."""

    def __init__(self, open_socket: OpenSocket) -> None:
        super().__init__(pool_connections=1, pool_maxsize=1)
        self._open_socket = open_socket
        self._pool: Any = None

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        pool.ConnectionCls = _TLSConnection if pool.scheme == "https" else _Connection
        pool.conn_kw["open_socket"] = self._open_socket
        self._pool = pool
        return pool

    def cert_verify(self, *args: Any, **kwargs: Any) -> None:
        """Does nothing: `tls_context` verifies, and the inherited method reloads the certificates each time."""

    def close(self) -> None:
        # urllib3 would leave the idle connection to the garbage collector.
        if self._pool:
            self._pool.close()
        super().close()
