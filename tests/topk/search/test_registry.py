import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import SecretStr

from topk.config import ProviderName
from topk.search.providers.ddgs import Ddgs
from topk.search.registry import PROVIDERS
from topk.search.searching import provider_names

ALWAYS = {"library", "wikipedia", "samples"}


@pytest.mark.parametrize(
    ("values", "ddgs_installed", "web_searches"),
    [
        ({}, False, set()),
        ({}, True, {"ddgs"}),
        ({"searxng_url": "http://search.example"}, True, {"searxng"}),
        ({"brave_key": SecretStr("a"), "serper_key": SecretStr("b")}, True, {"brave", "serper"}),
    ],
)
def test_the_default_providers(configure, monkeypatch, values, ddgs_installed, web_searches):
    monkeypatch.setattr(Ddgs, "is_set_up", lambda self: ddgs_installed)
    configure(search=None, **values)
    assert set(provider_names()) == ALWAYS | web_searches


def test_named_providers_are_the_only_ones(configure):
    configure(search=["wikipedia", "library", "wikipedia"], searxng_url="http://search.example")
    assert provider_names() == ["wikipedia", "library"]


def test_every_provider_can_be_named_and_is_documented():
    manual = (Path(__file__).parents[3] / "docs" / "providers.md").read_text("utf-8")
    assert set(PROVIDERS) == set(get_args(ProviderName)) == set(re.findall(r"^\| `([a-z]+)` \|", manual, re.M))
