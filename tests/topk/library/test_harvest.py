import gzip
import multiprocessing
import os
import subprocess
import sys
import time
import zipfile

import pytest
from django.db import connection

from tests.support.archives import MARCH, invented_names, list_html, list_replies, warc_reply, write_warc
from topk.library.lookup import saved_page
from topk.library.models import StoredList
from topk.library.moderation import revision


def counts(result):
    return {name: result[name] for name in ("pages", "lists", "skipped", "failed")}


def test_files_folders_and_archives_fill_the_library(harvest, search, tmp_path):
    folder = tmp_path / "saved"
    (folder / "deep").mkdir(parents=True)
    (folder / "deep" / "kettles.html.gz").write_bytes(gzip.compress(list_html(7, "10 Best Kettles")))
    (folder / "mirror.html").write_bytes(list_html(0))
    (folder / "about.html").write_text("<title>About us</title><p>We are a small firm.")
    (folder / "logo.png").write_bytes(b"\x89PNG")
    archive = write_warc(
        tmp_path / "crawl.warc.gz", [*list_replies(2), b"rubbish", warc_reply(b"", status="301 Moved")]
    )
    before = revision()

    result = harvest(archive, folder)

    assert counts(result) == {"pages": 5, "lists": 3, "skipped": 2, "failed": 1}
    assert "crawl.warc.gz at byte" in result["stderr"]
    assert result["status"] == 0
    assert [item.name for item in search("best kettles")[0].main.items] == invented_names(7)
    saved = saved_page("http://example.test/1", MARCH)
    assert (saved.body, saved.content_type) == (list_html(1), "text/html")
    assert revision() != before


def test_an_unreadable_input_is_named_and_the_others_still_run(harvest, tmp_path):
    result = harvest(tmp_path / "gone.html", write_warc(tmp_path / "a.warc", list_replies(1)))
    assert (result["lists"], result["failed"], result["status"]) == (1, 1, 1)
    assert "gone.html" in result["error"]


def test_what_was_read_is_not_read_again_unless_asked(harvest, tmp_path):
    archive = write_warc(tmp_path / "a.warc", list_replies(3))
    harvest(archive)
    assert counts(harvest(archive)) == {"pages": 0, "lists": 0, "skipped": 3, "failed": 0}
    StoredList.objects.first().delete()
    assert counts(harvest("--again", archive)) == {"pages": 3, "lists": 1, "skipped": 0, "failed": 0}


def test_pages_left_out_by_the_title_switch_are_read_without_it(harvest, tmp_path):
    archive = write_warc(tmp_path / "a.warc", [*list_replies(1), warc_reply(list_html(1, "Tallest Towers"))])
    assert counts(harvest("--topk-only", archive)) == {"pages": 1, "lists": 1, "skipped": 1, "failed": 0}
    assert harvest(archive)["lists"] == 1


def test_workers_can_be_spawned_as_on_windows_and_macos(harvest, tmp_path, monkeypatch):
    spawn = multiprocessing.get_context("spawn")
    monkeypatch.setattr(multiprocessing, "get_context", lambda method: spawn)
    assert harvest("--workers=1", write_warc(tmp_path / "a.warc", list_replies(2)))["lists"] == 2


# `topk harvest` in a process of its own, on the tests' database.
HARVEST = """
import sys, django
from django.conf import settings
from django.core.management import call_command
settings.DATABASES["default"]["NAME"] = sys.argv[1]
django.setup()
call_command("harvest", "--workers=2", sys.argv[2])
"""


@pytest.mark.django_db(transaction=True)
def test_a_killed_harvest_resumes_with_nothing_lost_or_doubled(harvest, tmp_path):
    archive = write_warc(tmp_path / "a.warc", list_replies(150))
    process = subprocess.Popen(
        [sys.executable, "-c", HARVEST, connection.settings_dict["NAME"], archive], stdout=subprocess.PIPE
    )
    while not StoredList.objects.exists():
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.communicate(timeout=60)  # returns only once the workers, which share its pipes, have ended too
    stored = StoredList.objects.count()
    assert 0 < stored < 150

    assert counts(harvest(archive)) == {"pages": 150 - stored, "lists": 150 - stored, "skipped": stored, "failed": 0}
    assert sorted(StoredList.objects.values_list("url", flat=True)) == sorted(
        f"http://example.test/{seed}" for seed in range(150)
    )


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_a_wacz_file_gives_the_pages_of_its_archives(harvest, tmp_path, compression):
    replies = list_replies(16)
    with zipfile.ZipFile(tmp_path / "crawl.wacz", "w", compression) as wacz:
        wacz.write(write_warc(tmp_path / "a.warc", replies[:14]), "archive/a.warc")
        wacz.write(write_warc(tmp_path / "b.warc.gz", replies[14:]), "archive/b.warc.gz")
        wacz.writestr("datapackage.json", "{}")
    (tmp_path / "cut.wacz").write_bytes((tmp_path / "crawl.wacz").read_bytes()[:-30])

    assert counts(harvest(tmp_path / "crawl.wacz")) == {"pages": 16, "lists": 16, "skipped": 0, "failed": 0}
    assert "damaged or cut short" in harvest(tmp_path / "cut.wacz")["error"]


def test_different_saved_pages_with_one_address_are_all_kept(harvest, tmp_path):
    for week in range(3):
        path = tmp_path / f"week-{week}.html"
        path.write_bytes(list_html(week, head='<link rel="canonical" href="http://example.test/chart">'))
        os.utime(path, (0, MARCH.timestamp()))  # as after unpacking a zip
    assert (harvest(tmp_path)["lists"], harvest("--again", tmp_path)["lists"]) == (3, 0)
    assert StoredList.objects.count() == 3
