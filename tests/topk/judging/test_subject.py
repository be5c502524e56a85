from tests.support.rankings import ask, names, page, table


def test_a_measure_of_a_part_is_not_the_measure_of_the_whole():
    rows = "Country | Forest area\nPeru | 900 km²\nChile | 500 km²\nFiji | 100 km²"
    forests = page("List of countries by forest area", table(rows))

    assert ask("largest countries", forests).winner is None
    assert names(ask("top countries by forest area", forests)) == ["Peru", "Chile", "Fiji"]


def test_asking_for_one_status_admits_a_heading_that_covers_several():
    rows = "Building | Height\nAsk | 900 m\nBor | 700 m\nCol | 300 m"
    plans = page("Tallest buildings under construction or proposed", table(rows))

    assert ask("tallest buildings", plans).winner is None
    assert names(ask("tallest proposed buildings", plans)) == ["Ask", "Bor", "Col"]
