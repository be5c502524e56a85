import pytest

from extraction.titles.places import lies_in, place_key, place_kind, place_name, places_in, within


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


@pytest.mark.parametrize(
    ("cell", "place", "expected"),
    [
        ("Shenzhen", "China", True),
        ("Shenzhen", "Asia", True),
        ("Shenzhen", "Europe", False),
        ("Shenzhen", "Guangzhou", False),
        ("Hong Kong", "China", True),
        ("Toronto, ON", "Canada", True),
        ("Toronto, CA", "California", False),
        ("San Jose, CA 95112", "USA", True),
        ("Perth, WA", "Australia", True),
        ("New Orleans, LA", "Louisiana", True),
        ("Washington, D.C.", "Washington State", False),
        ("TX", "United States", True),
        ("CHN", "Asia", True),
        ("🇳🇱 Dutch", "EU", True),
        ("Norway", "EU", False),
        ("Dubai", "the Middle East", True),
        ("Mexico", "Latin America", True),
        ("Mexico", "North America", True),
        ("Aarhus", "Scandinavia", True),
        ("Cardiff", "England and Wales", True),
        ("Trinidad & Tobago", "Caribbean", True),
        ("northern Italy", "Europe", True),
        ("Canterbury, Kent", "UK", True),
        ("Brooklyn", "NYC", True),
        ("New York, NY", "NYC", True),
        ("Smallville, Kansas", "Midwest", True),
        ("Smallville, Kansas", "Smallville", True),
        # Namesakes
        ("Paris", "France", True),
        ("Paris, Texas", "France", False),
        ("Paris, Kentucky", "Europe", False),
        ("Paris", "Paris, Texas", False),
        ("London, Ontario", "London", False),
        ("London, ON", "London, Canada", True),
        ("Springfield", "United States", True),
        ("Springfield", "Illinois", None),
        ("Valencia", "Spain", None),
        ("Valencia", "Asia", False),
        ("Georgia", "Asia", None),
        ("Atlanta, Georgia", "Asia", False),
        ("Atlanta", "Georgia", True),
        ("Luxembourg", "Belgium", False),
        ("Lebanon, New Hampshire", "Asia", False),
        # Several places, and countries on two continents
        ("Nepal, China", "Nepal", True),
        ("Nepal/China", "China", True),
        ("India Pakistan", "Pakistan", True),
        ("Nepal/China", "India", False),
        ("Russia", "Europe", True),
        ("Russia", "Asia", True),
        ("Türkiye", "Europe", True),
        ("Moscow, Russia", "Asia", False),
        ("Vladivostok", "Europe", False),
        ("Istanbul", "Europe", True),
        # Not known
        ("China", "Shenzhen", None),
        ("Asia", "Middle East", None),
        ("Alps", "France", None),
        ("Palo Alto", "Silicon Valley", None),
        ("Buffalo, New York", "New York", None),
        ("Bank of China Tower", "China", None),
        ("Smallville", "Kansas", None),
        ("France / Ruritania", "Spain", None),
        ("Central", "Africa", None),
        ("NA", "Africa", None),
        ("CA", "Canada", None),
        ("", "Asia", None),
    ],
)
def test_whether_a_cell_lies_in_a_place(cell, place, expected):
    assert lies_in(cell, place_key(place)) is expected


@pytest.mark.parametrize(
    ("cell", "context", "place", "expected"),
    [
        ("Valencia", "Largest cities in Spain", "europe", True),
        ("Georgia", "US states by area", "asia", False),
        ("CA", "Tallest buildings in the United States", "california", True),
        ("London", "Canadian cities", "ontario", True),
        ("London, UK", "Canadian cities", "ontario", False),
    ],
)
def test_the_context_chooses_among_namesakes(cell, context, place, expected):
    assert lies_in(cell, place, context) is expected


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("mideast", "region", "Middle East"),
        ("holland", "country", "Netherlands"),
        ("tx", "division", "Texas"),
        ("sao paulo", "town", "São Paulo"),
        ("london ontario", "town", "London, Ontario"),
        ("smallville", None, "Smallville"),
    ],
)
def test_a_place_has_a_kind_and_a_name(text, kind, name):
    assert (place_kind(place_key(text)), place_name(place_key(text))) == (kind, name)


def test_a_cell_of_thousands_of_words_is_read():
    assert place_key("town of " * 3000 + "Bern") == "bern"
    assert within("far " * 3000 + "bern", "europe")
