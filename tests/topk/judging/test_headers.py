import pytest

from tests.support.rankings import ask, names, page, table


def players(header):
    return page(
        "List of football players", table(f"Player | Shirt | {header}\nAda | 9 | 12\nBen | 4 | 40\nCy | 7 | 25")
    )


@pytest.mark.parametrize(
    ("header", "measure"),
    [("Pts", "points"), ("Yds", "yards"), ("HR", "home runs"), ("Won", "wins"), ("Apps", "appearances")],
)
def test_a_header_may_be_cut_short(header, measure):
    assert names(ask(f"top football players by {measure}", players(header))) == ["Ben", "Cy", "Ada"]


@pytest.mark.parametrize("header", ["Points change", "Points rank", "Assists"])
def test_a_header_about_the_measure_is_not_the_measure(header):
    assert ask("top football players by points", players(header)).winner is None


def test_a_bare_header_holds_what_the_title_ranks_by():
    rows = "Country | 2010 | 2020\nPeru | 30 | 10\nChile | 20 | 90\nFiji | 10 | 50"
    wine = page("List of countries by wine production", table(rows))

    assert names(ask("top countries by wine production in 2020", wine)) == ["Chile", "Fiji", "Peru"]
    assert names(ask("top countries by wine production in 2010", wine)) == ["Peru", "Chile", "Fiji"]


def test_the_title_completes_a_header():
    rows = "Country | GDP | Per capita\nPeru | 900 | 10\nChile | 500 | 90\nFiji | 100 | 50"
    economies = page("List of countries by GDP", table(rows))

    assert names(ask("top countries by GDP per capita", economies)) == ["Chile", "Fiji", "Peru"]
    assert names(ask("top countries by GDP", economies)) == ["Peru", "Chile", "Fiji"]
