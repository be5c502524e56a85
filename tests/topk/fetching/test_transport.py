import shutil
import ssl
import subprocess

import pytest

from tests.support.servers import Server, errands_end
from topk.deadline import Deadline
from topk.fetching.pages import PageFetcher

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
TLS_ERROR = "no secure connection (certificate or TLS error)"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """Self-signed for the name localhost, with its key."""
    path = tmp_path_factory.mktemp("tls") / "localhost.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost".split()  # noqa: SIM905
    subprocess.run(["openssl", *options, "-keyout", path, "-out", path], check=True, capture_output=True)
    return path


@pytest.fixture
def tls_server(certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    with Server(context) as server:
        server.url = server.url.replace("127.0.0.1", "localhost")
        yield server


@pytest.fixture
def trusted(certificate, monkeypatch):
    monkeypatch.setattr("topk.fetching.transport.tls_context", lambda: ssl.create_default_context(cafile=certificate))


def test_a_page_comes_over_tls(fetch, tls_server, trusted):
    assert fetch(tls_server.reply("/page", b"safe")).body == b"safe"


def test_an_unknown_certificate_is_refused(fetch, tls_server):
    assert fetch(tls_server.reply("/page")).reason == TLS_ERROR


def test_a_certificate_for_another_name_is_refused(fetch, tls_server, trusted):
    assert fetch(tls_server.reply("/page").replace("localhost", "127.0.0.1")).reason == TLS_ERROR


def test_a_tls_connection_can_be_aborted(tls_server, trusted):
    with PageFetcher(Deadline(60), refresh=True) as fetcher:
        fetcher.add(tls_server.hang("/page"))
        assert tls_server.stalling.wait(5)
    assert tls_server.hung_up.wait(5)
    assert errands_end()
