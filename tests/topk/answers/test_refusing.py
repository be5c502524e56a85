from dataclasses import replace

from extraction.records import Link
from tests.support.rankings import ask, page
from topk.answers.refusing import refused
from topk.search.results import ProviderReport, SearchResults

WORKING = SearchResults((), (ProviderReport("searxng"),), web_search_works=True)


def test_no_result_offers_the_near_misses_and_says_why():
    near = page("5 Best Bakeries in Bristol", site="a.example")

    answer = refused(ask("best bakeries in Leeds", page("5 Best Hats"), near), WORKING)

    assert answer.suggested == (Link(near.title, near.url),)
    assert answer.refusal.code == "other_place"
    assert "about Bristol, not Leeds" in answer.reason
    assert "Bristol" in answer.advice[0]


def test_a_page_that_is_not_close_is_not_named():
    answer = refused(ask("best bakeries in Leeds", page("5 Best Hats in Leeds")), WORKING)

    assert (answer.refusal.code, answer.suggested) == ("other_subject", ())
    assert "Hats" not in answer.reason


def test_a_provider_that_is_down_is_not_an_empty_search():
    nothing, down = ask("best kayaks"), (ProviderReport("searxng", problem="too slow"),)

    assert refused(replace(nothing, providers=WORKING.reports), WORKING).reason == "The search found no pages."
    answer = refused(replace(nothing, providers=down), SearchResults((), down))
    assert (answer.refusal.code, answer.reason) == (
        "search_down",
        "The search could not run; searxng is down (too slow).",
    )
    assert "TOPK_SEARXNG_URL" in answer.advice[-1]
