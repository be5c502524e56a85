import pytest
from django.urls import reverse

from tests.support.rankings import page, table


def try_it(client, **form):
    return client.get(reverse("admin:vocab_tryit_changelist"), form).text


@pytest.mark.parametrize(
    ("title", "strict", "verdict", "difference"),
    [
        ("10 Highest Towers", True, "Accepted", 0),
        ("25 Highest Towers", False, "Accepted", 15),
        ("25 Highest Towers", True, "Refused", 15),
        ("10 Shortest <b>Towers", False, "Refused", 2),
    ],
)
def test_try_it_shows_the_difference_and_the_verdict(admin_client, title, strict, verdict, difference):
    form = {"query": "top ten tallest towers", "title": title, "strict": strict}
    shown = try_it(admin_client, **form)
    assert f"<strong>{verdict}</strong>" in shown
    assert f"weights: <strong>{difference}</strong>" in shown
    assert "<b>Towers" not in shown


def test_a_title_on_another_subject_is_refused(admin_client):
    shown = try_it(admin_client, query="top 10 tallest bananas", title="10 Tallest Buildings")
    assert "<strong>Refused</strong>" in shown


def test_a_title_alone_leaves_open_what_its_table_settles(admin_client, monkeypatch):
    title, query = "Tallest buildings in Canada", "2 oldest buildings in Canada"
    rows = table("Building | Height | Completed\nAsk | 300 m | 1990\nBor | 250 m | 1970\nCol | 200 m | 1980")
    monkeypatch.setattr("topk.web.trial.read_address", lambda url, deadline: page(title, rows))

    assert "<strong>Undecided</strong>" in try_it(admin_client, query=query, title=title)
    assert "1. Bor, 2. Col" in try_it(admin_client, query=query, url="https://example.org/list")


def test_it_shows_what_a_synonym_changes(admin_client):
    shown = try_it(admin_client, query="best wellies", title="10 Best Gumboots", synonyms="wellies, gumboots")
    now, with_them, without = shown.split("<h2>")[-3:]

    assert ["Accepted" in part for part in (now, with_them, without)] == [False, True, False]


def test_a_stored_list_that_is_not_there_is_named(admin_client):
    assert "no list with that number" in try_it(admin_client, query="best tents", stored=7)
