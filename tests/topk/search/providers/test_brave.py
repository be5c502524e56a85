import pytest

from topk.fetching.politeness import rest_left
from topk.search.results import Hit


def test_hits_lose_their_markup_and_may_not_be_stored(ask, server, key):
    row = {"url": "https://a.example/", "title": "Tall &amp; <strong>taller</strong>", "description": "It&#x27;s high"}
    server.reply("/brave", {"web": {"results": [row]}})
    results = ask("brave")
    assert results.hits == (Hit("https://a.example/", "Tall & taller", "It's high", ("brave",)),)
    assert not results.storable
    (request,) = server.received
    assert request.headers["X-Subscription-Token"] == key
    assert (request.query["count"], request.query["text_decorations"]) == ("20", "false")


@pytest.mark.parametrize(
    ("status", "code", "expected"),
    [
        (422, "SUBSCRIPTION_TOKEN_INVALID", "it rejects the key"),
        (422, "VALIDATION", "unexpected reply (HTTP 422)"),
        (402, "", "it asks for payment (HTTP 402)"),
    ],
)
def test_errors(problem, server, status, code, expected):
    server.reply("/brave", {"type": "ErrorResponse", "error": {"code": code}}, status)
    assert problem("brave") == expected


@pytest.mark.parametrize(
    ("limit", "remaining", "seconds"), [("1, 2000", "0, 500", 20), ("1, 2000", "1, 0", 5000), ("1, 0", "0, 0", 20)]
)
def test_the_rest_lasts_until_the_spent_window_resets(problem, server, limit, remaining, seconds):
    headers = {"X-RateLimit-Limit": limit, "X-RateLimit-Remaining": remaining, "X-RateLimit-Reset": "20, 5000"}
    server.reply("/brave", {"type": "ErrorResponse", "error": {"code": "RATE_LIMITED"}}, 429, headers)
    assert problem("brave") == "rate-limited"
    assert seconds - 10 < rest_left("brave") <= seconds


def test_a_query_past_its_limit_is_not_cut_short(problem, server):
    assert problem("brave", text="a " * 51) == "it takes at most 50 words and 400 characters"
    assert server.received == []
