import threading

import pytest
from django.db import OperationalError

from tests.support.servers import errands_end
from topk.search.providers.library import Library
from topk.search.results import Hit, Outage, ProviderReport

SEARXNG = {"results": [{"url": "https://a.example/", "title": "A"}]}
SERPER = '{"organic": [{"link": "https://b.example/", "title": "B"}, {"link": "https://a.example/", "title": "A"}]}'


@pytest.fixture
def library(monkeypatch):
    return lambda find: monkeypatch.setattr(Library, "find", lambda self, search: find(search))


def test_providers_are_asked_side_by_side_and_the_library_in_the_calling_thread(ask, server, library):
    all_asked, threads = threading.Barrier(3, timeout=5), []

    def answer_together(body):
        return lambda handler: (all_asked.wait(), handler.answer(200, {}, body))

    def find(*arguments):
        threads.append(threading.current_thread())
        all_asked.wait()
        return []

    server.route("/search", answer_together('{"results": [{"url": "https://a.example/"}]}'))
    server.route("/serper", answer_together(SERPER))
    library(find)
    results = ask("library", "searxng", "serper", "samples")
    assert [(hit.title, hit.providers) for hit in results.hits] == [("A", ("searxng", "serper")), ("B", ("serper",))]
    assert results.reports == (ProviderReport("library"), ProviderReport("searxng", 1), ProviderReport("serper", 2))
    assert threads == [threading.current_thread()]


def test_a_slow_provider_is_cut_off_once_another_has_hits(ask, server, monkeypatch):
    monkeypatch.setattr("topk.search.searching.STRAGGLER_SECONDS", 0.1)
    server.reply("/search", SEARXNG)
    server.drip("/serper")
    results = ask("searxng", "serper", seconds=600)
    assert results.reports == (ProviderReport("searxng", 1), ProviderReport("serper", 0, "too slow"))
    assert results.web_search_works
    assert errands_end()


def test_a_broken_library_does_not_fail_the_query(ask, server, library):
    def find(*arguments):
        raise OperationalError

    library(find)
    server.reply("/search", SEARXNG)
    results = ask("library", "searxng")
    assert (results.reports[0].problem, len(results.hits)) == ("its index could not be read", 1)


def test_a_search_confined_to_a_site(ask, server, library):
    library(lambda search: [Hit(f"https://{search.site}/", "B")])
    results = ask("library", "searxng", "wikipedia", site="b.example")
    assert [request.query["q"] for request in server.received] == ["site:b.example tallest buildings"]
    assert [hit.url for hit in results.hits] == ["https://b.example/"]


@pytest.mark.parametrize(
    ("names", "outage"),
    [
        (["library"], None),
        (["library", "searxng"], None),
        (["searxng", "serper"], Outage.PARTIAL),
        (["library", "serper"], Outage.FULL),
        (["library", "wikipedia"], Outage.FULL),
    ],
)
def test_an_outage_is_told_from_finding_nothing(ask, server, library, names, outage):
    library(lambda *arguments: [])
    server.reply("/search", {"results": []})
    server.reply("/serper", "", 500)
    server.reply("/wikipedia", "", 500)
    assert ask(*names).outage is outage
