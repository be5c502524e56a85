import pytest
from django.core.cache import cache

from tests.support.invented_web import RIVERS, rivers_page
from topk.library.models import BlockedSite, StoredList
from topk.library.moderation import set_hidden
from topk.serving.models import CacheEntry

QUESTION = "top 2 longest rivers"


def export_link(page, label="CSV"):
    return "/" + page.select_one(f'a[aria-label="Export as {label}"]')["href"]


@pytest.mark.parametrize("pasted", [False, True])
def test_an_export_holds_the_rows_on_screen_after_the_page_has_changed(web, client, visit, pasted):
    asked = f"{web.url}/rivers" if pasted else QUESTION
    link = export_link(visit(q=asked, rows=3))
    web.reply("/rivers", rivers_page(rivers=[("Newflow", 5000, "Aldia"), *RIVERS[:-1]]))
    assert "Newflow" in visit(q=asked, refresh=1).text
    requests_so_far = len(web.received)

    rows = client.get(link).content.decode().splitlines()[1:]

    assert [row.split(",")[1] for row in rows] == ["Aldwater", "Brenna", "Corrow"]
    assert len(web.received) == requests_so_far


def test_an_export_of_an_answer_that_is_gone_says_so(web, client, visit):
    page = visit(q=QUESTION)
    cache.clear()
    assert "no longer kept" in visit(export_link(page), status=410).text
    assert client.get(export_link(page, "JSON")).json()["code"] == "gone"


def test_a_block_reaches_an_answer_that_was_shown_before_it(web, visit):
    link = export_link(visit(q=QUESTION))
    BlockedSite.objects.create(site="127.0.0.1")
    assert "Aldwater" not in visit(link, status=410).text


@pytest.mark.parametrize("shown_from", ["/rivers", "/mirror"])
def test_a_hide_reaches_a_shown_answer_and_a_shown_copy_of_its_list(web, visit, shown_from):
    web.reply("/mirror", rivers_page())
    visit(q=QUESTION)
    link = export_link(visit(q=web.url + shown_from))
    assert set_hidden(StoredList.objects.filter(url=f"{web.url}/rivers"), True) == 1
    assert "Aldwater" not in visit(link, status=410).text


def test_further_views_of_one_answer_store_nothing(web, visit):
    visit(q=QUESTION)
    stored = CacheEntry.objects.count()
    visit(q=QUESTION, rows=5)
    assert CacheEntry.objects.count() == stored


def test_hits_that_a_provider_forbids_keeping_are_not_kept(web, client, visit, monkeypatch):
    monkeypatch.setattr("topk.search.providers.searxng.SearXNG.storable", False)
    exported = client.get(export_link(visit(q=QUESTION), "JSON")).json()
    assert (len(exported["items"]), exported["links"]) == (2, [])
