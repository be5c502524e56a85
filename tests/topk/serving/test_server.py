"""`topk serve` as a process, over real sockets."""

import http.client
import socket
import subprocess

import pytest
import requests

from benchmarks.replay import TOPK, environment, site
from topk.serving.server import MAX_BODY_BYTES


@pytest.fixture(scope="module")
def server():
    with site(TOPK_SEARCH="samples", TOPK_RATE_LIMIT="1", TOPK_TRUSTED_PROXIES="127.0.0.1") as server:
        yield server


def ask(server, query, client):
    return requests.get(f"{server.url}/api/v1/answer", {"q": query}, headers={"X-Forwarded-For": client}, timeout=60)


def test_it_answers_from_an_empty_folder_and_limits_each_forwarded_client(server):
    assert ask(server, "top 10 tallest buildings", "192.0.2.1").json()["items"][0]["name"] == "Burj Khalifa"
    refused = ask(server, "top 5 tallest buildings", "192.0.2.1")
    assert refused.status_code == 429
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    assert ask(server, "top 5 tallest buildings", "192.0.2.2").status_code == 200


@pytest.mark.parametrize("path", ["/healthz", "/", "/admin/login/", "/static/admin/css/base.css"])
def test_pages_and_static_files_need_no_set_up(server, path):
    assert requests.get(server.url + path, timeout=60).status_code == 200


def test_a_body_past_the_cap_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=60)
    connection.request("POST", "/", headers={"Content-Length": str(MAX_BODY_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_taken_port_is_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken, environment() as env:
        port = str(taken.getsockname()[1])
        result = subprocess.run([*TOPK, "serve", "--port", port], env=env, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1
    assert result.stderr == f"CommandError: Port {port} is already in use. Choose another with --port.\n"
