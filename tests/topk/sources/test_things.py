from extraction.records import Item
from tests.support.rankings import table
from topk.sources.things import Things


def rows(*names):
    return [Item(rank, name) for rank, name in enumerate(names, 1)]


def test_an_equal_name_is_matched_before_a_like_one():
    things = Things({"crm"})
    things.identify(rows("Zoho CRM"))

    assert things.identify(rows("Zoho", "Zoho CRM")) == [1, 0]


def test_a_name_that_fits_two_things_is_neither():
    things = Things(set())
    things.identify(rows("Dune (1984)", "Dune (2021)"))

    assert things.identify(rows("Dune")) == [2]


def test_a_remake_is_another_film():
    things = Things(set())
    things.identify(table("Film | Year\nSea Ape | 1933\nLong Night | 1990").items)

    assert things.identify(table("Film | Year\nSea Ape | 2005\nLong Night | 1991").items) == [2, 1]
