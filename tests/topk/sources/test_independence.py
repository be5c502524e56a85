from dataclasses import replace

import pytest

from extraction.records import Item, Page, Publisher, RankedList
from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_title
from topk.sources.independence import is_catalogue, is_paid_for, own_entries, registrable_domain


def page(url, title="Best CRM software", **publisher):
    return Page(url, title, parse_title(title, default_vocabulary()), publisher=Publisher(**publisher))


def own(on, name, link=None):
    items = (Item(1, "Alder", "https://alder.example/"), Item(2, name, link), Item(3, "Cedar"))
    return [item.name for item in own_entries(on, RankedList("", items, 0.9, "headings"))]


@pytest.mark.parametrize(
    ("url", "domain"),
    [
        ("https://blog.acme.co.uk/a", "acme.co.uk"),
        ("https://www.acme.com:8443/", "acme.com"),
        ("https://ann.github.io/", "ann.github.io"),
        ("https://news.acme.example/", "acme.example"),
        ("http://127.1.2.1:8888/a", "127.1.2.1"),
        ("http://[::1]/", "::1"),
        ("", ""),
    ],
)
def test_registrable_domain(url, domain):
    assert registrable_domain(url) == domain


@pytest.mark.parametrize(
    ("on", "name", "link"),
    [
        (page("https://blog.zentavo.com/a"), "Zentavo Sales Hub", None),
        (page("https://getzentavo.com/a"), "Zentavo", None),
        (page("https://blue-harbor.com/a"), "The Blue Harbor Agency", None),
        (page("https://close.com/a"), "Close CRM", None),
        (page("https://usepatch.com/a", "Best CRM software | Patch"), "Patch", None),
        (page("https://zv.io/a", name="Zentavo Blog"), "Zentavo", None),
        (page("", host="www.zentavo.com"), "Zentavo", None),
        (page("https://blog.zentavo.com/a"), "PipeMaster", "https://www.zentavo.com/?utm_source=blog"),
    ],
)
def test_a_publisher_is_found_in_its_own_list(on, name, link):
    assert own(on, name, link) == [name]


@pytest.mark.parametrize(
    ("on", "name", "link"),
    [
        (page("https://time.com/a", "Best films"), "Time Bandits", None),
        (page("https://business.com/a"), "Dropbox Business", None),
        (page("https://headphones.com/a", "Best headphones"), "Headphones One", None),
        (page("https://reviews.com/a"), "Birch", "https://reviews.com/birch-review"),
        (page("https://reviews.com/a", "Best CRM software - Zentavo"), "Zentavo", None),
    ],
)
def test_a_shared_word_or_a_review_is_no_stake(on, name, link):
    assert own(on, name, link) == []


def test_a_catalogue_is_unnumbered_stock_on_the_shops_own_pages():
    stock = RankedList("", tuple(Item(n, f"Boot {n}", f"https://shop.example/{n}") for n in range(1, 6)), 0.9, "cards")
    shop = page("https://shop.example/boots", "Hiking boots", sells=True)

    assert is_catalogue(shop, stock)
    assert not is_catalogue(shop, replace(stock, numbered=True))
    assert not is_catalogue(page("https://shop.example/boots", "Hiking boots"), stock)
    assert not is_catalogue(page("https://blog.example/boots", "Hiking boots", sells=True), stock)


def test_a_table_labels_a_paid_row_in_its_name_or_a_cell():
    assert is_paid_for(Item(1, "Birch (Sponsored)"))
    assert is_paid_for(Item(1, "Birch", attributes={"Note": "Paid placement"}))
    assert not is_paid_for(Item(1, "Birch", attributes={"Note": "No ads"}))
