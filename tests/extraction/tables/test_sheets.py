import pytest

from tests.support.tables import items, names, read, table


def test_a_title_row_becomes_the_caption():
    [found] = read(table("!<colspan=2>Tall trees", "!Tree|Height", "Ash|30", "Oak|25", "<colspan=2>Source: a survey"))
    assert (found.caption, found.name_column, names(found.items)) == ("Tall trees", "Tree", ["Ash", "Oak"])


@pytest.mark.parametrize("mark", ["!", ""])
def test_stacked_headers_are_joined(mark):
    found = items(
        "!<rowspan=2>Tree|<colspan=2>Height|<colspan=2>Count", mark + "m|ft|2010|2020", "Ash|30|98|5|6", "Oak|3|9|1|2"
    )
    assert found[0].attributes == {"Height (m)": "30", "Height (ft)": "98", "Count 2010": "5", "Count 2020": "6"}


@pytest.mark.parametrize("header", ["Tree|Height", "<b>Tree</b>|<b>Height</b>"])
def test_a_header_of_plain_cells(header):
    assert items(header, "Ash|30", "Oak|25")[0].attributes == {"Height": "30"}


def test_without_a_header_the_first_row_is_an_item():
    assert names(items("1|Ash|30", "2|Oak|25")) == ["Ash", "Oak"]


def test_repeated_headers_are_dropped():
    assert names(items("!Tree|Height", "Ash|30", "Tree|Height", "Oak|25", "!Tree|Height")) == ["Ash", "Oak"]


def test_section_rows_become_a_column():
    found = items("!Tree|Height", "!<colspan=2>Hard", "Ash|30", "Oak|25", "!<colspan=2>Soft", "Fir|20")
    assert [(item.name, item.attributes["Section"]) for item in found] == [
        ("Ash", "Hard"),
        ("Oak", "Hard"),
        ("Fir", "Soft"),
    ]


def test_a_wide_row_under_each_item_is_its_description():
    found = items("!Tree|Height", "Ash|30", "<colspan=2>Pale wood.", "Oak|25", "<colspan=2>Slow to grow.")
    assert [item.description for item in found] == ["Pale wood.", "Slow to grow."]


def test_a_row_of_units_belongs_to_the_header():
    assert items("!Tree|Height", "|(m)", "Ash|30", "Oak|25")[0].values["Height (m)"].unit == "m"


def test_an_advert_is_no_section():
    assert items("!Tree|Height", "Ash|30", "<colspan=2>Advertisement", "Oak|25")[1].attributes == {"Height": "25"}
