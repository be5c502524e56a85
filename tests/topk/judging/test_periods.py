import datetime

from tests.support.rankings import page, refusal

NOW = datetime.date.today().year


def test_this_year_in_a_title_is_the_year_of_the_page():
    old = page("The 5 best films of this year", date=datetime.date(2019, 12, 1))

    assert refusal("best films of 2019", old) is None
    assert refusal(f"best films of {NOW}", old) == "other_time"


def test_a_forecast_answers_for_each_of_its_years():
    forecast = page("5 best garden trends for 2019-2024", date=datetime.date(2019, 2, 1))

    assert refusal("best garden trends 2020", forecast) is None


def test_a_look_back_does_not_answer_for_its_last_year():
    review = page(f"The 5 best films of {NOW - 15}-{NOW}", date=datetime.date(NOW, 1, 1))

    assert refusal(f"best films of {NOW}", review) == "other_time"
