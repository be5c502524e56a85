"""Web servers on loopback whose replies a test dictates, and the fixtures that keep a test on loopback."""

import contextlib
import json
import socket
import threading
import time
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from urllib.parse import parse_qsl, urlsplit

import pytest

from topk.fetching.politeness import forget_rests
from topk.fetching.robots import forget_robots


@dataclass
class Received:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes
    client_port: int


class Server(ThreadingHTTPServer):
    """Answers 404 until told otherwise. `routes` maps a path to a function of the request handler."""

    request_queue_size = 64

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.received = []
        self.stalling = threading.Event()  # a request has reached `hang` or `drip`
        self.hung_up = threading.Event()  # and its client has closed the connection
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    @property
    def paths(self):
        return [request.path for request in self.received]

    def reply(self, path, body=b"<p>A page</p>", status=200, headers=None):
        """Sets the reply for a path, and returns its address. A dict or a list goes out as JSON."""
        is_json = isinstance(body, dict | list)
        body = json.dumps(body) if is_json else body
        headers = {"Content-Type": "application/json" if is_json else "text/html"} | (headers or {})
        return self.route(path, lambda handler: handler.answer(status, headers, body))

    def redirect(self, path, target):
        return self.reply(path, b"", 302, {"Location": target})

    def hang(self, path):
        """Never answers."""
        return self.route(path, lambda handler: handler.stall(b"", b""))

    def drip(self, path, start=b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n"):
        """Sends `start`, then one byte after another without end."""
        return self.route(path, lambda handler: handler.stall(start, b"x"))

    def route(self, path, respond):
        self.routes[path] = respond
        return self.url + path


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(OSError):
            super().handle()

    def do_GET(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        query = dict(parse_qsl(url.query))
        self.server.received.append(Received(self.command, url.path, query, self.headers, body, self.client_address[1]))
        self.server.routes.get(url.path, lambda handler: handler.answer(404, {}, b""))(self)

    do_POST = do_GET

    def answer(self, status, headers, body):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def stall(self, start, drop):
        self.close_connection = True
        self.wfile.write(start)
        self.server.stalling.set()
        self.connection.settimeout(0.02)
        with contextlib.suppress(OSError):
            while True:
                with contextlib.suppress(TimeoutError):
                    if not self.connection.recv(1):
                        break
                self.wfile.write(drop)
        self.server.hung_up.set()

    def log_message(self, *args):
        pass


def _is_address(host):
    try:
        return bool(ip_address(host))
    except ValueError:
        return False


class FakeNetwork:
    """Stands in for DNS, and lets no connection leave loopback whatever the code under test does."""

    def __init__(self):
        self.names = {}  # host name -> the address that it resolves to, or several with spaces between them
        self.stand_ins = {}  # address -> the loopback server that plays it
        self.lookups = []
        self.stopped = []

    def getaddrinfo(self, host, port, *args, **kwargs):
        if host in self.names or not _is_address(host):
            self.lookups.append(host)
        addresses = self.names.get(host, host).split()
        if not all(map(_is_address, addresses)):
            raise socket.gaierror(socket.EAI_NONAME, "unknown name")
        return [
            (socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_STREAM, 0, "", (address, port))
            for address in addresses
        ]

    def destination(self, address):
        if address[0] in self.stand_ins:
            return self.stand_ins[address[0]].server_address
        if address[0] != "127.0.0.1":
            self.stopped.append(address)
            raise ConnectionRefusedError
        return address


@pytest.fixture(autouse=True)
def network(monkeypatch):
    fake, connect = FakeNetwork(), socket.socket.connect
    monkeypatch.setattr(socket, "getaddrinfo", fake.getaddrinfo)
    monkeypatch.setattr(socket.socket, "connect", lambda self, address: connect(self, fake.destination(address)))
    yield fake
    forget_robots()
    forget_rests()
    assert not fake.stopped


@pytest.fixture
def server():
    with Server() as started:
        yield started


@pytest.fixture
def other_server():
    with Server() as started:
        yield started


def errands_end(within=5):
    """Whether all of topk's network threads end."""
    give_up = time.monotonic() + within
    while any(thread.name == "topk-errand" for thread in threading.enumerate()):
        if time.monotonic() > give_up:
            return False
        time.sleep(0.01)
    return True
