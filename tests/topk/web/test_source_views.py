"""The consensus, the comparison and borrowed columns, as a visitor meets them."""

import csv
import io

import openpyxl
import pytest

from tests.support.invented_web import RIVERS, article, offer
from tests.support.servers import other_server  # noqa: F401
from topk.answers import columns
from topk.library.models import StoredList
from topk.library.moderation import set_hidden

RIVERS_QUERY = "top 3 longest rivers"


def reviews(entries):
    body = "".join(
        f"<h2>{rank}. {name}</h2><p>We boiled water in the {name} for a month, and it poured without a drip.</p>"
        f"<p>Price: ${price}</p><h3>Pros</h3><ul><li>Quick {rank}</li><li>Quiet</li></ul>"
        f"<h3>Cons</h3><ul><li>Heavy {rank}</li></ul>"
        for rank, (name, price) in enumerate(entries, 1)
    )
    return article("The 4 Best Kettles", body)


@pytest.fixture
def two_sites(web, other_server):  # noqa: F811
    urls = [
        web.reply("/a", reviews([("Copper Finch", 40), ("Tidy Boil", 25), ("Steamline", 60), ("Whistler", 30)])),
        other_server.reply("/b", reviews([("Tidy Boil", 27), ("Brewmaster", 80), ("Copper Finch", 45), ("Hob", 9)])),
    ]
    urls[1] = urls[1].replace("127.0.0.1", "localhost")  # another site
    web.reply("/search", {"results": [{"url": url, "title": "The 4 Best Kettles"} for url in urls]})
    return urls


@pytest.fixture
def basins(web):
    """A page of basins that only a second search finds."""
    rows = "".join(f"<tr><td>{name}</td><td>{900 - 70 * n} km²</td></tr>" for n, (name, *_) in enumerate(RIVERS[1:]))
    html = article("List of rivers by basin area", f"<table><tr><th>River</th><th>Basin area</th></tr>{rows}</table>")
    dated = html.replace("<title>", "<meta property='article:published_time' content='2025-01-02'><title>")
    return web.reply("/basins", dated)


def link(page, text):
    return next(a["href"] for a in page.select("a") if a.text.startswith(text))


def records(client, address):
    return list(csv.DictReader(io.StringIO(client.get(address).content.decode("utf-8-sig"))))


def test_a_line_leads_to_the_consensus_with_each_sources_price_pros_and_cons(two_sites, visit, client):
    answer = visit(q="best kettles")
    assert "Both sources list" in answer.select_one("#consensus").text

    consensus = visit(link(answer, "See the consensus"))
    [row] = [row for row in consensus.select(".consensus > li") if "Tidy Boil" in row.h2.text]
    said = {each.a["href"]: " ".join(each.text.split()) for each in row.select("li")}
    assert all(words in said[two_sites[0]] for words in ("$25", "Quick 2", "Heavy 2"))
    assert all(words in said[two_sites[1]] for words in ("$27", "Quick 1", "Heavy 1"))

    exported = records(client, "/consensus" + link(consensus, "CSV"))
    [cells] = [set(record.values()) for record in exported if record["Name"] == "Tidy Boil"]
    assert {"$25", "$27", "Heavy 1", *two_sites} <= cells


def test_one_source_has_no_consensus_to_show_or_export(web, visit):
    assert "no consensus" in visit("/consensus", q=RIVERS_QUERY).text
    visit("/consensus", 404, q=RIVERS_QUERY, format="csv")


def test_two_lists_open_side_by_side(two_sites, visit, client):
    compared = visit(link(visit(q="best kettles"), "Compare"))

    rows = {row.th.text: [cell.text.split() for cell in row.select("td")] for row in compared.select("tbody tr")}
    assert sorted(rows["Tidy Boil"]) == [["1", "$27"], ["2", "$25"]]
    assert ["Not", "listed"] in rows["Brewmaster"]
    assert len(records(client, "/compare" + link(compared, "CSV"))) == len(rows) == 6


def test_a_comparison_needs_two_known_lists(web, visit):
    visit("/compare", 400, q=RIVERS_QUERY)
    visit("/compare", 404, q=RIVERS_QUERY, left="gone", right="gone")


def test_a_second_search_fills_a_column_which_is_credited_everywhere(web, basins, visit, client, monkeypatch):
    def search(plan, *rest, search=columns.search):
        assert "basin area" in plan.keywords
        offer(web, {"/basins": "List of rivers by basin area"})
        return search(plan, *rest)

    monkeypatch.setattr(columns, "search", search)
    asked = {"q": f"{RIVERS_QUERY} with their basin area"}

    answer = client.get("/api/v1/answer", asked).json()
    assert [item["attributes"].get("Basin area") for item in answer["items"]] == [None, "900 km²", "830 km²"]
    assert answer["borrowed"] == [
        {"column": "Basin area", "url": basins, "title": "List of rivers by basin area", "as_of": "2025-01-02"}
    ]
    assert basins in [link["url"] for link in answer["links"]]
    credit = visit(**asked).select_one(".borrowed")
    assert (credit.a["href"], credit.time["datetime"]) == (basins, "2025-01-02")
    for format in ("csv", "md"):
        assert all(word in client.get("/", asked | {"format": format}).text for word in (basins, "2025-01-02"))
    book = openpyxl.load_workbook(io.BytesIO(client.get("/", asked | {"format": "xlsx"}).content))
    assert any(basins in str(cell) for sheet in book for row in sheet.values for cell in row)

    export = "/" + visit(**asked).select_one('a[aria-label="Export as CSV"]')["href"]
    assert set_hidden(StoredList.objects.filter(url=basins), True) == 1
    assert client.get(export).status_code == 410


def test_a_column_that_no_page_has_is_a_warning(web, client):
    answer = client.get("/api/v1/answer", {"q": f"{RIVERS_QUERY} with their discharge"}).json()

    assert len(answer["items"]) == 3
    assert "missing_column" in [warning["code"] for warning in answer["warnings"]]


def test_add_a_column_suggests_what_the_pages_read_can_supply(web, basins, visit):
    offer(web, {"/rivers": "Top 8 Longest Rivers", "/basins": "The longest rivers and their basins"})

    added = visit(link(visit(q=RIVERS_QUERY), "Basin area"))

    assert "900 km²" in added.select_one("#list table").text
    assert added.select_one(".borrowed").a["href"] == basins


def test_a_column_is_added_in_words(client, visit, db):
    reply = client.get("/add-column", {"q": "longest rivers with their source?", "column": " basin  area "})

    assert reply.url == "/?q=longest+rivers+with+their+source+and+their+basin+area"
    visit("/add-column", 400, q=RIVERS_QUERY, column="<b>")


def test_a_lender_that_never_answers_costs_only_the_column(web, client, configure, monkeypatch):
    def search(*arguments, search=columns.search):
        web.hang("/silent")
        offer(web, {"/silent": "List of rivers by basin area"})
        return search(*arguments)

    monkeypatch.setattr(columns, "search", search)
    plain = client.get("/api/v1/answer", {"q": RIVERS_QUERY})  # loads the models outside the deadline
    configure(deadline=2)

    answer = client.get("/api/v1/answer", {"q": f"{RIVERS_QUERY} with their basin area"}).json()

    assert answer["items"] == plain.json()["items"]
    assert "missing_column" in [warning["code"] for warning in answer["warnings"]]
