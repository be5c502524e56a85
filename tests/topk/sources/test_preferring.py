import datetime

from extraction.records import Item, Publisher, RankedList
from tests.support.rankings import ask, names, page, picks, table

TODAY = datetime.date.today()
TITLE = "Best CRM Software"
VENDOR = page(TITLE, picks("Zentavo CRM", "Alder", "Birch", "Cedar"), site="blog.zentavo.com")


def census(site, year, rows="Ava | 900\nBrae | 800\nCam | 70\nDee | 60", header="Population"):
    return page("Largest countries", table(f"Country | {header} ({year})\n{rows}"), site=site)


def test_the_newest_figures_win_and_the_choice_is_explained():
    newer = census("new.example", 2023, "Brae | 950\nAva | 910\nCam | 75\nDee | 61")
    answer = ask("largest countries by population", census("old.example", 2019), newer)

    assert names(answer)[0] == "Brae"
    assert answer.lists[0].page.url == newer.url
    assert "newer" in answer.winner.parts[-1].note


def test_newer_figures_of_another_measure_do_not_win():
    by_area = census("a.example", 2019, "Ava | 900 km²\nBrae | 800 km²\nCam | 70 km²\nDee | 60 km²", "Area")
    by_people = census("b.example", 2023, "Brae | 5,000,000\nAva | 4,000,000\nCam | 300,000\nDee | 200,000")
    answer = ask("largest countries", by_area, by_people)

    assert answer.winner.page.url == by_area.url
    assert answer.consensus.rows == ()


def test_a_newer_list_that_lacks_rows_does_not_win():
    short = census("new.example", 2023, "Ava | 910\nBrae | 810\nCam | 75")

    assert len(ask("4 largest countries by population", census("old.example", 2019), short).items) == 4


def test_old_picks_give_way_to_recent_ones():
    old = page("5 Best Kayaks", site="old.example", date=TODAY - datetime.timedelta(days=1500))
    new = page("5 Best Kayaks", site="new.example", date=TODAY)

    assert ask("best kayaks", old, new).winner.page.url == new.url


def test_an_independent_list_beats_a_vendors():
    review = page(TITLE, picks("Birch", "Alder", "Elm"), site="review.example")
    answer = ask("best crm software", VENDOR, review)

    assert answer.winner.page.url == review.url
    assert "self_ranked" not in [warning.code for warning in answer.warnings]


def test_a_vendors_list_alone_answers_with_its_entry_marked():
    answer = ask("best crm software", VENDOR)

    assert answer.own_names == ("Zentavo CRM",)
    assert "self_ranked" in [warning.code for warning in answer.warnings]


def test_a_catalogue_neither_wins_nor_votes():
    stock = tuple(Item(n, name, f"https://shop.example/{n}") for n, name in enumerate(("Elm", "Birch", "Alder"), 1))
    shop = page(
        "Best Kayaks", RankedList("", stock, 0.9, "cards"), site="shop.example", publisher=Publisher(sells=True)
    )
    answer = ask("best kayaks", shop, page("Best Kayaks"))

    assert answer.winner.page.url == "https://example.org/list"
    assert answer.consensus.rows == ()
    assert [why for _, why in answer.consensus.abstentions] == ["catalogue"]
