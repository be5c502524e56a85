from tests.support.rankings import ask, page


def test_one_years_picks_are_not_the_best_of_all_time():
    assert ask("best films ever", page("The 5 best films of 2026")).winner is None
    assert ask("best films ever", page("The 5 best films of all time (2022)")).winner
