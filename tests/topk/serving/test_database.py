"""Real processes racing and being killed, on a fresh database of the kind that the suite runs on."""

import json
import subprocess
import sys
import uuid
from subprocess import PIPE
from urllib.parse import urlsplit

import pytest
from django.db import connection

from benchmarks.replay import ROOT, TOPK, environment

COUNT_ROWS = """
import json
from django.apps import apps
print(json.dumps({model._meta.label: model.objects.count() for model in apps.get_models()}))
"""
DIE_AFTER_THE_TABLES_ARE_MADE = """
import os
from django.db.models.signals import post_migrate
from topk.cli import main
post_migrate.connect(lambda **_: os._exit(9), weak=False)
main()
"""
WRITE_FOR_EVER = """
import itertools
from django.core.cache import cache
from django.utils import timezone
from extraction.records import Item, Page, RankedList
from extraction.titles.parse import Parse
from topk.library.searched import remember
for number in itertools.count():
    items = tuple(Item(rank, f"Lake {number}-{rank}") for rank in range(1, 50))
    page = Page(f"http://lakes.example/{number}", "Lakes", Parse(), main=RankedList("Lakes", items, 1.0, "table"))
    remember([(page, timezone.now())])
    cache.set(f"page {number}", bytes(200_000))
    print(number, flush=True)
"""
READ_BACK = """
from django.core.cache import cache
from topk.library.models import StoredList
assert not StoredList.objects.filter(content=None).exists()
for number in range({stored}):
    assert StoredList.objects.get(url=f"http://lakes.example/{{number}}").content.document
    assert cache.get(f"page {{number}}") == bytes(200_000)
print("whole")
"""


@pytest.fixture
def env(settings):
    if not settings.TOPK.database_url:
        with environment() as env:
            yield env
        return
    import psycopg

    url, name = settings.TOPK.database_url.get_secret_value(), f"topk_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        with environment(DATABASE_URL=urlsplit(url)._replace(path=f"/{name}").geturl()) as env:
            yield env
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def start(env, script):
    return subprocess.Popen([*TOPK, "shell", "-v0", "-c", script], env=env, stdout=PIPE, stderr=PIPE, text=True)


def output(process):
    printed, errors = process.communicate(timeout=180)
    assert (process.returncode, errors) == (0, "")
    return printed


def test_processes_may_start_together_on_an_empty_database(env, tmp_path):
    # On PostgreSQL they are nodes, each with a folder of its own.
    folders = [{"TOPK_DATA_DIR": str(tmp_path / node)} if "DATABASE_URL" in env else {} for node in "abc"]
    counts = [json.loads(output(process)) for process in [start(env | folder, COUNT_ROWS) for folder in folders]]
    assert counts[0] == counts[1] == counts[2]
    assert any(rows for label, rows in counts[0].items() if label.startswith("vocab."))


def test_a_kill_during_the_first_start_leaves_no_table_without_its_defaults(env):
    killed = subprocess.run([sys.executable, "-c", DIE_AFTER_THE_TABLES_ARE_MADE, "shell"], env=env, cwd=ROOT)
    assert killed.returncode == 9
    counts = json.loads(output(start(env, COUNT_ROWS)))
    assert counts["auth.Permission"]
    assert any(rows for label, rows in counts.items() if label.startswith("vocab."))


def test_a_kill_during_writes_loses_nothing_that_was_stored(env):
    with start(env, WRITE_FOR_EVER) as writer:
        confirmed = [writer.stdout.readline() for _ in range(25)]
        writer.kill()
        assert confirmed[-1] == "24\n", writer.stderr.read()
        confirmed += writer.stdout.readlines()
    assert output(start(env, READ_BACK.format(stored=len(confirmed)))) == "whole\n"


def test_sqlite_runs_in_wal_mode(db):
    if connection.vendor != "sqlite":
        pytest.skip("not on SQLite")
    assert connection.cursor().execute("PRAGMA journal_mode").fetchone() == ("wal",)
