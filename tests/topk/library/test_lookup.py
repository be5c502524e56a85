import datetime

import pytest

from extraction.records import Item, RankedList
from tests.support.archives import MARCH
from topk.library import retrieval
from topk.library.lookup import related_lists, suggest_titles
from topk.library.moderation import block_site

TITLES = [
    "10 Best Films of 2019",
    "10 Best Films of 2021",
    "10 Tallest Buildings in Peru",
    "10 Tallest Buildings in the World",
    "10 Oldest Buildings in the World",
    "10 Tallest Buildings in the USA",
    "10 Decluttering Tips",
    "10 Gardening Tips",
    "10 Best C++ Books",
    "10 Best C# Books",
    "10 Cosy Cafés in Zürich",
]


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("top ten movies of 2019", "10 Best Films of 2019"),
        ("highest skyscrapers", "10 Tallest Buildings in the World"),
        ("which building is the tallest in Peru?", "10 Tallest Buildings in Peru"),
        ("top 5 oldest buildings", "10 Oldest Buildings in the World"),
        ("tallest buildings in the united states", "10 Tallest Buildings in the USA"),
        ("tips to declutter", "10 Decluttering Tips"),
        ("good c++ books", "10 Best C++ Books"),
        ("zurich cafes", "10 Cosy Cafés in Zürich"),
    ],
)
def test_a_paraphrase_finds_its_page_first(shelve, search, query, title):
    for each in TITLES:
        shelve(each)
    assert search(query)[0].title == title


def test_descriptions_columns_and_cells_are_searched(shelve, search):
    row = Item(1, "Long Water", attributes={"Depth": "deep", "Canton": "Uri"})
    shelve("Our guide", description="All about waterfalls", others=(RankedList("Lakes", (row,), 0.5, "table"),))
    assert all(search(word) for word in ("waterfall", "lake", "depth", "uri"))
    assert search("volcanoes") == []


def test_an_old_list_on_the_very_topic_is_found_among_many_newer_ones(shelve, search, monkeypatch):
    monkeypatch.setattr(retrieval, "CANDIDATES_PER_PROBE", 4)
    wanted = shelve("10 Tallest Buildings in the World")
    for city in ("Paris", "Lima", "Oslo", "Rome", "Cairo", "Tokyo"):
        shelve(f"10 Tallest Buildings in {city}")
    assert search("top 10 tallest buildings")[0].url == wanted.url


def test_newer_lists_on_other_or_blocked_sites_crowd_nothing_out(shelve, search, monkeypatch):
    monkeypatch.setattr(retrieval, "CANDIDATES_PER_PROBE", 2)
    wanted = shelve("Best Kettles", url="http://www.shop.example.test/")
    for number in range(3):
        shelve("Best Kettles", [f"Model {number}"], url=f"http://spam.test/{number}")
    assert [hit.url for hit in search("kettles", site="example.test")] == [wanted.url]
    block_site("spam.test")
    assert [hit.url for hit in search("kettles")] == [wanted.url]


def test_between_equals_the_fresher_comes_first(shelve, search):
    fresh = shelve("Best Kettles", ["A", "B"], url="http://a.test/", at=MARCH + datetime.timedelta(days=1))
    shelve("Best Kettles", ["C", "D"], url="http://b.test/")
    assert [hit.url for hit in search("best kettles", limit=1)] == [fresh.url]


@pytest.mark.parametrize("noise", ['"', "' OR 1=1 --", "NEAR(", "* NOT", ":* & !", "\\", "%s", "x" * 200, "高い ²"])
def test_query_syntax_is_plain_text(shelve, search, noise):
    row = shelve("Best Kettles")
    assert [hit.url for hit in search(f"kettles {noise}")] == [row.url]
    assert suggest_titles(noise, 5) == []


@pytest.mark.parametrize("typed", ["tal", "tallest buil", "Tallest Buildings ", "buildings i", "top 10 tallest b"])
def test_titles_are_suggested_while_typing(shelve, typed):
    shelve("10 Tallest Buildings in Peru")
    shelve("Best Kettles")
    assert suggest_titles(typed, 5) == ["10 Tallest Buildings in Peru"]


def test_a_page_that_is_not_about_its_list_is_not_suggested(shelve):
    assert shelve("Kettle Review", aside=True)
    shelve("Best Kettles")
    assert suggest_titles("kettle", 5) == ["Best Kettles"]


def test_related_lists_share_the_most_names(shelve):
    own = shelve("Best Trees", ["Oak", "Elm", "Ash", "Yew"])
    close = shelve("Oldest Trees", ["YEW", "oak", "Elm"])
    loose = shelve("Hardest Woods", ["Oak", "Ash", "Teak"])
    shelve("Best Pubs", ["Oak", "Crown"])
    links = related_lists(["Oak", "Elm", "Ash", "Yew"], own.url, 5)
    assert [link.url for link in links] == [close.get_absolute_url(), loose.get_absolute_url()]


@pytest.mark.parametrize("shown", [False, True])
def test_searched_lists_answer_but_are_suggested_only_on_request(shelve, search, configure, shown):
    configure(show_searched_lists=shown)
    shelve("Best Trees", ["Oak", "Elm"], searched=True)
    assert search("best trees", searched=True)
    assert bool(suggest_titles("best tr", 5)) == shown
    assert bool(related_lists(["Oak", "Elm"], "", 5)) == shown
