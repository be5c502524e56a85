import csv
import io

import feedparser
import openpyxl
import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.support.invented_web import offer, rivers_page
from tests.support.rankings_over_time import ranking
from tests.support.watched_site import QUERY, TITLE, check, rivers_with
from topk.watching.models import Watch

ODD_NAME = "=Fa<i>rrow & Sons"


@pytest.fixture
def path(site, watch):
    """Of a watch with two snapshots."""
    page = rivers_page(rivers=rivers_with(Brenna=1300, Farrow=500))
    site.reply("/rivers", page.replace("Farrow", "=Fa&lt;i&gt;rrow &amp; Sons"))
    check()
    return watch.get_absolute_url()


def rows(page):
    return [" ".join(cell.text.split()) for cell in page.select("#snapshot tbody th")]


def test_the_page_shows_rises_falls_the_chart_and_earlier_snapshots(visit, path):
    page = visit(path)
    assert rows(page) == ["Brenna ▲rose by 1 was 980 km", "Aldwater ▼fell by 1", "Corrow", "Dunmere", f"{ODD_NAME} new"]
    assert page.select_one(".left").text == "Left: Ellin (was 5)"
    assert len(page.select(".plot g")) == 6
    assert rows(visit(path + page.select(".log a")[-1]["href"])) == ["Aldwater", "Brenna", "Corrow", "Dunmere", "Ellin"]
    for number in ("0", "3", "x"):
        visit(path, status=404, snapshot=number)


def test_a_feed_reader_gets_each_snapshot_and_a_problem_once(client, site, path):
    def entries():
        feed = feedparser.parse(client.get(f"{path}feed.atom").content)
        assert (feed.bozo, feed.version, feed.feed.title) == (False, "atom10", QUERY)
        return feed.entries

    changed, first = entries()
    assert changed.title.startswith(f"{ODD_NAME} entered at 5, Ellin left from 5, Brenna rose from 2 to 1, ")
    assert f"{ODD_NAME} entered at 5" in BeautifulSoup(changed.summary, "lxml").text
    assert changed.link == f"http://testserver{path}?snapshot=2"
    assert changed.updated_parsed >= first.updated_parsed
    site.reply("/rivers", "", 503)
    check()
    problem = entries()[0]
    assert "HTTP 503" in problem.title
    check()
    assert [entry.id for entry in entries()] == [problem.id, changed.id, first.id]


def test_the_history_exports(client, path):
    records = list(csv.DictReader(io.StringIO(client.get(path, {"format": "csv"}).content.decode("utf-8-sig"))))
    assert [(record["Snapshot"], record["Rank"], record["Name"], record["Change"]) for record in records[-2:]] == [
        ("2", "5", f"'{ODD_NAME}", "entered at 5"),
        ("2", "", "Ellin", "left from 5"),
    ]
    sheet = openpyxl.load_workbook(io.BytesIO(client.get(path, {"format": "xlsx"}).content)).active
    assert [cell.value for cell in sheet["C"]][-6:] == [1, 2, 3, 4, 5, None]
    assert b"rose from 2 to 1" in client.get(path, {"format": "md"}).content
    first, second = client.get(path, {"format": "json"}).json()["snapshots"]
    assert first["items"][0]["attributes"]["Length"] == "1,200 km"
    assert second["changes"][0] == {"kind": "moved", "name": "Brenna", "from": 2, "to": 1}


def test_visitors_can_neither_list_nor_add_nor_change(client, visit, watch):
    path = watch.get_absolute_url()
    page = visit(q=QUERY)
    assert not page.find("button", string="Watch")
    assert watch.token not in str(page)
    assert not visit(path).select("main form")
    replies = [
        client.get("/watch/"),
        *(client.post(to, {"q": "x"}) for to in ("/watch/", f"{path}check", f"{path}follow")),
    ]
    assert all(reply.url.startswith("/admin/login/") for reply in replies)
    for guess in (f"/watch/{watch.pk}/", f"/watch/{watch.pk}/feed.atom"):
        assert client.get(guess).status_code == 404


def test_staff_watch_from_a_streamed_answer(site, django_user_model):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(django_user_model.objects.create_user("editor", is_staff=True))
    page = BeautifulSoup(browser.get("/", {"q": QUERY}, headers={"Accept": "text/html"}).getvalue(), "lxml")
    form = page.find("button", string="Watch").find_parent("form")
    reply = browser.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})
    assert reply.url == Watch.objects.get(query=QUERY).get_absolute_url()


@pytest.mark.parametrize(("fields", "cause"), [({"q": " "}, "empty"), ({"q": QUERY, "every": "1s"}, "an interval")])
def test_a_watch_that_cannot_be_added_says_why(admin_client, site, fields, cause):
    reply = admin_client.post("/watch/", fields)
    assert reply.status_code == 422
    assert cause in BeautifulSoup(reply.content, "lxml").select_one(".notice").text


def test_staff_take_the_source_on_offer(admin_client, site, watch):
    site.reply("/rivers", "", 404)
    rival = site.reply("/rival", rivers_page(rivers=rivers_with(Harle=5000)))
    offer(site, {"/rival": TITLE})
    page = BeautifulSoup(admin_client.post(f"{watch.get_absolute_url()}check", follow=True).content, "lxml")
    form = page.select_one(".watch-problem form")
    assert form.button["value"] == rival
    page = BeautifulSoup(admin_client.post(form["action"], {"url": rival}, follow=True).content, "lxml")
    assert rows(page)[0] == "Harle"
    assert "New source" in page.select_one(".log").text


def test_the_admin_reschedules_checks_and_removes(admin_client, path, watch):
    watches = "/admin/watching/watch/"
    assert 'value="day"' in admin_client.get(f"{watches}{watch.pk}/change/").text
    assert admin_client.post(f"{watches}{watch.pk}/change/", {"interval": "6 hours"}).status_code == 302
    assert Watch.objects.get().every == "6 hours"
    checked = admin_client.post(watches, {"action": "check_now", "_selected_action": watch.pk}, follow=True)
    assert "No change." in checked.text
    admin_client.post(f"{watches}{watch.pk}/delete/", {"post": "yes"})
    assert not Watch.objects.exists()


def test_a_long_history_is_paged_and_exported_whole(client, visit, watch):
    for day in range(199):
        watch.add_snapshot(ranking(*(["Ash", "Elm"][:: 1 if day % 2 else -1]), day=day, url=watch.source_url))
    path = watch.get_absolute_url()
    older = visit(path).find("a", string="Older")["href"].partition("#")[0]
    assert [link["href"] for link in visit(path + older).select(".log a")] == [
        f"?snapshot={n}" for n in range(190, 180, -1)
    ]
    assert len(client.get(path, {"format": "json"}).json()["snapshots"]) == 200
