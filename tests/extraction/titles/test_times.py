import datetime

import pytest

from extraction.titles.defaults import default_vocabulary
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_query
from extraction.titles.times import years


@pytest.mark.parametrize(
    ("time", "span"),
    [
        ("week of May 7, 2019", (2019, 2019)),
        ("2010-2014", (2010, 2014)),
        ("1999/00", (1999, 2000)),
        ("'80s", (1980, 1989)),
        ("2000s", (2000, 2009)),
        ("sixties", (1960, 1969)),
        ("20th century", (1900, 2000)),
        ("Last Year", (2025, 2025)),
        ("past five years", (2021, 2026)),
        ("today", (2026, 2026)),
        ("all time", None),
        (None, None),
    ],
)
def test_a_time_covers_years(time, span):
    assert years(time, datetime.date(2026, 3, 1)) == span


def test_another_language_s_month_is_not_one_in_english():
    assert parse_query("best chess set 2024", default_vocabulary()) == Parse(None, "chess set", "best", "2024")
