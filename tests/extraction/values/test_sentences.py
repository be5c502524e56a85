import pytest

from extraction.values import find_quantities, read_quantity


@pytest.mark.parametrize(
    ("text", "value", "unit"),
    [
        ("250 m", 250, "m"),
        ("£500", 500, "GBP"),
        ("30 million", 30e6, ""),
        ("two hours", 2, "h"),
        ("a million", 1e6, ""),
        ("twenty-five Swiss francs", 25, "CHF"),
        ("1.5 million square miles", 1.5e6, "mi²"),
        ("2 hours 30 minutes", 2.5, "h"),
        ("$10 a month", 10, "USD"),
        ("2:05:00", 7500, "s"),
    ],
)
def test_a_quantity_in_a_questions_words(text, value, unit):
    quantity = read_quantity(text)
    assert (quantity.value, quantity.unit) == (value, unit)


@pytest.mark.parametrize("text", ["", "tall", "60 floors", "1990s"])
def test_other_text_is_no_quantity(text):
    assert read_quantity(text) is None


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("top 10 in Canada over 250 m, under £500", ["10", "250 m", "£500"]),
        ("between two hundred and 300 ft since 2010", ["two hundred", "300 ft", "2010"]),
        ("plans under $10 per month for PS5 in the 1990s", ["$10 per month"]),
        ("colder than -40 °C", ["-40 °C"]),
    ],
)
def test_quantities_are_found_with_their_places(text, spans):
    assert [text[start:end] for start, end, _ in find_quantities(text)] == spans
