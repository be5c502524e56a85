from tests.support.rankings import ask, names, page, refusal, table

BANKS = page(
    "List of banks",
    table("""
        Bank          | Headquarters | Assets (US$ billion)
        Bank of China | Beijing      | 900
        Alder         | Shenzhen     | 800
        Birch         | Chicago      | 700
        Cedar         | Paris        | 600
    """),
)


def test_a_town_lies_in_its_country_and_its_region():
    assert names(ask("largest banks in China", BANKS)) == ["Bank of China", "Alder"]
    assert names(ask("largest banks outside Asia", BANKS)) == ["Birch", "Cedar"]


def test_a_currency_in_a_header_is_no_place():
    assert names(ask("largest banks in the US", BANKS)) == ["Birch"]


def test_a_place_that_no_column_tells_is_refused_even_on_a_chosen_page():
    banks = page("List of banks", table("Bank | Assets\nBank of China | 900\nAlder | 800\nBirch | 700"))

    assert refusal("largest banks in China", banks) == "unbound_condition"
    assert refusal("second largest bank in France", banks, about_one_page=True) == "unbound_condition"


def test_people_of_a_country_are_a_place():
    players = page(
        "List of Harbour FC players", table("Player | Nationality | Goals\nAda | Brazil | 3\nBen | Peru | 5")
    )

    assert names(ask("Brazilians among Harbour players", players)) == ["Ada"]


def test_a_state_is_read_as_the_page_writes_it():
    rows = "College | Location\nAlder | Schenectady, New York\nBirch | Boston, Massachusetts\nCedar | Potsdam, New York"

    assert names(ask("colleges in New York", page("List of colleges", table(rows)))) == ["Alder", "Cedar"]


NATIONS = page(
    "List of countries by population",
    table("""
        Country                    | Population
        China                      | 1,400,000,000
        United Kingdom             | 67,000,000
        Burma (Myanmar)            | 54,000,000
        Taiwan (Republic of China) | 23,000,000
        Gibraltar (UK)             | 33,000
        Palau                      | 18,000
    """),
)


def test_a_row_that_belongs_to_another_country_is_no_country():
    assert names(ask("3 least populous countries", NATIONS)) == [
        "Palau",
        "Taiwan (Republic of China)",
        "Burma (Myanmar)",
    ]


def test_a_territory_is_ranked_when_the_question_names_it_or_its_kind():
    assert names(ask("2 least populous countries and territories", NATIONS, about_one_page=True))[1] == "Gibraltar (UK)"
    assert "Gibraltar (UK)" in names(ask("where does Gibraltar rank among countries by population", NATIONS))
