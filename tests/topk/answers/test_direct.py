import pytest

from tests.support.rankings import ask, names, page, table

PEAKS = page(
    "List of mountains",
    table("Mountain | Height (m) | Ascents\nAskja | 900 | 4\nBorkan | 950 | 70\nColmar | 800 | 70\nDunvik | 700 | 2"),
)


@pytest.mark.parametrize(
    ("query", "text", "name", "rank", "count"),
    [
        ("second highest mountain", "Askja is the 2nd highest, at 900 m.", "Askja", 2, None),
        (
            "where does Dunvik rank among mountains by height",
            "Dunvik is 4th of the 4 listed, at 700 m.",
            "Dunvik",
            4,
            None,
        ),
        (
            "Askja or Borkan, which mountain is higher",
            "Borkan (1st, 950 m) ranks above Askja (2nd, 900 m).",
            "Borkan",
            1,
            None,
        ),
        ("which mountain has the most ascents", "Borkan and Colmar tie for 1st (Ascents: 70).", "Borkan", 1, None),
        ("how many mountains are higher than 850 m", "2 of the 4 listed: those higher than 850 m.", None, None, 2),
    ],
)
def test_one_fact(query, text, name, rank, count):
    answer = ask(query, PEAKS)

    assert (answer.direct.text, answer.direct.name, answer.direct.rank, answer.direct.count) == (
        text,
        name,
        rank,
        count,
    )
    assert name is None or name in names(answer)


def test_a_list_has_no_sentence():
    assert ask("highest mountains", PEAKS).direct is None
    assert names(ask("mountains higher than Colmar", PEAKS)) == ["Borkan", "Askja"]


def test_a_row_that_is_not_there_has_no_rank():
    assert ask("where does Eldfell rank among mountains by height", PEAKS).lists[0].refusal.code == "no_such_row"
