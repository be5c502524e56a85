import pytest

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
