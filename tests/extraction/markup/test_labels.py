import pytest

from tests.support.pages import NAMES, each, items_of, names_of
from tests.support.tables import items, names


@pytest.mark.parametrize(
    "form",
    [
        '<h2><a href="/{n}" title="{name}">{name:.8}...</a></h2>{prose}',
        '<div><img src="/{n}.jpg" alt="Cover of {name}"><h2>{name:.8}…</h2>{prose}</div>',
        '<h2><a href="/{n}" title="{name}"><i></i> {name:.8}...</a></h2>{prose}',
        '<div data-name="{name}"><h2><span>{name:.8} …</span></h2>{prose}</div>',
    ],
)
def test_clipped_names_are_completed(form):
    assert names_of(each(form)) == NAMES


def test_a_name_that_ends_in_dots_keeps_them():
    rows = ('1|<span title="Greater Ash">Greater A…</span>', '2|<a href="/" title="Review">And Then...</a>')
    assert names(items("!#|Tree", *rows)) == ["Greater Ash", "And Then..."]


@pytest.mark.parametrize(
    "stars",
    [
        '<span role="img" aria-label="4.{n} out of 5 stars"></span>',
        '<div title="Rated 4.{n}/5">★★★★☆</div>',
        '<svg class="stars"><title>4.{n} of 5</title><path d=""/></svg>',
        '<img src="/stars.png" alt="4.{n} stars">',
        '<span aria-label="4.{n} out of 5"></span>',
        '<span data-rating="4.{n}"></span>',
        '<span><i></i><span class="sr-only">Rating: 4.{n} out of 5</span></span>',
    ],
)
def test_a_drawn_rating_is_read_in_tables_and_cards(stars):
    rows = items("!#|Tree|Rating", *(f"{n}|{name}|{stars.format(n=n)}" for n, name in enumerate(NAMES, 1)))
    cards = items_of(each(f"<h2>{{n}}. {{name}}</h2><div>{stars}</div>{{prose}}"))
    for found in (rows, cards):
        assert [item.values["Rating"].value for item in found] == [4.1, 4.2, 4.3, 4.4, 4.5]
