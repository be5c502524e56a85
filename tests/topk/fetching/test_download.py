import gzip
import time
from email.utils import formatdate

import pytest

from topk.fetching.redirects import MAX_REDIRECTS


def test_bytes_arrive_decompressed_but_not_decoded(fetch, server):
    body, content_type = "<p>café</p>".encode("cp1252"), "text/html; charset=windows-1252"
    url = server.reply("/page", gzip.compress(body), headers={"Content-Encoding": "gzip", "Content-Type": content_type})
    page = fetch(url)
    assert (page.url, page.final_url, page.body, page.content_type) == (url, url, body, content_type)


def test_the_user_agent_names_the_product_and_the_operator(fetch, configure, server):
    configure(contact="ops@example.org")
    fetch(server.reply("/page"))
    (agent,) = {request.headers["User-Agent"] for request in server.received}
    assert agent.startswith("TopKBot/") and agent.endswith(" (ops@example.org)")


def test_robots_txt_and_the_page_share_a_connection(fetch, server):
    server.reply("/robots.txt", "")
    fetch(server.reply("/page"))
    assert len({request.client_port for request in server.received}) == 1


@pytest.mark.parametrize(
    ("status", "reason"),
    [
        (403, "blocked (HTTP 403)"),
        (404, "not found (HTTP 404)"),
        (429, "blocked: too many requests (HTTP 429)"),
        (500, "server error (HTTP 500)"),
        (206, "unexpected reply (HTTP 206)"),
        (302, "unexpected reply (HTTP 302)"),
    ],
)
def test_a_bad_status_is_put_in_words(fetch, server, status, reason):
    failed = fetch(server.reply("/page", status=status))
    assert (failed.reason, failed.status) == (reason, status)


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"Content-Type": "application/pdf"}, "not an HTML page (application/pdf)"),
        ({"Content-Encoding": "gzip"}, "damaged compression"),
        ({"Content-Length": 999, "Connection": "close"}, "connection broke off"),
    ],
)
def test_a_bad_body_is_put_in_words(fetch, server, headers, reason):
    assert fetch(server.reply("/page", headers=headers)).reason == reason


@pytest.mark.parametrize("content_type", [None, "TEXT/HTML;charset=x", "application/xhtml+xml"])
def test_html_and_unlabelled_replies_are_pages(fetch, server, content_type):
    assert fetch(server.reply("/page", b"ok", headers={"Content-Type": content_type})).body == b"ok"


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("file:///page.html", "not an http or https address"),
        ("http://", "not an http or https address"),
        ("http://127.0.0.1:99999/", "malformed address"),
        ("http://me:secret@127.0.0.1/", "addresses with a user name or password are not fetched"),
    ],
)
def test_a_bad_address_is_put_in_words(fetch, url, reason):
    assert fetch(url).reason == reason


@pytest.mark.parametrize("compressed", [False, True])
def test_the_size_limit_counts_decompressed_bytes(fetch, server, monkeypatch, compressed):
    monkeypatch.setattr("topk.fetching.download.MAX_PAGE_BYTES", 1_000_000)
    pack, headers = (gzip.compress, {"Content-Encoding": "gzip"}) if compressed else (bytes, {})
    assert len(fetch(server.reply("/fits", pack(bytes(1_000_000)), headers=headers)).body) == 1_000_000
    assert fetch(server.reply("/over", pack(bytes(1_000_001)), headers=headers)).reason == "too large (over 1 MB)"


def test_a_page_that_announces_too_many_bytes_is_refused_unread(fetch, server):
    url = server.drip("/page", b"HTTP/1.1 200 OK\r\nContent-Length: 300000000\r\n\r\n")
    assert fetch(url).reason.startswith("too large")


def test_redirects_are_followed_to_the_final_address(fetch, server, other_server):
    final = other_server.reply("/caf%C3%A9", b"here")
    other_server.redirect("/second", "café".encode().decode("latin-1"))
    page = fetch(server.redirect("/first", f"{other_server.url}/second"))
    assert (page.url, page.final_url, page.body) == (f"{server.url}/first", final, b"here")


def test_a_redirect_loop_ends(fetch, server):
    assert fetch(server.redirect("/loop", "/loop")).reason == f"more than {MAX_REDIRECTS} redirects"
    assert server.paths.count("/loop") == MAX_REDIRECTS + 1


@pytest.mark.parametrize(
    ("target", "reason"),
    [("file:///page.html", "not an http or https address"), ("http://[broken/", "malformed request or redirect")],
)
def test_a_redirect_to_no_web_address_fails(fetch, server, target, reason):
    assert fetch(server.redirect("/page", target)).reason == reason


def test_the_body_of_a_redirect_is_not_read(fetch, server):
    server.reply("/final", b"here")
    assert fetch(server.drip("/page", b"HTTP/1.1 302 Found\r\nLocation: /final\r\n\r\n")).body == b"here"


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (429, True), (503, False)])
def test_a_site_that_asks_for_a_pause_is_left_alone(fetch, server, other_server, status, as_date):
    pause = formatdate(time.time() + 120, usegmt=True) if as_date else "120"
    fetch(server.reply("/busy", status=status, headers={"Retry-After": pause}))
    assert fetch(server.reply("/page")).reason.startswith("blocked: the site asked for a pause")
    assert "/page" not in server.paths
    assert fetch(other_server.reply("/page", b"ok")).body == b"ok"


def test_a_pause_ends(fetch, server, monkeypatch):
    fetch(server.reply("/busy", status=429, headers={"Retry-After": "120"}))
    later = time.time() + 121
    monkeypatch.setattr(time, "time", lambda: later)
    assert fetch(server.reply("/page", b"ok")).body == b"ok"
