from urllib.parse import parse_qs, urlsplit

import pytest

pytestmark = pytest.mark.django_db


def fields(page):
    """What a browser would send for the chips as they stand."""
    sent = {}
    for field in page.select(".chips input"):
        sent.setdefault(field["name"], []).append(field.get("value", ""))
    return sent


@pytest.fixture
def edit(web, visit, client):
    """Opens an answer, types in its chips by their labels, and returns the parameters of where that leads."""

    def submit(params, **typed):
        page = visit(**params)
        names = {
            label.text.strip().replace(" ", "_"): label.input["name"] for label in page.select(".chip label:has(input)")
        }
        response = client.get(
            "/rephrase", fields(page) | {names.get(label, label): text for label, text in typed.items()}
        )
        return parse_qs(urlsplit(response["Location"]).query)

    return submit


def test_an_edit_keeps_the_other_words_the_operators_and_the_switch(edit):
    asked = {"q": "top 8 longest rivers in Norland -site:a.example", "strict": "1"}
    assert edit(asked, count="2") == {"q": ["top 2 longest rivers in Norland -site:a.example"], "strict": ["1"]}
    assert edit(asked, more="over 90 km")["q"] == ["top 8 longest rivers in Norland over 90 km -site:a.example"]


def test_a_count_that_was_not_typed_leaves_the_words_alone(edit):
    asked = "what to use instead of hubspot"
    assert edit({"q": asked}, count="3") == {"q": [asked], "rows": ["3"]}


def test_a_filter_is_edited_and_outlasts_another_count_but_not_other_words(edit):
    asked = {"q": "top 3 longest rivers", "where": ["Country=Norland", "Length>=90"]}
    assert edit(asked, Country_is="Estmark")["where"] == ["Country=Estmark", "Length>=90"]
    assert edit(asked, Country_is="", count="2") == {"q": [asked["q"]], "rows": ["2"], "where": ["Length>=90"]}
    assert edit(asked, things="canals") == {"q": ["top 3 longest canals"]}


def test_a_condition_is_removed_by_its_link(web, visit):
    link = visit(q="3 longest rivers over 1000 km").select_one("[aria-label='Remove limit over 1000 km']")
    assert visit(link["href"]).h1.text == "3 longest rivers"


@pytest.mark.parametrize("count", ["0", "2.5", "abc", "-1"])
def test_a_bad_count_is_refused_beside_its_chip_and_the_answer_stays(web, visit, count):
    page = visit("/rephrase", status=400, **fields(visit(q="top 3 longest rivers")) | {"count": count})
    assert page.select_one(".chip [aria-invalid]")["value"] == count
    assert "whole number" in page.select_one("#count-error").text
    assert len(page.select("#list tbody tr")) == 3
