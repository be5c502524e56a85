from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.values import Kind, read_column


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


def last(header, *cells):
    return read_column(header, cells)[-1]


@pytest.mark.parametrize(
    ("header", "cells", "value", "unit"),
    [
        ("Mass (kg)", ["9.4e15"], 9.4e15, "kg"),
        ("", ["1.2E-3"], 0.0012, ""),
        ("", ["1h 12m", "58m"], 58, "min"),
        ("Running time", ["58m"], 58, "min"),
        ("", ["2h05"], 2 + 5 / 60, "h"),
        ("", ["3h 24' 36\""], 3.41, "h"),
        ("Duration (h:mm)", ["2:05"], 7500, "s"),
        ("", ["1 1/4 in"], 1.25, "in"),
        ("", ['1-1/2"'], 1.5, "in"),
        ("Length (in)", ["5/8"], 0.625, "in"),
        ("", ["2½ mi"], 2.5, "mi"),
        ("", ["1 1/2", "3/4"], 0.75, ""),
        ("", ["6 ft 1 1⁄2 in"], 6.125, "ft"),
        ("", ["6'3"], 6.25, "ft"),
        ("Height", ["7-0", "6-3"], 6.25, "ft"),
        ("", ["11st 7lb"], 11.5, "st"),
        ("", ["512 KiB"], 512, "KiB"),
        ("Built", ["480 BC", "AD 45"], 45, "year"),
        ("", ["AD 120", "79 CE"], 79, "year"),
        ("Reign", ["18 BCE – 28 CE"], -18, "year"),
        ("Profit", ["310", "(940)"], -940, ""),
        ("", ["$(1.5) million"], -1.5e6, "USD"),
        ("", ["3,5 millones"], 3.5e6, ""),
        ("Price (€)", ["$5"], 5, "USD"),
        ("", ["$5 CAD"], 5, "CAD"),
        ("Price (CNY)", ["¥50"], 50, "CNY"),
        ("Speed (ft/min)", ["3.6"], 3.6, ""),
        ("Height (m/ft)", ["3.6"], 3.6, "m"),
        ("Height", ["828 M"], 828, "m"),
        ("Annual fee", ["$95", "None"], 0, "USD"),
        ("Density (g/cm³)", ["3.6"], 3.6, ""),
        ("Height", ["10 m", "12 m", "Roof: 310 m"], 310, "m"),
        ("Pricing", ["3 paid plans from $4/user/month"], 4, "USD"),
        ("Time", ["1:30:00.5", "+1:02.5"], 5463, "s"),
        ("Time", ["2:30 p.m."], 14.5, "time of day"),
    ],
)
def test_notations(header, cells, value, unit):
    quantity = last(header, *cells)
    assert (quantity.value, quantity.unit) == (pytest.approx(value), unit)


@pytest.mark.parametrize(
    ("header", "cells", "kind", "parts"),
    [
        ("Points", ["5", "050"], Kind.EXACT, ()),
        ("", ["~1.6"], Kind.APPROXIMATE, ()),
        ("", ["1,900 (estimated)"], Kind.APPROXIMATE, ()),
        ("", ["<1"], Kind.AT_MOST, ()),
        ("", ["500+"], Kind.AT_LEAST, ()),
        ("", ["10M+"], Kind.AT_LEAST, ()),
        ("Price", ["Paid plans start at $5"], Kind.AT_LEAST, ()),
        ("", ["$50–100 million"], Kind.RANGE, (50e6, 100e6)),
        ("", ["$5-10m"], Kind.RANGE, (5e6, 10e6)),
        ("", ["900 m to 1.2 km"], Kind.RANGE, (900, 1200)),
        ("Pricing", ["3 plans, $4-$12.50/user/month"], Kind.RANGE, (4, 12.5)),
        ("Players", ["2–4"], Kind.RANGE, (2, 4)),
        ("Price", ["Free – $12"], Kind.RANGE, (0, 12)),
        ("Opened", ["1990s"], Kind.RANGE, (1990, 1999)),
        ("Built", ["5th century BC"], Kind.RANGE, (-500, -401)),
        ("Career", ["1998–02"], Kind.SPAN, (1998, 2002)),
        ("Career", ["1998–present"], Kind.SPAN, (1998,)),
        ("", ["$5", "Free"], Kind.FREE, ()),
        ("", ["1st", "22nd (q)"], Kind.ORDINAL, ()),
        ("", ["4.5 out of 5 stars"], Kind.RATING, (4.5, 5)),
        ("", ["4/5"], Kind.RATING, (4, 5)),
        ("", ["3–1", "2–4"], Kind.SCORE, (2, 4)),
        ("", ["L 16–20 OT"], Kind.SCORE, (16, 20)),
        ("", ["30 × 20 × 5 cm"], Kind.DIMENSIONS, (30, 20, 5)),
        ("", ["02134", "90210"], Kind.CODE, ()),
        ("ZIP code", ["90210"], Kind.CODE, ()),
    ],
)
def test_kinds(header, cells, kind, parts):
    quantity = last(header, *cells)
    assert (quantity.kind, quantity.parts, quantity.whole) == (kind, parts, kind is Kind.EXACT)


def test_bounds_and_ranges_have_two_ends():
    ends = [(each.low, each.high) for each in read_column("", ["<1 km", "2 km", "3–4 km", "5+ km"])]
    assert ends == [(-inf, 1000), (2000, 2000), (3000, 4000), (5000, inf)]


def test_prices_compare_by_the_month():
    cells = ["Free", "$30 a year", "$72/2 years", "$4 per user per month", "$6/mo", "$2 weekly"]
    magnitudes = [each.magnitude for each in read_column("Price", cells)]
    assert magnitudes == [0, 2.5, 3, 4, 6, pytest.approx(8.7, abs=0.01)]


def test_a_period_in_the_header_or_the_first_row_holds_for_the_rest():
    assert last("Price per year", "$24").magnitude == 2
    assert last("Price", "$12/year", "$24").magnitude == 2


def test_a_free_trial_is_not_a_free_price():
    assert values("Price", "$5", "$6", "Free trial", "Free 14-day trial, then $9") == [5, 6, None, 9]


def test_currencies_stay_apart():
    assert [each.dimension for each in read_column("Price", ["$112", "€101", "£87"])] == ["USD", "EUR", "GBP"]


def test_ratings_on_two_scales_compare():
    assert [each.magnitude for each in read_column("", ["7/10", "9/10", "4/5"])] == [7, 9, 8]


def test_a_lap_is_not_a_second():
    assert values("Time", "1:00.0", "+0.5", "+1 lap", "Engine") == [60, 60.5, None, None]


def test_dates_have_their_iso_form():
    cells = ["28/01/2019", "March 2020", "1998", "3 de março de 2021"]
    assert [each.iso for each in read_column("Opened", cells)] == ["2019-01-28", "2020-03", "1998", "2021-03-03"]


def test_days_without_a_year_sort_through_a_season():
    days = read_column("Date", ["September 9", "Dec. 30", "January 6"])
    assert [each.iso for each in days] == ["--09-09", "--12-30", "--01-06"]
    assert days[0].magnitude < days[1].magnitude < days[2].magnitude


def test_whole_means_that_the_number_says_it_all():
    cells = ["828 m", "792 ft (241 m)", "828 (2,717)", "828 m (2019)", "600 m*", "c. 500 m"]
    assert [each.whole for each in read_column("Height m (ft)", cells)] == [True] * 3 + [False] * 3
