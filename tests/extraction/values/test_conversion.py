import pytest

from extraction.values import System, convert, counterpart, in_terms_of, read_column, read_quantity, unit_named
from extraction.values.units import MEASURES
from tests.support.manual import examples


@pytest.mark.parametrize(
    ("text", "unit", "value"), [("1 mi", "km", 1.609344), ("100 °C", "fahrenheit", 212), ("12 in", "feet", 1)]
)
def test_conversion(text, unit, value):
    converted = convert(read_quantity(text), unit_named(unit))
    assert (converted.value, converted.magnitude) == (pytest.approx(value), read_quantity(text).magnitude)


def test_both_ends_of_a_range_are_converted():
    assert convert(read_quantity("1–2 km"), unit_named("m")).parts == (1000, 2000)


@pytest.mark.parametrize(("text", "unit"), [("$5", "euros"), ("5 kg", "m"), ("5", "m")])
def test_no_conversion_between_dimensions_or_currencies(text, unit):
    assert convert(read_quantity(text), unit_named(unit)) is None


def test_every_counterpart_measures_the_same_in_the_other_system():
    for unit in (unit for unit in MEASURES.values() if unit.counterpart):
        [system] = set(System) - {unit.system}
        other = counterpart(unit, system)
        assert (other.dimension, other.system, counterpart(unit, unit.system)) == (unit.dimension, system, unit)


@pytest.mark.parametrize(
    ("asked", "cell", "magnitude"),
    [
        ("1000", "792 ft", 304.8),
        ("250 m", "792 ft", 250),
        ("500 pounds", "£87", 500),
        ("5m", "$2 million", 5e6),
        ("5m", "3:20", 300),
        ("$60,000", "$90,000 a year", 5000),
        ("$10 a month", "$30/year", 10),
        ("2010", "3 May 2024", 2010),
        ("£500", "$400", None),
        ("250 ft", "300", None),
        ("3", "02134", None),
    ],
)
def test_the_cell_settles_what_a_question_leaves_open(asked, cell, magnitude):
    quantity = in_terms_of(read_quantity(asked), read_column("", [cell])[0])
    assert (quantity and quantity.magnitude) == magnitude


def test_the_manuals_example():
    names = {}
    exec(*examples("docs/values.md", "python"), names)
    assert names["cell"].period == "year"
