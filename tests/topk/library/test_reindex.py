import pytest

import extraction
from tests.support.archives import invented_names, list_html, list_replies, write_warc
from tests.support.servers import Server
from topk.library.models import Content, StoredList


@pytest.fixture
def server():
    with Server() as started:
        yield started


def test_old_lists_are_extracted_again_without_their_archive(harvest, search, tmp_path):
    archive = write_warc(tmp_path / "a.warc", list_replies(3))
    harvest(archive)
    archive.unlink()
    old, hidden, _ = StoredList.objects.order_by("pk")
    StoredList.objects.filter(pk__in=[old.pk, hidden.pk]).update(extractor_version=0, size=1)
    StoredList.objects.filter(pk=hidden.pk).update(hidden=True)
    Content.objects.filter(pk=old.pk).update(terms="")

    assert harvest(command="reindex")["updated"] == 2

    rows = StoredList.objects.order_by("pk").values_list("extractor_version", "size", "hidden")
    assert list(rows) == [(extraction.VERSION, 10, is_hidden) for is_hidden in (False, True, False)]
    assert old.url in [hit.url for hit in search("tallest towers")]
    assert harvest(command="reindex")["updated"] == 0
    assert harvest("--all", command="reindex")["updated"] == 3


def test_a_list_found_by_a_query_is_fetched_again_and_kept_if_its_page_has_gone(harvest, shelve, search, server):
    server.reply("/towers", list_html(5))
    shelve("Top 10 Tallest Towers", ["Old", "Names"], url=f"{server.url}/towers", searched=True)
    shelve("Best Kettles", ["Whistler", "Hob"], url=f"{server.url}/gone", searched=True)
    StoredList.objects.update(extractor_version=0)
    assert harvest("--no-fetch", command="reindex")["failed"] == 2

    result = harvest(command="reindex")

    assert (result["updated"], result["failed"]) == (1, 1)
    assert "/gone" in result["stderr"]
    assert [item.name for item in search("tallest towers", searched=True)[0].main.items] == invented_names(5)
    assert search("kettles", searched=True)[0].main.items[0].name == "Whistler"
    assert list(StoredList.objects.order_by("pk").values_list("extractor_version", "searched")) == [
        (extraction.VERSION, True),
        (0, True),
    ]
