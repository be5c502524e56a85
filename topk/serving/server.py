"""The site on waitress, which runs wherever Python does and sends each piece of a reply as it is written."""

import ctypes
import gc
import platform
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import waitress
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import resolve
from joblib import cpu_count

from topk.serving.capacity import server_threads
from topk.serving.rehearsal import rehearse
from topk.workers import extraction_workers
from vocab.snapshot import current_vocabulary

MAX_CONNECTIONS = 400  # select() takes 512 sockets on Windows
MAX_BODY_BYTES = 64 * 2**20  # well above the page limit, so that most large uploads get the friendlier refusal
MAX_HEADER_BYTES = 64 * 1024
IDLE_SECONDS = 30
M_ARENA_MAX = -8  # from glibc's malloc.h


@contextmanager
def warmed_up() -> Iterator[None]:
    """Loads what the first visitor would otherwise wait for, and keeps the workers until the block ends."""
    config, vocabulary = settings.TOPK, current_vocabulary()
    # joblib's count respects CPU affinity and a container's quota.
    workers = min(cpu_count(), config.max_searches) if config.workers is None else config.workers
    with extraction_workers(workers, vocabulary):
        resolve("/")
        rehearse(vocabulary)
        gc.freeze()  # what is loaded by now lives to the end, so no collection need search it
        yield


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
