import pytest

from extraction.markup.numbering import split_number, stated_ranks


@pytest.mark.parametrize(
    "text", ["3. Thrale", "3) Thrale", "#3 Thrale", "No. 3: Thrale", "(3) Thrale", "03 – Thrale", "3rd: Thrale",
             "Tip #3: Thrale", "Step three: Thrale", "3.Thrale", "3= Thrale", "T-3. Thrale", "3. (tie) Thrale"],
)  # fmt: skip
def test_ways_to_number(text):
    assert split_number(text) == (3, "Thrale")


@pytest.mark.parametrize("text", ["2001 A Space Odyssey", "3.5 mm jack", "50lb dumbbells", "$5 wines", "7-Eleven"])
def test_numbers_that_belong_to_the_name(text):
    assert split_number(text) == (None, text)


@pytest.mark.parametrize(
    ("numbers", "ranks"),
    [
        ([4, 3, 2, 1], [4, 3, 2, 1]),
        ([1, 2, 2, 4, 5], [1, 2, 2, 4, 5]),
        ([11, 12, 13], [11, 12, 13]),
        ([5, 4, None, 2, 1], [5, 4, 3, 2, 1]),
        ([1, 2, 3, 1, 2], None),
        ([1, 1, 1], None),
        ([12, None, 300, None], None),
    ],
)
def test_stated_ranks(numbers, ranks):
    assert stated_ranks(numbers) == ranks
