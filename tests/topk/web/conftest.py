import pytest
from bs4 import BeautifulSoup

from tests.support.invented_web import kettles_page, offer, rivers_page
from tests.support.library import shelve  # noqa: F401
from tests.support.servers import network, server  # noqa: F401


@pytest.fixture
def web(db, server, configure):  # noqa: F811
    """A search provider whose hits are a table of rivers and an article on kettles."""
    server.reply("/rivers", rivers_page())
    server.reply("/kettles", kettles_page())
    offer(server, {"/rivers": "Top 8 Longest Rivers", "/kettles": "The 5 Best Kettles"})
    configure(search=["searxng"], searxng_url=server.url, rate_limit=0)
    return server


@pytest.fixture
def visit(client):
    """Gets a page and parses it."""

    def get(path="/", status=200, **params):
        response = client.get(path if path.startswith("/") else f"/{path}", params or None, follow=True)
        assert response.status_code == status
        return BeautifulSoup(response.content, "lxml")

    return get
