import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.archives import list_replies, write_warc
from topk.library.models import BlockedSite, StoredList
from topk.library.moderation import block_site, set_hidden


def exported(*arguments):
    stdout = io.StringIO()
    call_command("export", *arguments, stdout=stdout)
    return stdout.getvalue()


def everything():
    fields = [field.name for field in StoredList._meta.fields]
    rows = StoredList.objects.order_by("pk").values_list(*fields, "content__terms")
    return list(rows), list(BlockedSite.objects.values_list("site", "note")), exported()


def test_harvest_reads_an_export_back_whole(harvest, shelve, tmp_path):
    harvest(write_warc(tmp_path / "a.warc", list_replies(30)))
    shelve("Best Cafés\u2028in Zürich", searched=True)
    shelve("Best Kettles", url="http://spam.test/")
    block_site("spam.test", "adverts")
    set_hidden(StoredList.objects.filter(url="http://example.test/3"), True)
    StoredList.objects.filter(url="http://example.test/4").update(extractor_version=0)
    before = everything()
    call_command("export", tmp_path / "library.jsonl")
    StoredList.objects.all().delete()
    BlockedSite.objects.all().delete()

    result = harvest(tmp_path / "library.jsonl")

    assert (result["lists"], result["failed"]) == (32, 0)
    assert everything() == before


def test_a_line_is_a_page_with_its_items(harvest, tmp_path):
    harvest(write_warc(tmp_path / "a.warc", list_replies(1)))
    line = json.loads(exported("--no-html"))
    assert (line["format"], line["html"], line["fetched_at"]) == (1, "", "2026-03-01T00:00:00Z")
    assert len(line["page"]["main"]["items"]) == 10


def test_a_file_that_cannot_be_written_is_named(db, tmp_path):
    with pytest.raises(CommandError, match=r"Cannot write .*missing"):
        call_command("export", tmp_path / "missing" / "library.jsonl")
