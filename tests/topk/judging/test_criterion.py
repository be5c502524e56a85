from tests.support.rankings import ask, names, page, table


def test_a_ranking_by_figures_may_be_the_top_but_is_not_the_best():
    films = page("List of highest-grossing films", table("Film | Gross\nAsk | $90\nBor | $70\nCol | $20"))

    assert names(ask("top films", films)) == ["Ask", "Bor", "Col"]
    assert ask("best films", films).winner is None
