import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.values.quantities import read_column


def values(header, *cells):
    return [quantity and quantity.value for quantity in read_column(header, cells)]


@pytest.mark.parametrize(
    ("header", "cell", "value", "unit"),
    [
        ("", "1,284", 1284, ""),
        ("", "1.204,5", 1204.5, ""),
        ("", "1\u202f284\u202f000", 1_284_000, ""),
        ("", "12,84,000", 1_284_000, ""),
        ("", "$2.9 billion", 2.9e9, "USD"),
        ("", "£85m", 85e6, "GBP"),
        ("", "C$ 40", 40, "CAD"),
        ("", "99,90 €", 99.9, "EUR"),
        ("", "1.477B", 1.477e9, ""),
        ("", "792 ft (241 m)", 792, "ft"),
        ("", "828 m 2,717 ft", 828, "m"),
        ("", "6 ft 6 in", 6.5, "ft"),
        ("", "3755 km2", 3755, "km²"),
        ("", "1.5 million sq mi", 1.5e6, "mi²"),
        ("", "−3.2%", -3.2, "%"),
        ("", "-$1.5B", -1.5e9, "USD"),
        ("", "($250)", -250, "USD"),
        ("", "c. 5,000", 5000, ""),
        ("", "$50–100 million", 50e6, "USD"),
        ("", "1.9 × 10²⁷ kg", 1.9e27, "kg"),
        ("", "2h 30m", 2.5, "h"),
        ("", "1:02:03", 3723, "s"),
        ("", "9.2/10", 9.2, ""),
        ("Height ft (m)", "947 (289)", 947, "ft"),
        ("Height (ft)", "1776", 1776, "ft"),
        ("Area in km²", "580.03", 580.03, "km²"),
        ("Density (people/km²)", "5,630", 5630, "/km²"),
        ("Revenue (USD billions)", "$469", 469e9, "USD"),
        ("Revenue (USD billions)", "$900 million", 900e6, "USD"),
        ("Price (AUD)", "$5", 5, "AUD"),
        ("Fee (£m)", "30.5", 30.5e6, "GBP"),
        ("Volume (in 000's)", "4.5", 4500, ""),
        ("Deaths per million", "12", 12, ""),
        ("Rate per 100,000", "12", 12, ""),
        ("Population", "8.3m", 8.3e6, ""),
        ("Depth", "8.3m", 8.3, "m"),
        ("Elevation", "1998", 1998, ""),
        ("Opened", "1998", 1998, "year"),
        ("Opened", "1990s", 1990, "year"),
        ("Built", "2570 BC", -2570, "year"),
        ("Career", "1969–76", 1969, "year"),
        ("Date", "1 January 2020", 2020, "date"),
    ],
)
def test_value_and_unit(header, cell, value, unit):
    [quantity] = read_column(header, [cell])
    assert (quantity.value, quantity.unit) == (pytest.approx(value), unit)


@pytest.mark.parametrize(
    "ascending",
    [
        ["792 ft", "250 m", "0.3 km"],
        ["900 acres", "4 km²", "2 sq mi"],
        ["$900 million", "$1.2bn"],
        ["1,015 days", "69 years, 49 days", "69 years, 349 days", "70 years"],
        ["300 BC", "1872", "September 25, 1890", "1 Oct 1890", "1891-02-03"],
        ["02/03/2020", "01/04/2020", "25/04/2020"],
        ["03/02/2020", "04/01/2020", "04/25/2020"],
    ],
)
def test_magnitudes_sort_across_units(ascending):
    quantities = read_column("", ascending)
    magnitudes = [quantity.magnitude for quantity in quantities]
    assert magnitudes == sorted(set(magnitudes))
    assert len({quantity.dimension for quantity in quantities}) == 1


def test_the_column_settles_an_ambiguous_separator():
    assert values("", "1.204", "976,25") == [1204, 976.25]
    assert values("", "1.204", "976.25") == [1.204, 976.25]
    assert values("", "1,204", "9,75") == [1.204, 9.75]
    assert values("", "1.284", "1.107", "962") == [1284, 1107, 962]


def test_one_stray_decimal_comma_is_still_a_decimal():
    assert values("", "30.5", "16,25", "12.0") == [30.5, 16.25, 12]


def test_a_unit_in_the_first_row_holds_for_the_rest():
    assert [quantity.unit for quantity in read_column("Gross", ["$500", "400", "300"])] == ["USD"] * 3


def test_blanks_do_not_make_a_column_text():
    assert values("", "—", "N/A", "", "12") == [None, None, None, 12]


def test_a_counted_noun_is_allowed_when_the_column_shares_it():
    assert values("", "12 goals", "1 goal") == [12, 1]


@pytest.mark.parametrize(
    "cells",
    [
        ["12 Angry Men", "200 Public Square"],
        ["Vertigo", "1917", "Alien"],
        ["25°11′50″N 55°16′26″E"],
        ["03/04/2020", "05/06/2020"],
        ["1.2.3", "10.0.4"],
    ],
)
def test_text_that_starts_with_digits_is_not_a_quantity(cells):
    assert read_column("", cells) == [None] * len(cells)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from([*"019.,-$€%/:( ²٣İ", "m", "ſ", "bn", "ft", "BC", "May", "000"])).map("".join))
)
def test_any_text_gives_one_result_a_cell(cells):
    assert len(read_column("".join(cells[:1]), cells)) == len(cells)
