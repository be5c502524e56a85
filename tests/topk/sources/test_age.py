import datetime
from dataclasses import replace

import pytest

from tests.support.rankings import ask, page, picks, table

TODAY = datetime.date.today()
THIS_YEAR = TODAY.year


def banks(header="Assets", title="Largest banks by assets", as_of="", **fields):
    rows = table(f"Bank | {header}\nAlder | $90 billion\nBirch | $70 billion\nCedar | $50 billion\nElm | $20 billion")
    return page(title, replace(rows, as_of=as_of), **fields)


def codes(answer):
    return [warning.code for warning in answer.warnings]


@pytest.mark.parametrize(
    ("source", "shown", "is_stated"),
    [
        (banks("Assets (2012)", date=TODAY), "2012", True),
        (banks(as_of="2013-04", date=TODAY), "April 2013", True),
        (banks(title="Largest banks by assets in 2015"), "2015", True),
        (banks(date=datetime.date(2020, 3, 1)), "1 March 2020", False),
        (banks("Assets (2030 forecast)", date=datetime.date(2020, 3, 1)), "1 March 2020", False),
    ],
)
def test_the_date_is_that_of_the_data_and_an_old_one_is_stale(source, shown, is_stated):
    answer = ask("largest banks by assets", source, about_one_page=True)

    assert (str(answer.data_date), answer.data_date.is_stated) == (shown, is_stated)
    assert [warning.text for warning in answer.warnings] == [f"This ranking dates from {shown}, and may have changed."]


def test_an_undated_ranking_is_stale_and_a_recent_one_is_not():
    assert codes(ask("largest banks by assets", banks())) == ["stale"]
    assert codes(ask("largest banks by assets", banks(f"Assets ({THIS_YEAR - 1})"))) == []


def test_rivers_do_not_age_but_the_population_of_islands_does():
    rivers = page("Longest rivers", table("River | Length\nAva | 900 km\nBrae | 800 km\nCam | 70 km"))
    islands = page("Most populous islands", table("Island | Population\nAva | 900\nBrae | 800\nCam | 70"))

    assert codes(ask("longest rivers", rivers)) == []
    assert codes(ask("most populous islands", islands)) == ["stale"]


def test_a_question_about_a_past_year_wants_an_old_list():
    films = page("The 5 Best Films of 2018", picks("Ava", "Brae", "Cam", "Dee", "Eld"))
    answer = ask("best films of 2018", films)

    assert answer.winner
    assert codes(answer) == []
