import json

import pytest

from topk.search.results import Hit


def test_hits(ask, server, key):
    server.reply("/serper", {"organic": [{"link": "https://a.example/", "title": "Towers", "snippet": "High ..."}]})
    assert ask("serper").hits == (Hit("https://a.example/", "Towers", "High ...", ("serper",)),)
    (request,) = server.received
    assert (request.method, request.headers["X-API-KEY"]) == ("POST", key)
    assert json.loads(request.body)["q"] == "tallest buildings"


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (403, "Unauthorized.", "it rejects the key"),
        (400, "Not enough credits", "its credit is spent"),
        (400, "Missing query", "unexpected reply (HTTP 400)"),
    ],
)
def test_errors(problem, server, status, message, expected):
    server.reply("/serper", {"message": message, "statusCode": status}, status)
    assert problem("serper") == expected
