from dataclasses import replace

from extraction.records import Link
from tests.support.rankings import ask, page, picks
from topk.answers.choosing import what_to_try, why_no_result
from topk.search.results import ProviderReport


def test_suggests_the_winners_related_articles_and_the_other_good_hits():
    related = Link("Best paddles", "https://a.example/paddles")
    other = page("Best Sea Kayaks", picks("Fir", "Gum", "Ivy"), site="b.example")

    answer = ask("best kayaks", page("Best Kayaks", site="a.example", related=(related,)), other, page("Best Hats"))

    assert answer.suggested == (related, Link(other.title, other.url))
    assert [link.kept for link in answer.links] == [True, True, False]


def test_no_result_offers_the_near_misses_and_says_why():
    near = page("5 Best Bakeries in Bristol", site="a.example")

    answer = ask("best bakeries in Leeds", page("5 Best Hats"), near)

    assert answer.suggested == (Link(near.title, near.url),)
    assert "about Bristol, not Leeds" in why_no_result(answer)
    assert "“Leeds”" in what_to_try(answer, web_search_works=True)[0]


def test_a_provider_that_is_down_is_not_an_empty_search():
    nothing = ask("best kayaks")

    assert why_no_result(replace(nothing, providers=(ProviderReport("searxng"),))) == "The search found no pages."
    down = replace(nothing, providers=(ProviderReport("searxng", problem="too slow"),))
    assert why_no_result(down) == "The search could not run; searxng is down (too slow)."
    assert "TOPK_SEARXNG_URL" in what_to_try(down, web_search_works=False)[-1]
