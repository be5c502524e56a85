import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from topk.fetching.addresses import NOT_LOOPBACK
from topk.search.providers.ddgs import Ddgs
from topk.search.results import Hit


class DDGSException(Exception):
    pass


class TimeoutException(DDGSException):
    pass


@pytest.fixture
def text_search(monkeypatch, configure):
    """Stands in for the whole package, whose traffic no Python guard would see."""
    text = Mock(return_value=[])
    exceptions = SimpleNamespace(DDGSException=DDGSException, TimeoutException=TimeoutException)
    monkeypatch.setitem(sys.modules, "ddgs", SimpleNamespace(DDGS=lambda timeout: SimpleNamespace(text=text)))
    monkeypatch.setitem(sys.modules, "ddgs.exceptions", exceptions)
    monkeypatch.setattr(Ddgs, "is_set_up", lambda self: True)
    configure(fetch_from="public")
    return text


def test_hits(ask, text_search):
    text_search.return_value = [{"href": "https://a.example/top 100% café", "title": "Towers", "body": "High"}]
    assert ask("ddgs").hits == (Hit("https://a.example/top%20100%25%20caf%C3%A9", "Towers", "High", ("ddgs",)),)
    assert text_search.call_args.args == ("top 10 tallest buildings",)


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (TimeoutException("timed out"), "too slow"),
        (DDGSException("No results found."), "no results came back: it may be blocked or offline"),
        (RuntimeError("a fault of its own"), "failed unexpectedly"),
    ],
)
def test_errors(problem, text_search, error, expected):
    text_search.side_effect = error
    assert problem("ddgs") == expected


def test_loopback_mode_never_calls_it(problem, text_search, configure):
    configure(fetch_from="loopback")
    assert problem("ddgs") == NOT_LOOPBACK
    text_search.assert_not_called()
