import socket
import threading
import time

import pytest

from tests.support.servers import errands_end
from topk.deadline import Deadline
from topk.fetching.client import CONNECTIONS_PER_HOST
from topk.fetching.pages import Failed, Fetched, PageFetcher, fetch_page

pytestmark = pytest.mark.django_db

STALLS = {
    "no reply": lambda server: server.hang("/page"),
    "dripping headers": lambda server: server.drip("/page", b"HTTP/1.1 200 OK\r\nX-Slow: "),
    "dripping body": lambda server: server.drip("/page"),
    "hanging robots.txt": lambda server: server.hang("/robots.txt"),
}


def fetch_all(urls, seconds=10, refresh=False):
    with PageFetcher(Deadline(seconds), refresh) as fetcher:
        for url in urls:
            fetcher.add(url)
        return {result.url: result for result in iter(fetcher.next, None)}


@pytest.fixture
def crowd(server):
    """Twelve slow pages on one host; `crowd.most` is how many were being served at once."""

    class Crowd:
        lock, now, most = threading.Lock(), 0, 0

        def serve(self, handler):
            with self.lock:
                self.now += 1
                self.most = max(self.most, self.now)
            time.sleep(0.05)
            with self.lock:
                self.now -= 1
            handler.answer(200, {}, b"ok")

    crowd = Crowd()
    crowd.urls = [server.route(f"/{number}", crowd.serve) for number in range(12)]
    return crowd


def test_pages_are_fetched_side_by_side(server, other_server):
    both_asked = threading.Barrier(2, timeout=5)

    def answer_together(handler):
        both_asked.wait()
        handler.answer(200, {}, b"ok")

    results = fetch_all([site.route("/page", answer_together) for site in (server, other_server)])
    assert [page.body for page in results.values()] == [b"ok", b"ok"]


def test_concurrent_queries_share_a_few_connections_to_a_host(server, crowd):
    with PageFetcher(Deadline(10)) as first, PageFetcher(Deadline(10)) as second:
        for fetcher, url in zip([first, second] * 6, crowd.urls, strict=True):
            fetcher.add(url)
        results = [*iter(first.next, None), *iter(second.next, None)]
    assert [page.body for page in results] == [b"ok"] * 12
    assert crowd.most <= CONNECTIONS_PER_HOST
    assert server.paths.count("/robots.txt") == 1


def test_the_pages_in_flight_are_bounded(crowd, monkeypatch):
    monkeypatch.setattr("topk.fetching.errands.MAX_PARALLEL", 2)
    assert [page.body for page in fetch_all(crowd.urls[:6]).values()] == [b"ok"] * 6
    assert crowd.most <= 2


@pytest.mark.parametrize("stall", STALLS)
def test_leaving_the_block_ends_the_thread_and_the_connection(server, stall):
    with PageFetcher(Deadline(60)) as fetcher:
        fetcher.add(url := STALLS[stall](server))
        assert server.stalling.wait(5)
        assert fetcher.next(0.01) is None
        assert fetcher.pending == {url}
    assert server.hung_up.wait(5)
    assert errands_end()


@pytest.mark.parametrize("stall", STALLS)
def test_what_is_unfinished_at_the_deadline_is_too_slow(server, stall):
    url = STALLS[stall](server)
    assert fetch_page(url, Deadline(0.2)) == Failed(url, "too slow")
    assert errands_end()


def test_pages_that_wait_for_their_turn_are_aborted_too(server):
    with PageFetcher(Deadline(60)) as fetcher:
        for number in range(30):
            fetcher.add(server.hang(f"/{number}"))
        assert server.stalling.wait(5)
    assert errands_end()
    assert fetch_page(server.reply("/page", b"ok"), Deadline(5)).body == b"ok"


def test_a_name_look_up_that_hangs_does_not_hold_the_query(configure, monkeypatch):
    configure(fetch_from="public")
    released = threading.Event()

    def hang(*args, **kwargs):
        released.wait(30)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    assert fetch_page("http://slow.example/", Deadline(0.1)).reason == "too slow"
    released.set()
    assert errands_end()


def test_a_page_that_arrived_in_time_survives_the_deadline(server):
    deadline = Deadline(1)
    with PageFetcher(deadline) as fetcher:
        fetcher.add(server.hang("/slow"))
        fetcher.add(server.reply("/quick"))
        time.sleep(deadline.remaining)
        assert [type(result) for result in iter(fetcher.next, None)] == [Fetched, Failed]
        assert not fetcher.pending


def test_an_aborted_body_is_not_cached_as_a_page(server):
    with PageFetcher(Deadline(60)) as fetcher:
        fetcher.add(server.drip("/page"))
        assert server.stalling.wait(5)
    assert fetch_page(server.reply("/page", b"whole"), Deadline(5)).body == b"whole"


def test_a_server_that_is_down_is_a_failed_page():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}/"
        assert fetch_page(url, Deadline(10)).reason == "could not connect"


def test_a_second_query_fetches_no_cached_page(server):
    url = server.reply("/page")
    assert fetch_all([url, url]) == fetch_all([url])
    assert server.paths == ["/robots.txt", "/page"]


def test_a_refresh_fetches_again_and_renews_the_cache(server):
    fetch_all([server.reply("/page", b"old")])
    url = server.reply("/page", b"new")
    assert fetch_all([url], refresh=True)[url].body == b"new"
    server.reply("/page", b"newer")
    assert fetch_all([url])[url].body == b"new"


def test_a_page_cached_from_loopback_is_not_served_in_public_mode(server, configure):
    fetch_all([url := server.reply("/page")])
    configure(fetch_from="public")
    assert fetch_page(url, Deadline(5)).reason == "not a public address"


def test_a_sample_is_served_without_the_network():
    assert b"Burj Khalifa" in fetch_page("https://skyline.sample.invalid/tallest-buildings", Deadline(5)).body
