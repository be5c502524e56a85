import pytest

from tests.support.servers import network, other_server, server  # noqa: F401
from topk.deadline import Deadline
from topk.fetching.pages import fetch_page


@pytest.fixture
def fetch(configure):
    """Fetches one page, past the cache."""
    configure(page_ttl=0)
    return lambda url, seconds=10: fetch_page(url, Deadline(seconds))
