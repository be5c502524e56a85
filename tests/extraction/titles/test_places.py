import pytest

from extraction.titles.places import place_key, places_in, within


@pytest.mark.parametrize(
    "names",
    [
        ["united states", "the U.S.", "USA", "American"],
        ["world", "Earth", "worldwide"],
        ["sao paulo", "São Paulo"],
        ["turkey", "Türkiye", "Turkish"],
        ["cincinnati", "Cincinnati, Ohio", "cincinnati oh"],
        ["smallville", "Smallville, Kansas"],
        ["bern", "the canton of Bern", "City of Bern"],
    ],
)
def test_the_names_of_a_place_share_a_key(names):
    assert {place_key(name) for name in names} == {names[0]}


@pytest.mark.parametrize(
    ("inner", "outer"),
    [
        ("Calgary", "North America"),
        ("Maharashtra", "Asia"),
        ("Kenya", "world"),
        ("downtown Phoenix", "Arizona"),
        ("Cardiff", "England and Wales"),
    ],
)
def test_places_lie_within_others_and_not_the_reverse(inner, outer):
    assert within(place_key(inner), place_key(outer))
    assert not within(place_key(outer), place_key(inner))


@pytest.mark.parametrize(("inner", "outer"), [("New Mexico", "Mexico"), ("Portland", "Jamaica"), ("Peru", "USA")])
def test_a_shared_name_puts_no_place_in_another(inner, outer):
    assert not within(place_key(inner), place_key(outer))


def test_places_are_found_in_text():
    assert places_in("Dutch clubs in New York City and the U.K.") == {"netherlands", "new york", "united kingdom"}
    assert places_in("give us nice turkey recipes") == set()
    assert places_in("lakes in turkey") == {"turkey"}
