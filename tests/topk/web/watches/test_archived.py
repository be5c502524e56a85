import json
from io import StringIO

from django.core.management import call_command

from tests.support.archives import warc_reply, write_warc
from tests.support.invented_web import RIVERS, rivers_page
from tests.support.watched_site import check, command, rivers_with
from topk.library.models import StoredList
from topk.watching.models import Watch


def harvest(path):
    call_command("harvest", "--json", "--workers=1", str(path), stdout=(printed := StringIO()))
    assert json.loads(printed.getvalue())["failed"] == 0


def test_dated_copies_in_an_archive_show_as_a_history(db, client, visit, tmp_path):
    risen = rivers_with(Brenna=1300)
    years = {2023: risen, 2020: RIVERS, 2021: RIVERS[:3], 2022: RIVERS, 2024: risen}
    copies = [
        warc_reply(rivers_page(rivers=rivers).encode(), date=f"{year}-03-01T00:00:00Z")
        for year, rivers in years.items()
    ]
    harvest(write_warc(tmp_path / "years.warc", copies))

    page = visit(StoredList.objects.latest("fetched_at").get_absolute_url())
    assert len(page.select(".plot g")) == len(RIVERS)
    latest, first = page.select(".log li")
    assert "Brenna rose from 2 to 1" in latest.text
    assert "2020" in first.text
    assert visit(first.a["href"]).select_one("#snapshot tbody th").text.strip() == "Aldwater"
    assert (
        len(client.get(page.find("a", string="JSON", href=lambda to: "history" in to)["href"]).json()["snapshots"]) == 2
    )


def test_a_page_with_one_copy_has_no_history(db, visit, tmp_path):
    harvest(write_warc(tmp_path / "once.warc", [warc_reply(rivers_page().encode())]))
    assert not visit(StoredList.objects.get().get_absolute_url()).select(".log")


def test_an_export_restores_a_watch_with_its_address_and_history(client, site, watch, tmp_path):
    command("add", watch.query, "--every", "6h")
    site.reply("/rivers", rivers_page(rivers=rivers_with(Brenna=1300)))
    check()
    history = client.get(watch.get_absolute_url(), {"format": "json"}).json()
    call_command("export", str(export := tmp_path / "all.jsonl"))
    Watch.objects.all().delete()
    harvest(export)
    assert client.get(watch.get_absolute_url(), {"format": "json"}).json() == history
    assert Watch.objects.get().every == "6 hours"
    assert check() == ([], None)

    command("add", watch.query, "--every", "2d")
    export.write_text(f"\n{export.read_text()}")  # a file that was read before is skipped
    harvest(export)
    assert (Watch.objects.get().every, Watch.objects.get().snapshots.count()) == ("2 days", 2)
