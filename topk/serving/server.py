"""The site on waitress, which runs wherever Python does and sends each piece of a reply as it is written."""

import ctypes
import platform
import socket
from typing import Any

import waitress
from django.core.wsgi import get_wsgi_application
from django.urls import resolve

import extraction
from extraction.titles.parser import parse_query
from topk.serving.capacity import server_threads
from vocab.snapshot import current_vocabulary

MAX_CONNECTIONS = 400  # select() takes 512 sockets on Windows
MAX_BODY_BYTES = 64 * 2**20  # well above the page limit, so that most large uploads get the friendlier refusal
MAX_HEADER_BYTES = 64 * 1024
IDLE_SECONDS = 30
M_ARENA_MAX = -8  # from glibc's malloc.h


def warm_up() -> None:
    """Loads the views, the tokenizer, word lists and weights, for which the first visitor would otherwise wait."""
    resolve("/")
    vocabulary = current_vocabulary()
    title = "Top 3 longest rivers in Africa"
    parse_query(title, vocabulary)
    rivers = [("Nile", "6,650 km"), ("Congo", "4,700 km"), ("Niger", "4,180 km")]
    rows = "".join(f"<tr><td>{name}<td>{length}" for name, length in rivers)
    sections = "".join(f"<h2>{name}</h2><p>It is {length} long.</p>" for name, length in rivers)
    page = f"<title>{title}</title><h1>{title}</h1>{sections}<table><tr><th>River<th>Length{rows}</table>"
    extraction.extract(page.encode(), vocabulary=vocabulary)


def create_server(listener: socket.socket) -> Any:
    if platform.libc_ver()[0] == "glibc":
        # By default threads get heaps of their own, each of which keeps what its largest page needed.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    return waitress.create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=server_threads(),
        connection_limit=MAX_CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        max_request_header_size=MAX_HEADER_BYTES,
        max_request_body_size=MAX_BODY_BYTES,
        asyncore_use_poll=True,  # where there is one; select() fails once a descriptor is past 1023
        clear_untrusted_proxy_headers=False,  # `clients` decides whom to believe, on any WSGI server
        log_socket_errors=False,
        ident="topk",
    )
