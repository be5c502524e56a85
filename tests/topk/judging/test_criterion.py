from dataclasses import replace

from extraction.records import Order
from tests.support.rankings import ask, names, page, picks, refusal, table


def test_a_ranking_by_figures_may_be_the_top_but_is_not_the_best():
    films = page("List of highest-grossing films", table("Film | Gross\nAsk | $90\nBor | $70\nCol | $20"))

    assert names(ask("top films", films)) == ["Ask", "Bor", "Col"]
    assert ask("best films", films).winner is None


def test_a_matter_of_taste_is_met_only_by_a_page_that_says_it():
    countries = page("List of countries by population", table("Country | Population\nPeru | 90\nChile | 50\nFiji | 10"))

    assert ask("3 funniest countries", countries).winner is None
    assert ask("funniest films", page("5 Best Films")).winner is None
    assert ask("funniest films", page("5 Hilarious Films")).winner


def test_a_serial_number_is_no_merit():
    mayors = page("List of mayors", table("Mayor | Elected\nAda | 1990\nBen | 1994\nCy | 2002", numbered=True))

    assert ask("2 best mayors", mayors).winner is None
    assert names(ask("last 2 mayors", mayors)) == ["Cy", "Ben"]


def test_the_last_of_some_picks_are_not_the_worst():
    kayaks = page("Kayaks", replace(picks("Alder", "Birch", "Cedar"), order=Order.STATED))

    assert refusal("worst kayaks", kayaks) == "unbound_order"
