import pytest

from tests.support.rankings import ask, names, page, table

LAKES = page(
    "List of lakes of Norway",
    table("""
        Lake    | Region   | Kind      | Area (km²) | Depth
        Aldvatn | Troms    | natural   | 360        | 900 ft
        Bjorsjo | Agder    | reservoir | 210        | 450 m
        Dalvatn | Troms    | reservoir | 140        | 120 m
        Eiksjo  | Rogaland | natural   | 90         |
        Fyrvatn | Troms    | natural   | 40         | 300 m
    """),
)
TOWERS = page(
    "The 5 tallest buildings in Canada",
    table(
        """
        Building    | City    | Height | Completed
        Maple Tower | Toronto | 300 m  | 1990
        Bow Place   | Calgary | 250 m  | 2015
        Lake Spire  | Toronto | 240 m  | 1970
        Ridge House | Calgary | 220 m  | 1984
        Elk Centre  | Calgary | 200 m  | 2001
        """,
        numbered=True,
    ),
)


def test_a_table_already_in_order_is_left_alone():
    answer = ask("3 largest lakes in Norway", LAKES)

    assert names(answer) == ["Aldvatn", "Bjorsjo", "Dalvatn"]
    assert (answer.winner.measure, answer.winner.derivation) == ("Area (km²)", "")


@pytest.mark.parametrize("query", ["3 deepest lakes in Norway", "top 3 lakes in Norway by depth"])
def test_sorts_across_units(query):
    answer = ask(query, LAKES)

    assert [(item.rank, item.name) for item in answer.items] == [(1, "Bjorsjo"), (2, "Fyrvatn"), (3, "Aldvatn")]
    assert answer.winner.derivation == "sorted by Depth, leaving out 1 with no figure"


def test_a_complete_table_gives_its_other_end():
    assert names(ask("2 smallest lakes in Norway", LAKES)) == ["Fyrvatn", "Eiksjo"]


def test_a_cut_off_table_never_gives_its_other_end():
    answer = ask("2 shortest buildings in Canada", TOWERS)

    assert answer.winner is None
    assert "only the 5 tallest" in answer.links[0].reason


def test_any_other_order_of_a_cut_off_table_is_labelled():
    answer = ask("2 oldest buildings in Canada", TOWERS)

    assert names(answer) == ["Lake Spire", "Ridge House"]
    assert answer.winner.derivation == "sorted by Completed, oldest among the 5 tallest"


def test_filters_by_place_and_ranks_again():
    answer = ask("2 tallest buildings in calgary", TOWERS)

    assert [(item.rank, item.name) for item in answer.items] == [(1, "Bow Place"), (2, "Ridge House")]
    assert answer.winner.derivation == "filtered to Calgary"


def test_filters_and_sorts_together():
    answer = ask("2 deepest lakes in Troms", LAKES)

    assert names(answer) == ["Fyrvatn", "Aldvatn"]
    assert answer.winner.derivation == "sorted by Depth, filtered to Troms"


def test_filters_by_kind():
    assert names(ask("largest reservoirs in Norway", LAKES)) == ["Bjorsjo", "Dalvatn"]


def test_no_column_no_answer():
    assert ask("3 warmest lakes in Norway", LAKES).winner is None
    assert ask("top 3 lakes in Norway by salinity", LAKES).winner is None
    assert ask("3 largest lakes in Norway by volume", LAKES).winner is None


def test_oldest_by_age_runs_the_other_way_than_by_date():
    mayors = page("List of mayors by age", table("Mayor | Age\nAda | 41\nBen | 77\nCy | 59\nDot | 35"))

    assert names(ask("2 oldest mayors", mayors)) == ["Ben", "Cy"]
    assert names(ask("2 youngest mayors", mayors)) == ["Dot", "Ada"]


def test_population_is_not_its_density_and_cities_are_large_by_it():
    cities = page(
        "List of cities in Peru",
        table("""
            City | Population density | Area (km²) | Population
            Ana  | 900                | 10         | 9,000
            Bel  | 100                | 500        | 50,000
            Cor  | 700                | 100        | 70,000
        """),
    )

    assert names(ask("largest cities in Peru", cities)) == ["Cor", "Bel", "Ana"]
    assert names(ask("largest cities in Peru by area", cities)) == ["Bel", "Cor", "Ana"]


def test_equal_values_share_a_rank():
    peaks = page("List of mountains", table("Peak | Height\nAsk | 900 m\nBor | 950 m\nCol | 900 m\nDun | 800 m"))

    assert [item.rank for item in ask("highest mountains", peaks).items] == [1, 2, 2, 4]


