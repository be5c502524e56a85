"""What must hold of every table that is shown, on random ones."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rankings import ask, page, table

TOWNS = {"Lyon": "France", "Marseille": "France", "Munich": "Germany", "Osaka": "Japan"}
CONDITIONS = {
    "in Europe": lambda row: TOWNS[row["town"]] != "Japan",
    "outside France": lambda row: TOWNS[row["town"]] != "France",
    "taller than 500 feet": lambda row: row["height"] > 152.4,
    "with fewer than 40 floors": lambda row: row["floors"] is not None and row["floors"] < 40,
    "built before 1990": lambda row: row["built"] < 1990,
    "that are not hotels": lambda row: row["use"] != "Hotel",
}
ORDERS = {"tallest": ("height", True), "shortest": ("height", False), "oldest": ("built", False)}

rows = st.lists(
    st.fixed_dictionaries(
        {
            "town": st.sampled_from(list(TOWNS)),
            "height": st.integers(60, 400),
            "floors": st.integers(10, 90) | st.integers(10, 90) | st.none(),
            "built": st.integers(1950, 2020),
            "use": st.sampled_from(["Hotel", "Office"]),
        }
    ),
    min_size=4,
    max_size=9,
)
conditions = st.lists(st.sampled_from(list(CONDITIONS)), max_size=3, unique=True)
quick = settings(max_examples=120, derandomize=True, deadline=None)


def shown(towers, order, asked):
    lines = [
        f"T{place} | {row['town']} | {row['height']} m | {row['floors'] or ''} | {row['built']} | {row['use']}"
        for place, row in enumerate(towers)
    ]
    listed = page("List of buildings", table("\n".join(["Building | City | Height | Floors | Built | Use", *lines])))
    answer = ask(f"{order} buildings {' '.join(asked)}", listed)
    return [int(item.name[1:]) for item in answer.items] if answer.winner else None


@quick
@given(rows, st.sampled_from(list(ORDERS)), conditions)
def test_the_rows_shown_are_those_that_meet_every_condition_in_order(towers, order, asked):
    places = shown(towers, order, asked)
    fitting = [place for place, row in enumerate(towers) if all(CONDITIONS[each](row) for each in asked)]
    is_plain = all(row["floors"] for row in towers) and any(row["use"] == "Hotel" for row in towers)

    assert places or not fitting or not is_plain
    if places:
        column, falls = ORDERS[order]
        figures = [towers[place][column] for place in places]
        assert sorted(places) == fitting
        assert figures == sorted(figures, reverse=falls)


@quick
@given(rows, st.sampled_from(list(ORDERS)), conditions.filter(bool))
def test_a_further_condition_brings_in_no_row(towers, order, asked):
    wider, narrower = shown(towers, order, asked[:-1]), shown(towers, order, asked)

    assert wider is None or narrower is None or set(narrower) <= set(wider)
