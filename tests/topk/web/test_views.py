import pytest
from django.core.management import call_command
from django.utils.translation import trans_real
from lxml import etree
from protego import Protego

from tests.support.invented_web import kettles_page, offer, rivers_page

pytestmark = pytest.mark.django_db


def names(page):
    return [name.text for name in page.select("#list [data-name]")]


def test_every_example_on_the_home_page_has_an_answer(visit):
    examples = visit().select(".examples a")
    assert len(examples) > 2
    pages = [visit(example["href"]) for example in examples]
    assert all(map(names, pages))
    assert any(page.select("#direct") for page in pages)
    assert any("Filtered" in line.text for page in pages for line in page.select(".derivation"))


def test_an_answer_is_complete_in_one_response(web, visit):
    page = visit(q="top 3 longest rivers")
    assert names(page) == ["Aldwater", "Brenna", "Corrow"]
    assert page.select_one(".credit a")["href"] == f"{web.url}/rivers"
    assert [chip["value"] for chip in page.select(".chip input[value]")] == ["3", "longest", "rivers"]
    assert sorted(tag.text for tag in page.select("#links .tag")) == ["Kept", "Rejected"]
    assert "no consensus" in page.select_one("#consensus").text
    assert "The weights differ by 5" in page.select_one("#why").text
    assert not page.select("[style], style, script:not([src])")


def test_an_answer_is_rendered_without_the_lock_on_the_active_language(web, visit, monkeypatch):
    class Untouchable:
        def __getattr__(self, name):
            pytest.fail("Rendering looked up the active language.")

    monkeypatch.setattr(trans_real, "_active", Untouchable())
    assert names(visit(q="top 3 longest rivers")) == ["Aldwater", "Brenna", "Corrow"]


def test_a_short_list_and_a_derived_one_say_so(web, visit):
    assert "8 of 10 found" in visit(q="top 10 longest rivers").select_one(".derivation").text
    assert "Norland" in visit(q="top 2 longest rivers in Norland").select_one(".derivation").text


def test_strict_refuses_another_count(web, visit):
    page = visit(q="top 3 longest rivers", strict="1")
    assert page.h1.text == "No result"
    assert page.select_one(".masthead [name=strict]").has_attr("checked")
    assert len(names(visit(q="top eight longest rivers", strict="1"))) == 8


def test_show_more_extends_the_table_and_its_exports(web, visit, client):
    longer = visit(visit(q="top 3 longest rivers").select_one("[data-in-place=more]")["href"])
    assert len(names(longer)) == 8
    assert not longer.select("[data-in-place=more]")
    assert b"Harle" in client.get("/" + longer.find("a", string="CSV")["href"]).content


def test_another_list_opens_from_its_link(web, visit):
    web.reply("/other", rivers_page("Top 4 Longest Rivers", [(f"Upper {name}", 50, "Aldia") for name in "WXYZ"]))
    offer(web, {"/rivers": "Top 8 Longest Rivers", "/other": "Top 4 Longest Rivers"})
    other = visit(visit(q="top 8 longest rivers").select("#lists li")[1].a["href"])
    assert names(other)[0] == "Upper W"
    assert "not the chosen list" in other.select_one("#list").text


def test_a_cached_answer_shows_its_age_and_refreshes(web, visit):
    assert not visit(q="top 3 longest rivers").select("#age a")
    age = visit(q="top 3 longest rivers").select_one("#age")
    assert "just now" in age.text
    web.reply("/rivers", rivers_page().replace("Aldwater", "Newwater"))
    refreshed = visit(age.a["href"])
    assert names(refreshed)[0] == "Newwater"
    assert not refreshed.select("a[href*=refresh]")


def test_the_original_form_and_the_locator_use_the_cached_page(web, visit):
    original = visit(q="best kettles", view="original").select_one(".original")
    assert "The lid comes off" in original.text
    assert "About us" not in original.text
    assert "alert" not in str(original)
    assert set(visit(q="best kettles", view="locator").select_one(".strip").text) <= {"Y", "N"}
    assert web.paths.count("/kettles") == 1


