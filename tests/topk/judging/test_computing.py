from tests.support.rankings import ask, names, page, table


def test_a_ratio_is_shown_as_a_computed_column():
    rows = "Company | Revenue | Employees\nAsk | $900 | 9\nBor | $600 | 2\nCol | $400 | 8"
    answer = ask("top companies by revenue per employee", page("List of companies", table(rows)))

    assert names(answer) == ["Bor", "Ask", "Col"]
    assert answer.items[0].attributes["Revenue per employee (computed)"] == "300 USD"


def test_a_ratio_without_its_second_column_is_refused():
    towers = page("List of buildings", table("Building | Height\nAsk | 300 m\nBor | 200 m\nCol | 100 m"))

    assert ask("tallest buildings by height per floor", towers).winner is None


def test_a_term_lasts_from_its_start_to_its_end():
    rows = "Mayor | Took office | Left office | Length of retirement\nAda | 1990 | 1992 | 30 years\n"
    rows += "Ben | 1992 | 2004 | 2 years\nCy | 2004 | 2008 | 9 years"

    assert names(ask("longest serving mayors", page("List of mayors", table(rows, "", False)))) == ["Ben", "Cy", "Ada"]


def test_other_units_stand_beside_the_sources_own_text():
    answer = ask(
        "highest mountains in feet", page("List of mountains", table("Peak | Height\nAsk | 1000 m\nBor | 500 m"))
    )

    assert answer.items[0].attributes == {"Height": "1000 m", "Height in ft": "3,281 ft"}
