from datetime import date

import pytest

from extraction.values import read_date, read_month, read_year


@pytest.mark.parametrize(
    "text",
    ["2024-05-03T10:00:00Z", "May 3, 2024", "3rd of May 2024", "Fri, 03 May 2024 10:00", "3-May-2024", "2024/5/3"],
)
def test_spellings_of_a_day(text):
    assert read_date(text) == date(2024, 5, 3)


@pytest.mark.parametrize("text", ["03/05/2024", "February 30, 2024", "May 2024", "2024", "Maybe 3, 2024"])
def test_no_day_is_guessed(text):
    assert read_date(text) is None


def test_months_in_each_language():
    assert [read_month(name) for name in ("Sept.", "março", "Dezember", "août", "Maybe")] == [9, 3, 12, 8, None]


def test_a_year_is_not_part_of_a_longer_number():
    assert [read_year(text) for text in ("Population (2010)", "12010", "3.1415", "May 3,2024")] == [
        2010,
        None,
        None,
        2024,
    ]
