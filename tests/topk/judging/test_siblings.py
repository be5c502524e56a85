from tests.support.rankings import ask, names, page, refusal, table

RACE = page(
    "Riverside Marathon results",
    table("Runner | Time | Age\nEli | 2:05:00 | 31\nSam | 2:07:00 | 28\nKen | 2:09:00 | 35", "Men", numbered=True),
    table("Runner | Time | Age\nMary | 2:20:00 | 30\nYui | 2:22:00 | 21\nAnna | 2:30:00 | 33", "Women", numbered=True),
)


def test_the_part_that_the_question_names_answers():
    assert names(ask("fastest woman", RACE, about_one_page=True))[0] == "Mary"


def test_one_part_does_not_answer_for_a_row_of_the_other():
    assert refusal("youngest runner in the Riverside Marathon", RACE)


def test_a_part_that_was_not_named_says_so():
    answer = ask("2 fastest runners in the Riverside Marathon", RACE)

    assert (names(answer), [warning.code for warning in answer.winner.warnings]) == (["Eli", "Sam"], ["one_part"])
