"""A loopback site whose ranking a test changes between checks."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from tests.support.invented_web import RIVERS, offer, rivers_page
from tests.support.servers import network, server  # noqa: F401
from topk.watching.checking import add_watch

QUERY = "top 5 longest rivers"
TITLE = "Top 8 Longest Rivers"


def rivers_with(**lengths):
    """The rivers in order of length, with some lengths changed: rivers_with(Brenna=1300)."""
    rivers = [(name, lengths.get(name, length), country) for name, length, country in RIVERS]
    return sorted(rivers, key=lambda river: -river[1])


def command(*arguments):
    """What `topk watch ... --json` prints."""
    call_command("watch", *map(str, arguments), "--json", stdout=(printed := StringIO()))
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def check():
    """The only watch's changes, as tuples, and its problem."""
    [report] = command("run", "--all")
    return [(each["kind"], each["name"], each["from"], each["to"]) for each in report["changes"]], report["problem"]


@pytest.fixture
def site(db, server, configure):  # noqa: F811
    server.reply("/rivers", rivers_page())
    offer(server, {"/rivers": TITLE})
    configure(search=["searxng"], searxng_url=server.url, rate_limit=0)
    return server


@pytest.fixture
def watch(site):
    return add_watch(QUERY)
