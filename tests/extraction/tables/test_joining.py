import pytest

from tests.support.tables import names, read, table

FIRST = ("!Tree|Height|City", "Oak|90|Ely", "Ash|80|Rye", "Fir|70|Ayr")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("!#|Tree", "1|Oak", "2|Ash", "3|Fir"), ("!#|Tree", "4|Elm", "5|Yew", "6|Box")),
        (("!#|Tree", "1|Oak", "2|Ash", "3|Fir"), ("4|Elm", "5|Yew", "6|Box")),
        (("!#|Tree", "6|Box", "5|Yew", "4|Elm"), ("!#|Tree", "3|Fir", "2|Ash", "1|Oak")),
        (FIRST, ("!Tree|Height|Town", "Elm|60|Wem", "Yew|50|Looe", "Box|40|Diss")),
    ],
)
def test_a_ranking_that_goes_on_is_joined(first, second):
    [found] = read(f"{table(*first)}<h2>More</h2>{table(*second)}")
    assert names(found.items) == ["Oak", "Ash", "Fir", "Elm", "Yew", "Box"]
    assert len(found.tables) == 2


def test_an_alphabet_of_tables_is_joined():
    [found] = read(table("!Tree|Age", "Alder|1", "Ash|7", "Aspen|3") + table("!Tree|Age", "Bay|9", "Beech|2", "Box|5"))
    assert len(found.items) == 6


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("!#|Tree", "1|Oak", "2|Ash"), ("!#|Tree", "1|Elm", "2|Yew")),
        (FIRST, ("!Tree|Height|City", "Elm|85|Wem", "Yew|50|Looe", "Box|40|Diss")),
    ],
)
def test_a_ranking_that_starts_again_is_not(first, second):
    assert len(read(table(*first) + table(*second))) == 2


def test_sections_that_each_count_from_one_are_separate_lists():
    found = read(table("!#|Tree", "!<colspan=2>Hard", "1|Ash", "2|Oak", "!<colspan=2>Soft", "1|Fir", "2|Yew"))
    assert [(each.caption, names(each.items)) for each in found] == [("Hard", ["Ash", "Oak"]), ("Soft", ["Fir", "Yew"])]
