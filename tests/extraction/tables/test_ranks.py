import pytest

from tests.support.tables import items, names, ranked, read, table


@pytest.mark.parametrize(
    ("second", "third"), [("2|Oak|25", "2|Fir|25"), ("2=|Oak|25", "=2|Fir|25"), ("T2|Oak|25", "T-2|Fir|25"),
                          ("2nd|Oak|25", "|Fir|25"), ("<rowspan=2>2.|Oak|25", "Fir|25")]
)  # fmt: skip
def test_ties(second, third):
    found = items("!Rank|Tree|Height", "1|Ash|30", second, third, "4|Yew|20")
    assert ranked(found) == [(1, "Ash"), (2, "Oak"), (2, "Fir"), (4, "Yew")]


def test_a_countdown_is_turned_round():
    [found] = read(table("!#|Tree", "3|Fir", "2|Oak", "1|Ash"))
    assert (names(found.items), found.numbered) == (["Ash", "Oak", "Fir"], True)


def test_a_ranking_shown_alphabetically_is_sorted():
    assert names(items("!Rank|Tree", "3|Ash", "1|Elm", "4|Fir", "2|Oak")) == ["Elm", "Oak", "Ash", "Fir"]


def test_a_later_page_keeps_its_ranks():
    assert ranked(items("!Rank|Tree", "51|Ash", "52|Oak")) == [(51, "Ash"), (52, "Oak")]


def test_medals_are_ranks():
    assert ranked(items("!Rank|Tree", "🥇|Ash", "🥈|Oak", "🥉|Fir", "4|Yew"))[2] == (3, "Fir")


def test_ranks_in_front_of_the_names():
    found = items("!Film|Score", "1. Vertigo|9", "2.<br>12 Angry Men|8", "3. 1917|7")
    assert ranked(found) == [(1, "Vertigo"), (2, "12 Angry Men"), (3, "1917")]


def test_shirt_numbers_are_not_ranks():
    found = items("!No.|Player", "9|Ann Lee", "23|Bo Kim", "4|Cy Orr")
    assert (ranked(found)[0], found[0].attributes) == ((1, "Ann Lee"), {"No.": "9"})


def test_rows_that_the_ranking_skips_are_left_out():
    found = items("!Rank|Place|People", "—|Earth|99", "1|Ayr|30", "2|Ely|25", "—|The county|22", "3|Rye|20")
    assert names(found) == ["Ayr", "Ely", "Rye"]


@pytest.mark.parametrize(
    "label", ["Total", "Totals (2 entries)", "World", "Grand total:", "National average", "Others"]
)
def test_totals_are_left_out(label):
    assert names(items("!Place|People", f"{label}|55", "Ayr|30", "Ely|25", f"{label}|55")) == ["Ayr", "Ely"]


def test_names_that_look_like_totals_stay():
    assert names(items("!#|Name", "1|Total", "2|World")) == ["Total", "World"]
    assert names(items("!Film|Year", "Total Recall|1990", "World War Z|2013")) == ["Total Recall", "World War Z"]


def test_moves_beside_the_rank_are_ignored():
    found = items("!Rank|Tree", "1 ▲2|Ash", "2 (–)|Oak", "3 NEW|Fir", "4 -|Yew")
    assert [item.rank for item in found] == [1, 2, 3, 4]


@pytest.mark.parametrize("mark", ["", "—", "n/a", "NR"])
def test_a_row_without_a_rank_takes_no_place(mark):
    [found] = read(table("!Rank|Tree|Height", "1|Ash|30", f"{mark}|Ivy|28", "2|Oak|25", "3|Fir|20"))
    assert (ranked(found.items), ranked(found.unranked)) == ([(1, "Ash"), (2, "Oak"), (3, "Fir")], [(0, "Ivy")])


@pytest.mark.parametrize(
    ("style", "name"),
    [
        ("", "static-row-numbers-norank"),
        ("tbody tr:not(.aside)::before{counter-increment:row}", "aside"),
        ("tr{counter-increment:row} tr.aside{counter-increment:none}", "aside"),
    ],
)
def test_a_row_that_the_counter_skips_takes_no_place(style, name):
    skipped = f'<tr class="{name}"><td>Ivy</td><td>28</td></tr>'
    [found] = read(f"<style>{style}</style>" + table("!Tree|Height", "Ash|30", skipped, "Oak|25"))
    assert (ranked(found.items), names(found.unranked)) == ([(1, "Ash"), (2, "Oak")], ["Ivy"])


def test_medals_without_words_stand_for_the_first_ranks():
    found = items("!Rank|Tree", "|Ash", "|Oak", "3|Fir", "4|Yew", "5|Elm")
    assert ranked(found)[:3] == [(1, "Ash"), (2, "Oak"), (3, "Fir")]


def test_those_who_did_not_finish_tie_with_no_finisher():
    assert ranked(items("!Pos|Driver", "1|Ash", "2|Oak", "Ret|Fir"))[-1] == (3, "Fir")