def test_a_page_that_has_gone_costs_only_its_original_form(web, visit, configure):
    configure(page_ttl=0)
    visit(q="best kettles")
    web.reply("/kettles", status=404)
    page = visit(q="best kettles", view="original")
    assert "could not be fetched" in page.select_one("#list .empty").text


def test_samples_are_marked_beside_the_provider_that_is_down(web, visit, configure):
    configure(search=["searxng", "samples"])
    web.reply("/search", status=500)
    page = visit(q="top 10 tallest buildings")
    notice = page.select_one(".notice").text
    assert "sample data" in notice
    assert "searxng" in notice.lower()
    assert "Burj Khalifa" in visit(page.select_one(".credit a")["href"]).text


def test_an_answer_from_the_library_names_the_provider_that_is_down(web, visit, configure):
    configure(search=["library", "searxng"])
    visit(q="longest rivers")
    web.reply("/search", status=500)
    page = visit(q="top 2 longest rivers")
    assert names(page) == ["Aldwater", "Brenna"]
    assert "searxng is down" in page.select_one(".notice").text


def test_what_was_typed_stays_text(web, visit):
    text = 'longest rivers "><script>x</script><!--slot-->'
    page = visit(q=text)
    assert page.select_one("[name=q]")["value"] == text
    assert len(page.select("script")) == 1


@pytest.mark.parametrize(
    ("format", "content_type", "disposition"),
    [
        ("csv", "text/csv; charset=utf-8", "attachment"),
        ("XLSX", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "attachment"),
        ("md", "text/markdown; charset=utf-8", "attachment"),
        ("json", "application/json", "inline"),
    ],
)
def test_exports_are_named_after_the_query(web, client, format, content_type, disposition):
    response = client.get("/", {"q": 'Top 3 "longest"\r\nrivers', "format": format})
    assert response["Content-Type"] == content_type
    assert response["Content-Disposition"] == f'{disposition}; filename="top-3-longest-rivers.{format.lower()}"'


def test_only_units_that_would_change_something_are_offered(visit):
    assert [link.text for link in visit(q="tallest buildings").select(".units a")] == ["As written", "Imperial"]


def test_the_api_takes_the_page_s_refinements(web, client):
    asked = {"q": "longest rivers", "where": ["Country=Norland", "Length>100"], "sort": "-Name", "hide": "Country"}
    items = client.get("/api/v1/answer", asked).json()["items"]
    assert [(item["rank"], item["name"], list(item["attributes"])) for item in items] == [
        (2, "Corrow", ["Length"]),
        (1, "Aldwater", ["Length"]),
    ]


def test_a_search_leaves_no_suggestion_for_others(web, visit, client, configure):
    configure(search=["library", "searxng"])
    visit(q="top 3 longest rivers")
    assert client.get("/suggest", {"q": "longest"}).json() == ["longest", []]
    configure(show_searched_lists=True)
    assert client.get("/suggest", {"q": "longest"}).json() == ["longest", ["Top 8 Longest Rivers"]]


def test_opensearch_describes_the_search_and_its_suggestions(visit, client):
    description = etree.fromstring(client.get(visit().select_one("link[rel=search]")["href"]).content)
    assert description.xpath("//@template") == [
        "http://testserver/?q={searchTerms}",
        "http://testserver/suggest?q={searchTerms}",
    ]


def test_robots_are_kept_off_searches_only(client):
    rules = Protego.parse(client.get("/robots.txt").text)
    allowed = [path for path in ("/", "/?q=x", "/api/v1/answer?q=x", "/library/") if rules.can_fetch(path, "bot")]
    assert allowed == ["/", "/library/"]


def test_a_harvested_list_shows_its_age_and_original_form_but_not_its_path(visit, client, configure, tmp_path):
    (tmp_path / "kettles.html").write_text(kettles_page())
    call_command("harvest", tmp_path, "--json")
    configure(search=["library"])
    page = visit(q="5 best kettles", view="original")
    assert "From the library, fetched just now" in page.select_one("#age").text
    assert "The lid comes off" in page.select_one(".original").text
    assert tmp_path.name not in str(page) + client.get("/", {"q": "5 best kettles", "format": "csv"}).text
