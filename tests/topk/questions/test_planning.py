import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from extraction.titles.defaults import default_vocabulary
from topk.questions import Category, Order, Period, Place, Plan, Shape, Threshold, read_plan

TODAY = datetime.date(2026, 6, 1)


def plan(text):
    return read_plan(text, default_vocabulary(), today=TODAY)


def subject(text):
    return [phrase.text for phrase in plan(text).subject]


@pytest.mark.parametrize(
    "text",
    [
        "top 10 biggest banks",
        "I need the 10 biggest banks for an article",
        "banks biggest top ten please",
        "what are the ten biggest banks?",
    ],
)
def test_chatter_and_word_order_change_nothing(text):
    assert (subject(text), plan(text).order, plan(text).window.k) == (["banks"], Order("biggest"), 10)


@pytest.mark.parametrize(
    ("text", "low", "high", "unit", "measure", "negated"),
    [
        ("lakes deeper than 250 m", 250, None, "m", "", False),
        ("countries with a population between 30 and 70 million", 30e6, 70e6, "", "population", False),
        ("tents under £500", None, 500, "GBP", "", False),
        ("tents that cost $360 or more", 360, None, "USD", "", False),
        ("towers with 60+ floors", 60, None, "", "floors", False),
        ("towers with no more than 50 floors", 50, None, "", "floors", True),
        ("towns with a population over 9,000 or under 100", 100, 9000, "", "population", True),
    ],
)
def test_thresholds(text, low, high, unit, measure, negated):
    [limit] = plan(text).conditions_of(Threshold)

    assert (limit.low and limit.low.value, limit.high and limit.high.value) == (low, high)
    assert ((limit.low or limit.high).unit, limit.measure, limit.negated) == (unit, measure, negated)


@pytest.mark.parametrize(
    ("text", "first", "last", "event"),
    [
        ("towers built before 1990", None, 1989, "built"),
        ("films from the 90s", 1990, 1999, ""),
        ("firms founded since 2020", 2020, None, "founded"),
        ("albums between 1970 and 1975", 1970, 1975, ""),
        ("best albums of all time", None, None, ""),
    ],
)
def test_periods(text, first, last, event):
    [period] = plan(text).conditions_of(Period)

    assert (period.first, period.last, period.event) == (first, last, event)


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("tallest towers in Canada outside Toronto", [(("Canada",), False), (("Toronto",), True)]),
        ("largest banks outside the US and China", [(("US", "China"), True)]),
        ("largest non-Chinese banks", [(("Chinese",), True)]),
        ("give us the best turkey recipes", []),
    ],
)
def test_places(text, places):
    assert [(place.names, place.negated) for place in plan(text).conditions_of(Place)] == places


@pytest.mark.parametrize(
    ("text", "values", "negated"),
    [
        ("hotels with a pool", ("pool",), False),
        ("hotels with no pool", ("pool",), True),
        ("largest firms excluding oil and gas", ("oil", "gas"), True),
        ("tallest towers not under construction", ("under construction",), True),
    ],
)
def test_categories(text, values, negated):
    [category] = plan(text).conditions_of(Category)

    assert (category.values, category.negated) == (values, negated)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("which club has the most losses", Order("most", "losses")),
        ("firms by revenue per employee", Order("", "revenue per employee")),
        ("which presidents lived the longest", Order("longest lived")),
        ("presidents under 50, youngest first", Order("youngest")),
        ("tents by price, low to high", Order("", "price", direction="asc")),
    ],
)
def test_orders(text, order):
    assert plan(text).order == order


@pytest.mark.parametrize(
    ("text", "shape", "nth"),
    [
        ("tallest towers", Shape.FIRST, 1),
        ("best tent", Shape.FIRST, 1),
        ("tallest tower", Shape.NTH, 1),
        ("second tallest tower in Canada", Shape.NTH, 2),
        ("who came last in the league", Shape.LAST, 1),
        ("where does Peru rank by area", Shape.RANK_OF, 1),
        ("Peru vs Chile by area", Shape.VERSUS, 1),
        ("towers taller than the Shard", Shape.AHEAD_OF, 1),
        ("how many lakes are deeper than 100 m", Shape.COUNT, 1),
    ],
)
def test_windows(text, shape, nth):
    assert (plan(text).window.shape, plan(text).window.nth) == (shape, nth)


def test_units_and_further_columns_are_no_part_of_the_subject():
    read = plan("highest mountains in feet with their range")

    assert (read.units, read.columns, subject(read.text)) == ("feet", ("range",), ["mountains"])


def test_a_search_is_not_sent_what_the_question_excludes():
    assert plan("I need the tallest towers outside Asia right now").keywords == "tallest towers"


PIECES = "top 5|most|not|in|Peru|US|over|$5|between|and|or|1990|the 90s|by|per|with|no|than|er|last|second|,|vs|½|(s)|¦"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=4), min_size=1, max_size=9))
def test_any_text_gives_a_plan_that_survives_json(pieces):
    read, adapter = plan(" ".join(pieces)), TypeAdapter(Plan)

    assert adapter.validate_json(adapter.dump_json(read)) == read


@pytest.mark.parametrize(
    ("text", "k", "among"),
    [
        ("7 seater vans", None, None),
        ("which lakes are deepest? eight please", 8, None),
        ("lakes, which seven are the deepest", 7, None),
        ("top 5 westerns on the Reel top 250", 5, 250),
        ("cheapest of the 13 kayaks", None, 13),
    ],
)
def test_which_number_is_the_count(text, k, among):
    assert (plan(text).window.k, plan(text).window.among) == (k, among)


@pytest.mark.parametrize(
    ("text", "measure", "low"),
    [
        ("founders with a net worth above $25B", "net worth", 25e9),
        ("shoes with a heel to toe drop over 5 mm", "heel to toe drop", 5),
        ("towns with density > 5000 people per km2", "density", 5000),
        ("firms with over 900 staff", "staff", 900),
        ("cities with over half a million people", "people", 5e5),
        ("lifts longer than a mile", "", 1),
        ("songs with 35+ weeks", "", 35),
    ],
)
def test_a_threshold_takes_all_of_its_words(text, measure, low):
    (limit,) = plan(text).conditions

    assert (limit.measure, limit.low.value, subject(text)) == (measure, low, text.split()[:1])


@pytest.mark.parametrize("text", ["towers not built in China", "towers not made by Acme"])
def test_a_negation_reaches_past_a_verb(text):
    assert ([each.negated for each in plan(text).conditions], subject(text)) == ([True], ["towers"])


def test_adjoining_decades_are_one_period():
    (period,) = plan("poets who died in the 1820s or 1830s").conditions

    assert (period.first, period.last) == (1820, 1839)


@pytest.mark.parametrize("text", ["countries that start with A", "second to last tallest building"])
def test_what_cannot_be_answered_stays_as_a_condition(text):
    assert len(plan(text).conditions_of(Category)) == 1
