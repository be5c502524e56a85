"""Fixtures that fill and search the library."""

import io
import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from extraction.archives.entries import make_entry
from extraction.titles.parser import parse_query
from tests.support.archives import MARCH, stored_page
from topk.library.harvested import add_entries
from topk.library.lookup import find
from topk.library.models import StoredList
from topk.library.store import writing
from vocab.snapshot import current_vocabulary


@pytest.fixture
def shelve(db):
    """Stores a page as a harvest would, or as an earlier version's search did. Returns its row, if it got one."""

    def add(title, names=None, *, at=MARCH, searched=False, aside=False, **fields):
        page = stored_page(title, names, **fields)
        if aside:  # the page only happens to hold a table
            page = replace(page, main=None, others=(replace(page.main, layout="table"),))
        with writing():
            add_entries([replace(make_entry(page, at, current_vocabulary()), searched=searched, restored=searched)])
        return StoredList.objects.filter(url=page.url).last()

    return add


@pytest.fixture
def search(db):
    """Returns the latest copy of each page that the library finds."""

    def pages(text, limit=10, site=None, searched=False):
        vocabulary = current_vocabulary()
        found = find(text, parse_query(text, vocabulary), vocabulary, limit, site, searched=searched)
        return [copies[0].page for copies in found]

    return pages


@pytest.fixture
def harvest(db):
    """Runs the command and returns its JSON, with what it wrote to standard error under "stderr"."""

    def run(*arguments, command="harvest"):
        stdout, stderr = io.StringIO(), io.StringIO()
        try:
            call_command(command, "--json", *map(str, arguments), stdout=stdout, stderr=stderr)
            status = 0
        except SystemExit as exit:
            status = exit.code
        return json.loads(stdout.getvalue()) | {"stderr": stderr.getvalue(), "status": status}

    return run
