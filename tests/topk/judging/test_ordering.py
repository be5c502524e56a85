from dataclasses import replace

import pytest

from extraction.records import Order
from tests.support.rankings import ask, names, page, table

SEASON = page(
    "Island League player statistics",
    table("Player | Goals | Assists\nAda | 3 | 12\nBen | 20 | 4\nCy | 9 | 7"),
)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("top scorers in the Island League", "Ben"),
        ("Island League assist leaders", "Ada"),
        ("most assists in the Island League", "Ada"),
    ],
)
def test_the_things_may_be_named_after_their_measure(query, first):
    assert names(ask(query, SEASON))[:1] == [first]


def test_under_a_title_with_the_measure_the_falling_column_is_it():
    falls = page("List of waterfalls by height", table("Waterfall | Plunge\nAsk | 900 m\nBor | 700 m\nCol | 300 m"))

    assert ask("tallest waterfalls", falls).winner.measure == "Plunge"


def test_a_stadium_is_large_by_its_capacity():
    rows = "Stadium | Area | Capacity\nAsk | 9 ha | 10,000\nBor | 5 ha | 70,000\nCol | 7 ha | 30,000"

    assert names(ask("largest stadiums", page("List of stadiums", table(rows)))) == ["Bor", "Col", "Ask"]


def test_a_country_is_not_large_by_its_output():
    rows = "Country | Production\nPeru | 900\nChile | 500\nFiji | 100"

    assert ask("largest countries", page("List of countries by steel production", table(rows))).winner is None


@pytest.mark.parametrize("query", ["fastest runners", "fastest runners by time"])
def test_the_fastest_has_the_least_time(query):
    race = page("List of runners", table("Runner | Time\nAda | 1:02:03\nBen | 59:58\nCy | 1:10:00"))

    assert names(ask(query, race)) == ["Ben", "Ada", "Cy"]


def test_goals_are_not_goals_against():
    league = page("Island League table", table("Team | GF | GA\nAsk | 30 | 10\nBor | 20 | 50\nCol | 40 | 20"))

    assert names(ask("which team scored the most goals", league, about_one_page=True))[0] == "Col"
    assert names(ask("which team conceded the most goals", league, about_one_page=True))[0] == "Bor"


def test_a_blogs_picks_take_their_prices_from_its_comparison_table():
    prices = table("Tent | Price\nAlder | $300\nBirch | $100\nCedar | $500\nDogwood | $200\nElm | $400")

    assert names(ask("2 cheapest tents", page("5 Best Tents", None, prices))) == ["Birch", "Dogwood"]


def test_a_word_that_only_brushes_a_column_leaves_the_pages_ranking():
    medals = table("Nation | Gold | Total\nChina | 9 | 12\nPeru | 5 | 20\nChile | 1 | 15", numbered=True)
    games = page("Harbour Games", replace(medals, order=Order.STATED))

    assert ask("where does Peru rank in the Harbour Games medal table", games).direct.rank == 2
    assert names(ask("most medals at the Harbour Games", games))[0] == "Peru"


def test_praise_is_not_met_by_a_column_that_a_verb_suggests():
    towns = page("List of towns", table("Town | Population\nAlder | 5\nBirch | 9\nCedar | 7"))

    assert ask("best towns to live in", towns).winner is None


def test_a_count_of_reigns_is_no_length():
    champions = page(
        "List of champions", table("Champion | No. of reigns | Days\nAda | 9 | 30\nBen | 1 | 90\nCy | 2 | 50")
    )

    assert names(ask("longest reigning champions", champions)) == ["Ben", "Cy", "Ada"]


@pytest.mark.parametrize("query", ["stocks, lowest change first", "worst stock losers by change"])
def test_the_low_end_is_turned_to_once(query):
    stocks = page("List of stocks", table("Stock | Price | Change\nAlder | 5 | 2\nBirch | 9 | -4\nCedar | 7 | 6"))

    assert names(ask(query, stocks)) == ["Birch", "Alder", "Cedar"]
