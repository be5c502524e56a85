import pytest
from pydantic import SecretStr

from extraction.titles.defaults import default_vocabulary
from tests.support.servers import network, other_server, server  # noqa: F401
from topk.deadline import Deadline
from topk.questions import read_plan
from topk.search.registry import PROVIDERS
from topk.search.searching import search


@pytest.fixture
def key():
    return "k3y-that-must-stay-secret"


@pytest.fixture
def ask(configure, monkeypatch, server, key):  # noqa: F811
    """Searches with the named providers. `server` plays them at /search (SearXNG), /brave, /serper and /wikipedia."""
    configure(searxng_url=server.url, brave_key=SecretStr(key), serper_key=SecretStr(key))
    for name in ("brave", "serper", "wikipedia"):
        monkeypatch.setattr(type(PROVIDERS[name]), "endpoint", f"{server.url}/{name}")

    def ask(*names, text="top 10 tallest buildings", seconds=10, site=None):
        configure(search=list(names))
        vocabulary = default_vocabulary()
        return search(read_plan(text, vocabulary), vocabulary, Deadline(seconds), site)

    return ask


@pytest.fixture
def problem(ask):
    """Why the named provider is down, or None."""
    return lambda name, **options: ask(name, **options).reports[0].problem
