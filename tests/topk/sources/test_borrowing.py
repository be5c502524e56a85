from dataclasses import replace

from extraction.titles.defaults import default_vocabulary
from tests.support.rankings import page, table
from topk.judging import as_it_stands
from topk.sources import borrow, borrowable

PEOPLE = "Country | Population\nUnited States | 900\nGeorgia | 800\nFrance | 70\nPeru | 60"
AREAS = "Country | Area (km²)\nUSA | 9,800\nPeru | 1,280\nFrance | 640\nGeorgia | 69"


def listed(title, rows, site="b.example", **fields):
    one = page(title, replace(table(rows), **fields), site=site)
    return as_it_stands(one, one.main)


def cells(name, *lenders, rows=PEOPLE, title="Most populous countries"):
    winner = listed(title, rows, "a.example")
    lent = borrow(winner, len(winner.items), name, lenders, default_vocabulary())
    return lent and [item.attributes.get(lent[1].column) for item in lent[0].items]


def test_rows_are_joined_by_name():
    assert cells("area", listed("Countries by area", AREAS)) == ["9,800", "69", "640", "1,280"]


def test_a_restricted_or_repeated_name_stays_empty():
    lender = listed("Countries by area", AREAS.replace("France", "France (metropolitan)") + "\nPeru | 5")

    assert cells("area", lender) == ["9,800", "69", None, None]


def test_a_table_of_other_things_lends_nothing():
    states = listed("States by area", "State | Area\nTexas | 695\nGeorgia | 153\nOhio | 116\nMaine | 91")

    assert cells("area", states) is None


def test_a_namesake_is_told_by_another_column():
    cities = (
        "City | State | {}\nAustin | Texas | 9\nBoston | Massachusetts | 8\nDenver | Colorado | 7\nPortland | {} | 6"
    )
    lender = listed("Cities by area", cities.format("Area", "Maine"))

    assert cells("area", lender, rows=cities.format("Population", "Oregon")) == ["9", "8", "7", None]


def test_films_are_joined_however_few_are_shared_but_not_a_remake():
    grosses = "Film | Year | Gross\nSea Ape | 2005 | 9\nLong Night | 1990 | 8\nRed Kite | 2001 | 7\nOld Mill | 1999 | 6"
    ratings = "Film | Year | Rating\nSea Ape | 1933 | 9.1\nLong Night | 1990 | 8.8\nAva | 1950 | 8\nBrae | 1960 | 7"

    lent = cells("rating", listed("Top movies", ratings), rows=grosses, title="Highest-grossing films")

    assert lent == [None, "8.8", None, None]


def test_the_title_may_name_a_bare_column_or_narrow_a_named_one():
    total = listed("Countries by area", AREAS.replace("Area", "Total"), sorted_by="Total (km²)")
    forests = listed("Countries by forest area", AREAS, sorted_by="Area (km²)")

    assert cells("area", total) == ["9,800", "69", "640", "1,280"]
    assert cells("area", forests) is None


def test_the_newest_column_is_taken():
    gdp = "Country | GDP (2012) | GDP (2022)\nUSA | 16 | 25\nFrance | 2 | 3\nPeru | 1 | 2\nGeorgia | 0 | 1"

    assert cells("gdp", listed("Countries by GDP", gdp)) == ["25", "1", "3", "2"]


def test_suggestions_are_columns_that_are_new_and_stand_alone():
    header = "Country | Population | Area (km²) | Capital | Change | Notes"
    lender = listed(
        "Countries", header + "".join(f"\n{name} | 1 | 2 | Ava | 3 | x" for name in ("USA", "Peru", "France"))
    )

    assert borrowable(listed("Most populous countries", PEOPLE), 4, [lender], default_vocabulary()) == [
        "area",
        "capital",
    ]
