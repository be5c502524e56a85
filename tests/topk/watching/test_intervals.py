import pytest

from topk.watching.intervals import IntervalError, describe_interval, read_interval


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("30m", "30 minutes"), ("90 mins", "90 minutes"), (" 6 Hours", "6 hours"), ("24h", "day"), ("week", "week")],
)
def test_intervals_as_people_write_them(typed, meant):
    assert describe_interval(read_interval(typed)) == meant
    assert read_interval(meant) == read_interval(typed)


@pytest.mark.parametrize("typed", ["", "6", "1m", "30s", "0d", "-1d", "999999w", "6 months", "soon"])
def test_others_are_refused_with_examples(typed):
    with pytest.raises(IntervalError, match="such as 30m"):
        read_interval(typed)
