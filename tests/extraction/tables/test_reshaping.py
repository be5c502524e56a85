import pytest

from tests.support.tables import items, names, ranked, read, table

THREE = [(1, "Ash"), (2, "Oak"), (3, "Fir")]


@pytest.mark.parametrize(
    "rows",
    [
        ("!Rank|Tree||Rank|Tree", "1|Ash||3|Fir", "2|Oak|||"),
        ("!Rank|Tree|Rank|Tree", "1|Ash|2|Oak", "3|Fir||"),
        ("1|Ash|3|Fir", "2|Oak||"),
    ],
)
def test_side_by_side_groups_are_one_ranking(rows):
    assert ranked(items(*rows)) == THREE


def test_side_by_side_rankings_stay_apart():
    found = read(table("!<colspan=2>Hard|<colspan=2>Soft", "!#|Tree|#|Tree", "1|Ash|1|Fir", "2|Oak|2|Yew"))
    assert [(each.caption, names(each.items)) for each in found] == [("Hard", ["Ash", "Oak"]), ("Soft", ["Fir", "Yew"])]


@pytest.mark.parametrize(
    "markup",
    [
        table("!Tree", "Ash", "Oak", "Fir") + table("!Height", "30", "25", "20"),
        table("!Tree|Height") + table("Ash|30", "Oak|25", "Fir|20"),
    ],
)
def test_frozen_columns_and_headers_are_put_back(markup):
    [found] = read(markup)
    assert (ranked(found.items), found.items[2].attributes) == (THREE, {"Height": "20"})


@pytest.mark.parametrize("corner", ["", "Feature"])
def test_items_as_columns(corner):
    found = items(f"!{corner}|Ash|Oak|Fir", "Price|$5|$9|$2", "Weight|3 kg|4 kg|2 kg")
    assert (ranked(found), found[1].attributes) == (THREE, {"Price": "$9", "Weight": "4 kg"})


@pytest.mark.parametrize(
    "rows",
    [
        ("!Pros|Cons", "Cheap|Loud", "Light|Slow"),
        ("Colour|Green", "Origin|Europe", "Leaf|Lobed"),
        ("*|Felled since", "†|Disputed", "^|Estimated"),
    ],
)
def test_verdicts_fact_sheets_and_legends_are_no_lists(rows):
    assert read(table(*rows)) == []
