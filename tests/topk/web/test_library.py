from urllib.parse import urlencode

import lxml.html
import pytest

from topk.library.models import StoredList
from topk.library.moderation import block_site, set_hidden
from topk.web import library
from vocab.models import SynonymGroup


@pytest.fixture
def rows(shelve):
    return [
        shelve("3 Best Films of 2019", ["Harbour", "Night Train", "Salt"]),
        shelve("3 Greatest Films in France", ["Night Train", "The Harbour", "Ember"]),
        shelve("3 Longest Rivers in France", ["Aude", "Lot", "Harbour"]),
    ]


@pytest.fixture
def read(client):
    def texts(address, selector):
        response = client.get(address)
        assert response.status_code == 200
        found = lxml.html.fromstring(response.content.decode()).xpath(selector)
        return [each if isinstance(each, str) else " ".join(each.text_content().split()) for each in found]

    return texts


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ("", [2, 1, 0]),
        ("q=movies", [1, 0]),
        ("q=top+10+rivers", [2]),
        ("q=ember", [1]),
        ("q=volcanoes", []),
        ("concept=film", [1, 0]),
        ("criterion=best", [1, 0]),
        ("place=france", [2, 1]),
        ("year=2019", [0]),
        ("place=france&q=film", [1]),
    ],
)
def test_searching_and_narrowing(read, rows, parameters, expected):
    assert read(f"/library/?{parameters}", "//li[@class='card']/h2") == [rows[index].title for index in expected]


def test_a_facet_link_narrows_and_a_chosen_one_widens(read, rows):
    [narrowed] = read("/library/", "//nav//a[contains(., 'France')]/@href")
    assert narrowed == "/library/?place=france"
    assert read(narrowed, "//a[@aria-current='true']/@href") == ["/library/"]
    assert read("/library/by/concept/", "//ul[@class='pills']//a") == ["film 2", "river 1"]


def test_paging_keeps_the_search(read, rows, monkeypatch):
    monkeypatch.setattr(library, "LISTS_PER_PAGE", 1)
    [following] = read("/library/?q=films", "//a[@rel='next']/@href")
    assert read(f"/library/{following}", "//li[@class='card']/h2") == [rows[0].title]


def test_a_list_leads_to_its_items_and_to_related_lists(read, rows):
    assert read(rows[0].get_absolute_url(), "//li[@class='card']") == [rows[1].title]
    harbour, *_ = read(rows[0].get_absolute_url(), "//tbody//a/@href")
    assert read(harbour, "//tbody/tr/td[1]") == ["3 of 3", "2 of 3", "1 of 3"]
    assert read(harbour, "//ul[@class='pills']//a")[:2] == ["Night Train 2", "Lot 1"]


@pytest.mark.parametrize("reason", ["hidden", "blocked", "searched"])
def test_what_is_not_on_show_leaves_no_trace(client, shelve, rows, reason):
    row = shelve("Best Secrets", ["Whisper", "Harbour", "Salt"], url="http://a.test/", searched=reason == "searched")
    if reason == "hidden":
        set_hidden(StoredList.objects.filter(pk=row.pk), True)
    if reason == "blocked":
        block_site("a.test")
    for address in ("/library/", "/library/by/concept/", "/library/item/?name=Harbour", rows[0].get_absolute_url()):
        page = client.get(address).content.decode().lower()
        assert "secret" not in page
        assert "whisper" not in page
    assert client.get(row.get_absolute_url()).status_code == 404
    assert client.get("/library/item/?name=Whisper").status_code == 404


def test_searched_lists_are_on_show_when_the_operator_says_so(read, shelve, configure):
    configure(show_searched_lists=True)
    shelve("Best Secrets", searched=True)
    assert read("/library/", "//li[@class='card']/h2") == ["Best Secrets"]


