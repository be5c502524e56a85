import pytest

from topk.fetching.politeness import rest_left
from topk.search.providers.wikipedia import Wikipedia
from topk.search.results import Hit


def test_hits(ask, configure, server):
    configure(contact="ops@example.org")
    row = {"title": "List of AC/DC songs? (A–Z)", "snippet": '<span class="searchmatch">Songs</span> &amp; more'}
    server.reply("/wikipedia", {"query": {"search": [row]}})
    url = f"{server.url}/wiki/List_of_AC/DC_songs%3F_(A%E2%80%93Z)"
    assert ask("wikipedia").hits == (Hit(url, row["title"], "Songs & more", ("wikipedia",)),)
    assert "ops@example.org" in server.received[0].headers["User-Agent"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("top 10 tallest buildings", "tallest buildings"),
        ("Top Ten longest rivers in Canada", "longest rivers Canada"),
        ("top 5 tallest buildings in the world", "tallest buildings"),
        ("top 10 airlines by revenue", "airlines revenue"),
        ("top 10 airlines", "airlines"),
        ("best selling cars this year", "best selling cars"),
        ("richest people right now", "richest people"),
        ("largest cities in Europe excluding Russia", "largest cities Europe"),
        ("highest grossing films of 2019", "highest grossing films 2019"),
    ],
)
def test_only_the_subject_is_searched_for(ask, server, text, words):
    ask("wikipedia", text=text)
    assert server.received[0].query["srsearch"] == words


def test_an_error_with_status_200_is_an_outage(problem, server):
    server.reply("/wikipedia", {"error": {"code": "search-error"}}, headers={"MediaWiki-API-Error": "search-error"})
    assert problem("wikipedia") == "its search failed (search-error)"


def test_lag_rests_it(problem, server):
    server.reply("/wikipedia", {"error": {}}, headers={"MediaWiki-API-Error": "maxlag", "Retry-After": "25"})
    assert problem("wikipedia") == "rate-limited"
    assert 15 < rest_left("wikipedia") <= 25


def test_it_covers_only_its_own_site():
    assert [Wikipedia().covers(site) for site in ("wikipedia.org", "example.org")] == [True, False]
