from tests.support.rankings import ask, page, picks, refusal


def test_a_rank_is_read_from_a_list_that_starts_late():
    rest = page("Best Kayaks", picks("Norvath", "Quillon", "Ternby", first=51))

    assert ask("where does Quillon rank among the best kayaks", rest).direct.rank == 52
    assert refusal("best kayaks", rest) == "top_missing"


def test_a_comparison_needs_both_rows():
    kayaks = page("Best Kayaks", picks("Norvath", "Quillon", "Ternby"))

    assert refusal("Quillon or Zedmar, which is higher on the best kayaks list", kayaks) == "no_such_row"