def test_a_page_s_text_stays_text(read, shelve):
    markup = "<script>alert(1)</script>"
    row = shelve(f"Best {markup}", [markup, "B"], url="javascript:alert(1)")
    item_page, _ = read(row.get_absolute_url(), "//tbody//a/@href")
    for address in ("/library/", row.get_absolute_url(), item_page):
        assert read(address, "//main//script | //a[starts-with(@href, 'javascript')]") == []
        assert markup in read(address, "//main")[0]


@pytest.mark.parametrize("parameters", ["year=soon", "year=" + "9" * 30, "concept=%00", "q=" + "x" * 400])
def test_a_bad_parameter_is_refused(client, rows, parameters):
    assert client.get(f"/library/?{parameters}").status_code == 400


def test_a_stored_list_is_exported_with_its_source(client, read, rows):
    address = rows[0].get_absolute_url()
    [link] = read(address, "//a[.='CSV']/@href")
    assert client.get(address + link).text.splitlines()[1] == f"1,Harbour,{rows[0].url},2019,{rows[0].title}"
    assert client.get(address, {"format": "csv", "list": "2"}).status_code == 404
    assert client.get(address, {"format": "pdf"}).status_code == 400


def titles(read, text):
    return read(f"/library/?{urlencode({'q': text})}", "//li[@class='card']/h2")


def test_the_very_word_comes_before_a_synonym_and_half_a_synonym_is_none(read, shelve):
    SynonymGroup.objects.create(word="zigg", synonyms="ziggurat, step pyramid")
    order = ["Tallest Ziggs", "Best Zigg Tools", "Oldest Step Pyramids", "Our Guide"]
    for title in order:
        shelve(title, ["Ur Zigg", title])
    shelve("Best Step Ladders")
    assert titles(read, "ziggs") == order


def test_a_count_alone_finds_the_lists_of_that_length(read, shelve, rows):
    assert titles(read, "top 10") == titles(read, "?!") == []
    assert len(titles(read, "top 3")) == len(rows)


@pytest.mark.parametrize(
    "text", ["bigsky", "Big Sky", "bigsky.test", "https://www.bigsky.test/", "kites site:bigsky.test", "bigsky kites"]
)
def test_a_site_is_found_by_its_name(read, shelve, text):
    shelve("Best Kites", url="http://blog.bigsky.test/kites")
    shelve("Top Kites", url="http://notbigsky.test/kites")
    assert titles(read, text) == ["Best Kites"]


def test_filters_can_be_removed_when_nothing_matches(read, rows):
    removing = read("/library/?q=rivers&place=france&year=2019", "//ul[@aria-label='Filters']//a/@href")
    assert removing == ["/library/?q=rivers&year=2019", "/library/?q=rivers&place=france"]


def test_a_long_list_is_paged_and_copied_whole(client, read, shelve, monkeypatch):
    monkeypatch.setattr(library, "ROWS_PER_PAGE", 2)
    address = shelve("Best Trees", ["Oak", "Elm", "Ash"]).get_absolute_url()
    assert read(address, "//tbody/tr/th") == ["Oak", "Elm"]
    [second] = read("/library/item/?name=Ash", "//tbody//a/@href")
    assert read(second, "//tbody/tr/th") == ["Ash"]
    [copy] = read(second, "//@data-copy")
    assert all(name in client.get(address + copy).text for name in ("Oak", "Ash"))


def test_a_sort_takes_in_every_page_of_a_list_and_its_exports(client, read, shelve, monkeypatch):
    monkeypatch.setattr(library, "ROWS_PER_PAGE", 2)
    address = shelve("Best Trees", ["Oak", "Elm", "Ash"]).get_absolute_url()
    by_name = address + read(address, "//th[@class='name']/a/@href")[0]
    assert read(by_name, "//tbody/tr/th") == ["Ash", "Elm"]
    copied = client.get(address + read(by_name, "//@data-copy")[0]).text
    assert copied.index("Ash") < copied.index("Oak")
