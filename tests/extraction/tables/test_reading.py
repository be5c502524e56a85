from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.tables import items, names, read, table


def test_link_and_picture_are_the_items_own():
    flag = '<a href="/uk"><img src="/flag.png" width="23"></a>'
    photo = '<img src="data:," data-src="/ash.jpg">'
    ash, oak = items("!Photo|Tree", f'{photo}|{flag} <a href="/ash">Ash</a>', f'|{flag} <a href="javascript:x">Oak</a>')
    assert (ash.url, ash.image) == ("http://trees.test/ash", "http://trees.test/ash.jpg")
    assert (oak.url, oak.image) == (None, None)


def test_an_item_over_two_rows_is_one_item():
    ash, oak = items("!Tree|Site", "<rowspan=2>Ash|Ely", "Rye", "Oak|Ayr", concept="trees")
    assert (ash.attributes, oak.rank) == ({"Site": "Ely; Rye"}, 2)


def test_years_after_the_names_become_a_column():
    first, _ = items("!Film|Score", "<a href=a>Vertigo</a> (1958)|9", "<a href=b>Alien</a> (1979)|8")
    assert (first.name, first.values["Year"].value, first.description) == ("Vertigo", 1958, None)


CELLS = st.tuples(
    st.sampled_from(["", "", "", "<rowspan=2>", "<rowspan=0>", "<colspan=2>", "<colspan=3 rowspan=2>"]),
    st.sampled_from(["", "1", "2", "1.<br>", "Ash", "2. Oak", "Rank", "Price", "Total", "*", "5 m", "<br>", "Feature"]),
).map("".join)
ROWS = st.tuples(st.sampled_from(["", "", "!"]), st.lists(CELLS, max_size=4).map("|".join)).map("".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.lists(ROWS, max_size=6), max_size=3))
def test_any_grid_gives_named_items_with_values_for_their_own_columns(tables):
    for found in read("".join(table(*rows) for rows in tables)):
        assert len(found.items) == len(found.elements) > 1
        assert all(item.name and item.values.keys() <= item.attributes.keys() for item in found.items)


def test_a_last_row_that_adds_up_the_others_is_no_item():
    found = items("!Club|Games|Goals", "Ash|30|4", "Oak|25|9", "Fir|20|1", "Yew|10|2", "Career|85|16")
    assert names(found) == ["Ash", "Oak", "Fir", "Yew"]


def test_a_table_of_figures_is_named_by_its_first_column():
    found = items("!Election|Votes|Seats", "1963|8,100|4", "1967|9,250|9", "1971|7,400|1")
    assert names(found) == ["1963", "1967", "1971"]


def test_years_after_an_empty_corner_are_a_header():
    assert items("|1948|1952", "Farmers|50|45", "Miners|61|58", "Clerks|40|42")[0].attributes == {
        "1948": "50",
        "1952": "45",
    }
