"""Pasted addresses, and the operator's hides and blocks on every way to a page."""

import pytest

from tests.support.changing_web import KAYAKS, listicle, names, three_pages
from topk.library.models import StoredList
from topk.library.moderation import block_site, set_hidden

PAGE = listicle("The 10 Best Kayaks", KAYAKS[:10])


def test_a_pasted_address_follows_its_next_pages_and_stores_nothing(web):
    assert names(web.ask(web.publish(three_pages("/kayaks")))) == KAYAKS
    assert not StoredList.objects.exists()


def test_a_pasted_list_ends_where_its_next_page_fails(web):
    url = web.publish(three_pages("/kayaks"))
    web.reply("/kayaks/3", status=500)
    answer = web.ask(url)
    assert (names(answer), answer["warnings"][0]["code"]) == (KAYAKS[:20], "unfinished")


@pytest.fixture
def hidden(web):
    url = web.publish({"/kayaks": PAGE})
    assert names(web.ask("top 3 kayaks"))
    set_hidden(StoredList.objects.all(), True)
    return url


@pytest.mark.parametrize("way", ["itself", "slash", "tracking", "redirect", "copy", "retitled copy"])
def test_a_hidden_page_is_withheld_however_it_is_reached(web, other_server, client, hidden, way):
    changed = listicle("The 10 Best Kayaks", KAYAKS[10:20])  # so that only its address gives it away
    web.reply("/kayaks", changed)
    url = {
        "itself": hidden,
        "slash": web.reply("/kayaks/", changed),
        "tracking": f"{hidden}?utm_source=feed",
        "redirect": other_server.redirect("/short", hidden),
        "copy": other_server.reply("/copy", PAGE),
        "retitled copy": other_server.reply("/other", listicle("Top 10 Sea Kayaks This Year", KAYAKS[:10])),
    }[way]
    web.finds(url)

    answer = web.ask("top 4 kayaks", refresh=1)

    assert (answer["items"], answer["lists"]) == ([], [])
    assert client.get("/", {"q": url, "refresh": 1}).status_code == 403


def test_another_list_with_the_same_leaders_is_no_copy(web, other_server, hidden):
    web.finds(other_server.reply("/own", listicle("The 10 Best Kayaks", KAYAKS[:6] + KAYAKS[20:24])))
    assert names(web.ask("top 4 kayaks")) == KAYAKS[:4]


def test_the_first_page_of_a_hidden_joined_list_is_a_copy(web, other_server):
    web.publish(three_pages("/kayaks"))
    web.ask("top 30 kayaks")
    set_hidden(StoredList.objects.all(), True)
    web.finds(*[other_server.reply(path, html) for path, html in three_pages("/mirror").items()][:1])
    assert not names(web.ask("top 4 kayaks"))


def test_a_redirect_does_not_lead_into_a_blocked_site(web, other_server, network):
    network.names["localhost"] = "127.0.0.1"
    target = other_server.reply("/kayaks", PAGE).replace("127.0.0.1", "localhost")
    web.finds(web.redirect("/short", target))
    assert names(web.ask("top 3 kayaks"))

    block_site("localhost")

    assert not names(web.ask("top 3 kayaks"))
