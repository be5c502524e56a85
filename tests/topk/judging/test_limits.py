from tests.support.rankings import ask, names, page, refusal, table


def test_one_years_picks_are_not_the_best_of_all_time():
    assert ask("best films ever", page("The 5 best films of 2026")).winner is None
    assert ask("best films ever", page("The 5 best films of all time (2022)")).winner


def test_a_price_is_never_converted():
    tents = page("Best tents", table("Tent | Price\nAsk | $300\nBor | $700\nCol | $450", numbered=True))

    assert names(ask("best tents under $500", tents)) == ["Ask", "Col"]
    assert refusal("best tents under £500", tents) == "mixed_currencies"
    assert refusal("best tents under £500", page("5 Best Tents Under $500")) == "mixed_currencies"
    assert refusal("best tents over $500", page("5 Best Tents Under $500")) == "unbound_condition"


def test_prices_in_several_currencies_have_no_order():
    hotels = page("List of hotels", table("Hotel | Price\nAsk | $100\nBor | €99\nCol | £98\nDun | $120"))

    assert refusal("cheapest hotels", hotels) == "mixed_currencies"


def test_an_undecided_row_refuses_only_where_it_could_be_shown():
    rows = "Building | Height | Floors\nAsk | 300 m | 70\nBor | 250 m | 65\nCol | 200 m | \nDun | 150 m | 61"
    towers = page("List of buildings", table(rows))

    assert refusal("3 tallest buildings with over 60 floors", towers) == "unknown_rows"
    assert [item.name for item in ask("2 tallest buildings with over 60 floors", towers).winner.items] == ["Ask", "Bor"]


def test_a_threshold_takes_the_latest_years_column():
    rows = "Country | Population (2010) | Population (2020)\nPeru | 90 | 95\nChile | 45 | 51\nFiji | 10 | 12"

    assert names(ask("countries with a population over 50", page("List of countries", table(rows)))) == [
        "Peru",
        "Chile",
    ]


def test_metres_are_no_millions_in_a_column_with_no_unit():
    peaks = page("List of mountains", table("Mountain | Height\nAsk | 900\nBor | 700\nCol | 100"))

    assert refusal("mountains with a height under 200 m", peaks) == "unbound_condition"


def test_a_bare_figure_goes_to_the_measure_before_it_or_to_none():
    priced = page("3 Best Kayaks", table("Kayak | Price\nAlder | $3\nBirch | $9\nCedar | $7"))
    scored = page("3 Best Kayaks", table("Kayak | Price | PaddleScore\nAlder | $3 | 9\nBirch | $9 | 4\nCedar | $7 | 8"))

    assert refusal("kayaks rated above 5", priced) == "unbound_condition"
    assert names(ask("kayaks rated above 5", scored)) == ["Alder", "Cedar"]


def test_one_measure_in_two_units_is_one_column():
    woods = page("List of woods", table("Wood | Area Hectares | Area Acres\nAlder | 500 | 1236\nBirch | 40 | 99"))

    assert names(ask("woods over 1000 acres", woods)) == ["Alder"]
