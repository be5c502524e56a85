import pytest

from extraction.titles.defaults import default_vocabulary
from topk.answers.rewording import parts_of, reworded
from topk.questions import read_plan


def parts(question):
    return parts_of(read_plan(question, default_vocabulary()))


def test_every_part_is_found_in_the_question_s_order():
    found = parts("Show me the ten tallest towers in Peru built before 1990, in feet")
    assert [(part.label, part.text) for part in found] == [
        ("count", "ten"),
        ("order", "tallest"),
        ("things", "towers"),
        ("place", "in Peru"),
        ("time", "built before 1990"),
        ("units", "in feet"),
    ]


@pytest.mark.parametrize(
    ("question", "old", "new", "expected"),
    [
        ("Top Ten tallest buildings", "Ten", "5", "Top 5 tallest buildings"),
        ("top 10 tallest buildings", "10", "", "tallest buildings"),
        ("longest rivers, top five", "five", "", "longest rivers"),
        ("10 tallest buildings in the world", "in the world", "in Canada", "10 tallest buildings in Canada"),
        ("tallest towers that were completed before 1990?", "completed before 1990", "", "tallest towers?"),
        ("5 largest American banks", "American", "", "5 largest banks"),
        ("largest banks by assets in Spain", "assets", "", "largest banks in Spain"),
        ("best laptops under $500 for students", "under $500", "under $800", "best laptops under $800 for students"),
        ("second highest mountain", "second", "third", "third highest mountain"),
        ("what to use instead of hubspot", "hubspot", "zoom", "what to use instead of zoom"),
        ("is Makalu or Lhotse the higher mountain", "higher", "lower", "is Makalu or Lhotse the lower mountain"),
    ],
)
def test_an_edit_changes_one_part_and_keeps_every_other_word(question, old, new, expected):
    [part] = [part for part in parts(question) if part.text == old]
    assert reworded(question, {part: new}) == expected
