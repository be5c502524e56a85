"""A database and an export that the first release wrote, from invented pages, open whole."""

import gzip
import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.support.archives import MARCH, invented_names, stored_page
from tests.support.changing_web import names
from tests.support.invented_web import KETTLES, RIVERS
from topk.library.bans import Bans
from topk.library.models import StoredList
from topk.library.searched import remember
from topk.serving.database import prepare_database

FOLDER = Path(__file__).parent / "version_1"
IDS = list(range(2, 9))  # list 1 had been deleted
TABLES = ("library_blockedsite", "library_storedlist", "library_content")
FLAGS = ("searched", "hidden", "blocked")


def exported():
    stdout = io.StringIO()
    call_command("export", stdout=stdout)
    return [json.loads(line) for line in stdout.getvalue().splitlines()]


def holds(new, old):
    """Whether `new` has all of `old`. It may have further fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "topk.sqlite3"
    path.write_bytes(gzip.decompress((FOLDER / "topk.sqlite3.gz").read_bytes()))
    return path


@pytest.fixture
def upgraded(transactional_db, old_file):
    """Puts the old library's rows into the first release's tables, on either database, and upgrades them."""
    MigrationExecutor(connection).migrate([("library", "0001_initial")])
    with closing(sqlite3.connect(old_file)) as old, connection.cursor() as cursor:
        old.row_factory = sqlite3.Row
        for table in TABLES:
            for row in map(dict, old.execute(f"SELECT * FROM {table}")):
                values = [bool(value) if column in FLAGS else value for column, value in row.items()]
                marks = ", ".join(["%s"] * len(row))
                cursor.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", values)
        if connection.vendor == "postgresql":
            cursor.execute("SELECT setval('library_storedlist_id_seq', %s)", [IDS[-1]])
    prepare_database()


@pytest.fixture
def restored(harvest):
    assert harvest(FOLDER / "export.jsonl")["failed"] == 0


@pytest.mark.parametrize("way", ["upgraded", "restored"])
def test_everything_is_there_and_answers(request, transactional_db, client, configure, way):
    request.getfixturevalue(way)
    old = [json.loads(line) for line in (FOLDER / "export.jsonl").read_text("utf-8").splitlines()]
    assert holds(exported(), old)

    configure(search=["library"], searched_mb=0)
    remember([(stored_page("Best Tents"), MARCH)])

    def ask(text):
        return client.get("/", {"q": text, "format": "json"}).json()

    assert names(ask("8 longest rivers")) == [name for name, *_ in RIVERS]
    assert names(ask("top 10 tallest towers")) == invented_names(1)  # it has a hidden copy
    assert len(names(ask("top 8 kayaks"))) == 8  # a search stored it, and the cap does not take it
    assert not names(ask("top 10 newest towers"))  # its site is blocked
    assert names(kettles := ask("best kettles")) == KETTLES
    assert "private-folder" not in json.dumps(kettles)
    assert Bans().covers("https://www.mirror.example/towers/")


def test_lists_keep_their_addresses_through_an_upgrade_and_an_export(upgraded, harvest, tmp_path):
    before = exported()
    assert [line["id"] for line in before if "page" in line] == IDS
    call_command("export", tmp_path / "library.jsonl")
    StoredList.objects.all().delete()

    harvest(tmp_path / "library.jsonl")

    assert exported() == before


def test_the_file_itself_is_upgraded_by_the_first_command(old_file):
    env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    env |= {"TOPK_DATA_DIR": str(old_file.parent), "TOPK_SEARCH": "library"}
    command = [sys.executable, "-c", "from topk.cli import main; main()", "ask", "--json", "top 8 qajaqs"]
    answer = json.loads(subprocess.run(command, env=env, capture_output=True, check=True).stdout)
    assert len(answer["items"]) == 8  # the operator's synonym is kept too
