"""What every provider with a JSON API must do."""

import logging

import pytest
from pydantic import SecretStr

from topk.fetching.addresses import NOT_LOOPBACK
from topk.fetching.politeness import DEFAULT_REST, rest_left
from topk.search.registry import PROVIDERS

EMPTY = {
    "searxng": {"results": [], "unresponsive_engines": []},
    "brave": {"type": "search", "query": {}},
    "serper": {"searchParameters": {}},
    "wikipedia": {"query": {"search": []}},
}


@pytest.fixture(params=EMPTY)
def name(request):
    return request.param


@pytest.fixture
def path(name):
    return "/search" if name == "searxng" else f"/{name}"


def test_an_empty_reply_is_not_an_outage(ask, server, name, path):
    server.reply(path, EMPTY[name])
    results = ask(name)
    assert (results.hits, results.reports[0].problem) == ((), None)
    assert results.web_search_works is (name != "wikipedia")
    assert results.storable is (name != "brave")


def test_a_server_error_is_an_outage(ask, server, name, path):
    server.reply(path, {"error": "search error"} if name == "searxng" else "<h1>Oops</h1>", 500)
    results = ask(name)
    assert results.reports[0].problem == "server error (HTTP 500)"
    assert not results.web_search_works and results.storable


@pytest.mark.parametrize(
    "body",
    ["<h1>Log in to the wifi</h1>", "", [1], {"results": [1], "web": [1], "organic": [1], "query": [1]}, "[" * 9999],
    ids=["html", "nothing", "array", "another shape", "deep"],
)
def test_a_reply_of_another_kind_is_an_outage(problem, server, name, path, body):
    server.reply(path, body)
    assert problem(name) == "its reply is not a list of search results"


@pytest.mark.parametrize(("headers", "seconds"), [({}, DEFAULT_REST), ({"Retry-After": "30"}, 30)])
def test_a_rate_limited_provider_is_rested(problem, server, name, path, headers, seconds):
    server.reply(path, "<h1>Too many requests</h1>", 429, headers)
    assert problem(name) == "rate-limited"
    assert seconds - 10 < rest_left(name) <= seconds
    assert problem(name).startswith("rate-limited; resting")
    assert len(server.received) == 1


def test_a_provider_that_hangs_is_too_slow(problem, server, name, path):
    server.hang(path)
    assert problem(name, seconds=0.1) == "too slow"


def test_a_redirect_is_not_followed(problem, server, other_server, name, path):
    server.redirect(path, other_server.reply("/elsewhere", EMPTY[name]))
    assert "HTTP 302" in problem(name)
    assert other_server.received == []


def test_loopback_mode_looks_up_no_provider(problem, configure, monkeypatch, network, name):
    configure(searxng_url="https://search.example")
    monkeypatch.setattr(type(PROVIDERS[name]), "endpoint", "https://search.example/api", raising=False)
    assert (problem(name), network.lookups) == (NOT_LOOPBACK, [])


@pytest.mark.parametrize("status", [200, 400, 403, 422, 429, 500])
def test_a_key_that_the_provider_echoes_goes_no_further(ask, server, caplog, key, status):
    caplog.set_level(logging.DEBUG)
    for path in ("/brave", "/serper"):
        server.reply(path, {"message": key, "error": {"code": key, "detail": key}}, status)
    assert key not in repr(ask("brave", "serper")) + caplog.text


def test_a_key_that_cannot_be_sent_is_not_quoted(problem, configure, key):
    configure(brave_key=SecretStr(f"{key}\nmore"))
    assert problem("brave") == "malformed key"
