import sys

import pytest

from tests.support.public_answers import NO_RESULT, answer_with_column


def test_numbers_are_numbers_under_their_unit():
    frame = answer_with_column("Height", ["1,828 m", "632.5 m", "unknown"]).to_pandas()
    assert frame["Height (m)"].sum() == 2460.5
    assert frame["Height (as written)"][2] == "unknown"
    assert frame["Rank"].dtype == "int64"


def test_dates_are_dates_and_a_missing_day_shows():
    frame = answer_with_column("Opened", ["4 May 1998", "March 2010", "2 June 1350"]).to_pandas()
    assert list(frame["Opened"].dt.strftime("%Y-%m-%d")) == ["1998-05-04", "2010-03-01", "1350-06-02"]
    assert frame["Opened (as written)"][1] == "March 2010"


def test_a_refusal_is_an_empty_frame():
    frame = NO_RESULT.to_pandas()
    assert frame.empty and "Name" in frame


def test_without_pandas_the_hint_is_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    monkeypatch.delitem(sys.modules, "topk.public.frames", raising=False)
    with pytest.raises(ImportError, match=r"\Ato_pandas\(\) needs pandas: pip install pandas\Z"):
        NO_RESULT.to_pandas()
