"""The package's real engines, with its HTTP client replaced by one that asks the local server."""

from urllib.parse import quote, urlsplit

import pytest
import requests
from ddgs.exceptions import DDGSException, TimeoutException

from topk.fetching.addresses import NOT_LOOPBACK
from topk.search.results import Hit

ENGINES = ("brave", "duckduckgo", "mojeek", "yahoo")
ADDRESS = "https://a.example/Top%2010/c++/caf%C3%A9?x=a%26b"
NOTHING = "<p>No results</p>"
PAGES = {
    "duckduckgo": f'''<div class="result__body"><h2>Towers</h2><a href="{ADDRESS}">High</a></div>''',
    "mojeek": f'''<ul class="results"><li><h2><a href="{ADDRESS}">Towers</a></h2><p class="s">High</p></li></ul>''',
    "yahoo": f"""<div class="relsrch"><div class="compTitle">
        <a href="https://r.example/RU={quote(ADDRESS, safe="")}/RK=2"><h3>Towers</h3></a>
        </div><div class="compText">High</div></div>""",
}


@pytest.fixture(autouse=True)
def _local_engines(monkeypatch, configure, server):
    """The engine at search.brave.com is played by /brave, and so on. Each finds nothing until told otherwise."""

    def ask_the_local_server(self, method, url, **options):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                method, f"{server.url}/{urlsplit(url).hostname.split('.')[-2]}", timeout=3, **options
            )

    monkeypatch.setattr("ddgs.http_client.HttpClient.request", ask_the_local_server)
    configure(fetch_from="public")
    for engine in ENGINES:
        server.reply(f"/{engine}", NOTHING)


@pytest.mark.parametrize("engine", PAGES)
def test_an_address_comes_back_unaltered(ask, server, engine):
    server.reply(f"/{engine}", PAGES[engine])
    assert ask("ddgs").hits == (Hit(ADDRESS, "Towers", "High", ("ddgs",)),)


def test_each_engine_is_asked_once_and_may_find_nothing(problem, server):
    assert problem("ddgs") is None
    assert sorted(server.paths) == [f"/{engine}" for engine in ENGINES]


def test_hits_in_hand_do_not_wait_for_a_slow_engine(ask, server, monkeypatch):
    monkeypatch.setattr("topk.search.searching.STRAGGLER_SECONDS", 0.1)
    server.reply("/mojeek", PAGES["mojeek"])
    server.hang("/brave")
    assert [hit.title for hit in ask("ddgs", seconds=3).hits] == ["Towers"]
    assert server.hung_up.wait(10)


def test_an_engine_that_blocks_is_rested_and_the_others_go_on(ask, server):
    server.reply("/duckduckgo", "Are you a robot?", 202)
    server.reply("/mojeek", PAGES["mojeek"])
    assert all(ask("ddgs").hits for _ in range(2))
    assert (server.paths.count("/duckduckgo"), server.paths.count("/mojeek")) == (1, 2)


def test_no_hits_beside_a_block_is_an_outage(problem, server):
    server.reply("/yahoo", "", 403)
    assert problem("ddgs") == "rate-limited"


@pytest.mark.parametrize(
    ("error", "expected"),
    [(TimeoutException, "too slow"), (DDGSException, "could not connect"), (RuntimeError, "failed unexpectedly")],
)
def test_errors(problem, monkeypatch, error, expected):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr("ddgs.http_client.HttpClient.request", fail)
    assert problem("ddgs") == expected


def test_loopback_mode_asks_no_engine(problem, server, configure):
    configure(fetch_from="loopback")
    assert (problem("ddgs"), server.received) == (NOT_LOOPBACK, [])
