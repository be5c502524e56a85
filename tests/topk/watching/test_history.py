from tests.support.rankings_over_time import ranking
from topk.watching.history import History

WHOLE = ["Ash", "Birch", "Cedar", "Damson", "Elm"]


def sizes(*copies):
    history = History.of_copies(ranking(*names) for names in copies)
    return [len(history.ranking(number).items) for number in reversed(history.newest_first)]


def test_copies_without_a_change_and_a_broken_one_are_left_out():
    assert sizes(WHOLE, WHOLE, WHOLE[:1], WHOLE, WHOLE[:4]) == [5, 4]


def test_a_list_that_stays_short_is_believed():
    assert sizes(WHOLE, WHOLE[:2], WHOLE[:2]) == [5, 2]
