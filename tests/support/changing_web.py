"""A site whose search and pages a test can change, asked through the public JSON."""

import datetime

import pytest
from django.core.cache import cache
from django.db.models import F

from tests.support.archives import invented_names
from topk.library.models import StoredList

KAYAKS = [name.replace("Tower", "Glide") for name in invented_names("kayaks", 30)]


def listicle(title, names, first=1, head=""):
    entries = "".join(
        f"<h2>{rank}. {name}</h2><p>We tried the {name} for a month, and it never once let us down.</p>"
        for rank, name in enumerate(names, first)
    )
    return f"<html><head><title>{title}</title>{head}</head><body><main><h1>{title}</h1>{entries}</main></body></html>"


def three_pages(path, names=KAYAKS, head=""):
    """Returns {path: HTML} for a list of thirty kayaks."""
    paths = [path, f"{path}/2", f"{path}/3"]
    links = [f'<link rel="next" href="{following}">' for following in paths[1:]] + [""]
    return {
        paths[n]: listicle("The 30 Best Kayaks", names[10 * n : 10 * n + 10], 10 * n + 1, links[n] + head)
        for n in range(3)
    }


def names(answer):
    return [item["name"] for item in answer["items"]]


def grow_old(days):
    """As if that much time had passed."""
    StoredList.objects.update(fetched_at=F("fetched_at") - datetime.timedelta(days=days))
    cache.clear()


@pytest.fixture
def web(db, server, configure, client):
    """A server that is also the web search. `finds` sets its hits, and `ask` returns an answer's JSON."""
    configure(search=["library", "searxng"], searxng_url=server.url, rate_limit=0)

    def finds(*urls):
        server.reply("/search", {"results": [{"url": url, "title": "A guide"} for url in urls]})

    def publish(pages):
        """Returns the first page's address, which the search now finds."""
        first, *_ = [server.reply(path, html) for path, html in pages.items()]
        finds(first)
        return first

    server.finds, server.publish = finds, publish
    server.ask = lambda text, **more: client.get("/", {"q": text, "format": "json", **more}).json()
    finds()
    return server
