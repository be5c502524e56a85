import socket
import subprocess
import sys

import pytest

import topk
from benchmarks.replay import ROOT, site
from tests.support.invented_web import rivers_page
from tests.support.servers import network, server  # noqa: F401

API = "/api/v1/answer"


@pytest.fixture(scope="module")
def client():
    with site(TOPK_SEARCH="samples") as running:
        yield topk.Client(running.url + "/")


@pytest.fixture
def waits(monkeypatch):
    monkeypatch.setattr("topk.public.client.sleep", (seconds := []).append)
    return seconds


def test_an_answer_from_a_real_server(client):
    answer = client.ask("top 3 tallest buildings")
    assert isinstance(answer, topk.Answer)
    assert (len(answer.items), answer.items[0].name, answer.refusal) == (3, "Burj Khalifa", None)
    assert answer.source.url == answer.lists[0].url
    assert answer.to_pandas()["Height (m)"][0] == 828


def test_a_refusal_is_a_value(client):
    answer = client.ask("top 3 unicorn breeders")
    assert (answer.items, answer.source) == ([], None)
    assert answer.refusal.code and answer.refusal.text


def test_failures_have_names(client, server):  # noqa: F811
    with pytest.raises(topk.InvalidQuestion, match="empty"):
        client.ask(" ")
    with pytest.raises(topk.UnreadablePage, match="404"):
        client.ask(f"{server.url}/missing")


def test_it_takes_the_page_s_parameters_and_no_others(client):
    answer = client.ask("top 3 tallest buildings", rows=5, detail="brief")
    assert (len(answer.items), answer.lists) == (5, [])
    refined = client.ask("top 3 tallest buildings", where=["Country=China", "Floors<120"], hide=["City"]).to_pandas()
    assert (set(refined["Country"]), refined["Floors"].max() < 120, "City" in refined) == ({"China"}, True, False)
    with pytest.raises(topk.InvalidQuestion, match="row:"):
        client.ask("top 3 tallest buildings", row=5)
    with pytest.raises(topk.InvalidQuestion, match="no longer among"):
        client.ask("top 3 tallest buildings", list="nothing")


def test_it_needs_no_heavy_import(client, server):  # noqa: F811
    script = """
import sys, topk
assert "pydantic" not in sys.modules
answer = topk.Client(sys.argv[1]).ask(sys.argv[2])
assert "Aldwater" in answer._repr_html_()
print(*{"django", "extraction", "numpy", "pandas", "spacy"} & sys.modules.keys(), end="")"""
    command = [sys.executable, "-c", script, client.url, server.reply("/rivers", rivers_page())]
    assert subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout == b""


def test_it_waits_as_it_is_told(server, waits):  # noqa: F811
    replies = iter([(429, {"Retry-After": "7"}, "{}"), (503, {}, "<h1>Busy</h1>"), (200, {}, '{"items": []}')])
    server.route(API, lambda handler: handler.answer(*next(replies)))
    assert topk.Client(server.url).ask("rivers").items == []
    assert waits == [7, 1]


def test_it_does_not_wait_past_its_patience(server, waits):  # noqa: F811
    server.reply(API, {}, 429, {"Retry-After": "4"})
    with pytest.raises(topk.ServerBusy) as busy:
        topk.Client(server.url, patience=10).ask("rivers")
    assert (busy.value.code, busy.value.retry_after, waits) == ("rate_limited", 4, [4, 4])


@pytest.mark.parametrize(("body", "status"), [("<h1>Hello</h1>", 200), ({"hello": 1}, 200), ("Bad gateway", 502)])
def test_another_kind_of_server_is_an_error(server, body, status):  # noqa: F811
    server.reply(API, body, status)
    with pytest.raises(topk.ServerError, match="did not reply as a topk server"):
        topk.Client(server.url).ask("rivers")


def test_a_server_that_is_down_is_an_error():
    with socket.socket() as not_listening, pytest.raises(topk.ServerError) as down:
        not_listening.bind(("127.0.0.1", 0))
        topk.Client(f"http://127.0.0.1:{not_listening.getsockname()[1]}").ask("rivers")
    assert down.value.code == "unreachable"
