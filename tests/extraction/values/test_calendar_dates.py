from datetime import date

import pytest

from extraction.values.calendar_dates import read_date


@pytest.mark.parametrize(
    "text",
    ["2024-05-03T10:00:00Z", "May 3, 2024", "3rd of May 2024", "Fri, 03 May 2024 10:00", "3-May-2024", "2024/5/3"],
)
def test_spellings_of_a_day(text):
    assert read_date(text) == date(2024, 5, 3)


@pytest.mark.parametrize("text", ["03/05/2024", "February 30, 2024", "May 2024", "2024", "Maybe 3, 2024"])
def test_no_day_is_guessed(text):
    assert read_date(text) is None