def test_picks_the_table_that_has_the_measure():
    banks = page(
        "List of largest banks",
        table("Bank | Total assets\nAlpha | 900\nBeta | 800\nGamma | 700", "By total assets"),
        table("Bank | Market cap\nGamma | 90\nAlpha | 80\nDelta | 70", "By market capitalization"),
    )

    assert names(ask("top 2 banks by market cap", banks)) == ["Gamma", "Alpha"]
    assert names(ask("2 largest banks", banks)) == ["Alpha", "Beta"]


def test_leaves_out_what_the_query_excludes():
    answer = ask("tallest buildings in Canada outside Toronto", TOWERS)

    assert names(answer) == ["Bow Place", "Ridge House", "Elk Centre"]
    assert answer.winner.derivation == "filtered to all but Toronto"
    assert ask("tallest buildings in Canada without antennas", TOWERS).winner is None


def test_a_nationality_names_the_place_of_a_ranking():
    assert names(ask("2 tallest Canadian buildings", TOWERS)) == ["Maple Tower", "Bow Place"]


def test_a_heading_with_a_threshold_cuts_the_table_off():
    rows = "Lake | Area\nAva | 9 km²\nBrae | 2 km²\nCam | 5 km²"
    lakes = page("List of lakes of Norway", table(rows, "Lakes larger than 1 km²"))

    assert ask("smallest lakes in Norway", lakes).winner is None
    assert names(ask("largest lakes in Norway", lakes)) == ["Ava", "Cam", "Brae"]


def test_short_headers_and_a_row_for_the_whole():
    provinces = page(
        "List of provinces of Chile", table("Province | Pop.\nAna | 900\nBel | 9,500\nCor | 70\nChile | 10,470")
    )

    assert names(ask("most populous provinces in Chile", provinces)) == ["Bel", "Ana", "Cor"]


def test_rows_that_are_places_are_filtered_by_where_they_lie():
    rows = "Country | Population\nIndia | 1,400\nBrazil | 210\nGermany | 84\nFrance | 68\nPeru | 34"
    answer = ask("most populous countries in Europe", page("List of countries by population", table(rows)))

    assert names(answer) == ["Germany", "France"]
    assert answer.winner.derivation == "filtered to Europe"


def test_a_cut_off_table_with_too_few_fitting_rows_is_refused():
    answer = ask("10 tallest buildings in Calgary", TOWERS)

    assert answer.winner is None
    assert answer.lists[0].refusal.code == "cut_off"


def test_a_table_of_each_years_highest_has_no_lowest():
    rows = "Film | Year | Gross\nAsk | 2001 | $70\nBor | 2002 | $20\nCol | 2003 | $90\nDun | 2004 | $40"

    assert ask("lowest grossing films", page("Highest-grossing films by year", table(rows))).winner is None


def test_where_things_are_based_is_a_place():
    assert names(ask("2 tallest buildings located in Calgary", TOWERS)) == ["Bow Place", "Ridge House"]


def test_a_table_of_records_has_no_cheapest():
    rows = "Player | Fee\nAda | $20\nBen | $70\nCy | $40\nDot | $90"

    assert ask("cheapest football transfers", page("Football transfer records", table(rows))).winner is None


def test_a_measure_that_no_column_has_is_not_taken_for_a_cells_word():
    parishes = table("Parish | Status | Population\nAlder | Open area | 5\nBirch | Town | 9\nCedar | Open area | 7")

    assert ask("largest parishes by area", page("List of parishes", parishes)).winner is None


def test_rows_that_sum_up_are_not_ranked():
    parties = table("Party | Votes\nAlder | 50\nBirch | 90\nCedar | 70\nInvalid votes | 8\nRegistered voters | 300")

    assert names(ask("parties by votes", page("List of parties", parties))) == ["Birch", "Cedar", "Alder"]


def test_the_last_is_one_who_finished():
    race = table("Athlete | Time\nAda | 1:20:05\nBen | 1:21:40\nCy | 1:24:00\nDi | DNF", numbered=True)

    assert ask("who came last in the Harbour Walk", page("Harbour Walk", race)).direct.name == "Cy"


def test_a_question_about_the_list_itself_may_ask_for_its_other_end():
    firms = page("3 Largest Companies", table("Company | Employees\nAlder | 900\nBirch | 800\nCedar | 700"))

    assert ask("which of the largest companies has the fewest employees", firms).direct.name == "Cedar"
    assert ask("which company has the fewest employees", firms).winner is None
