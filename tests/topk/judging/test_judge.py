import math
from dataclasses import replace

import pytest

from tests.support.rankings import ask, names, page, picks


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("top five movies", "The 5 Best Films"),
        ("top 3 tallest skyscrapers", "List of highest buildings"),
        ("team chat apps like Basecamp", "5 Basecamp Alternatives for Team Chat"),
        ("best tents under 200 dollars", "5 Best Tents Under $200"),
        ("best breweries in the united states", "Top 5 Breweries in the U.S."),
        ("best kayaks 2026", "The Best Kayaks of 2026"),
        ("biggest podcast trends", "5 Podcast Trends to Watch"),
    ],
)
def test_accepts(query, title):
    assert ask(query, page(title)).winner


@pytest.mark.parametrize(
    ("query", "title", "code"),
    [
        ("best bakeries in Leeds", "5 Best Bakeries in Bristol", "other_place"),
        ("best bakeries in Leeds", "5 Best Bakeries", "unbound_condition"),
        ("best bakeries in Portland, Maine", "5 Best Bakeries in Portland, Oregon", "other_place"),
        ("best beaches in Spain", "5 Best Beaches in Barcelona", "other_place"),
        ("tallest buildings", "5 Tallest Buildings in Canada", "narrower"),
        ("best albums of 1994", "5 Best Albums of 2024", "other_time"),
        ("best albums of 1994", "5 Best Albums", "unbound_condition"),
        ("best albums of all time", "5 Best Albums of 2012", "other_time"),
        ("new albums March 2026", "5 New Albums for May 2026", "other_time"),
        ("10 tallest bridges", "10 Longest Bridges", "unbound_order"),
        ("5 smallest lakes", "List of largest lakes", "other_criterion"),
        ("10 least sustainable brands", "10 Most Sustainable Brands", "other_criterion"),
        ("10 zaniest films", "10 Goofiest Films", "other_criterion"),
        ("best songs of the 60s", "Best Songs of 1994", "other_time"),
        ("best films", "5 Best Action Films", "narrower"),
        ("worst airlines", "5 Best Airlines", "other_criterion"),
        ("worst airlines", "5 Airlines to Know", "unbound_order"),
        ("best airlines", "5 Worst Airlines", "other_criterion"),
        ("deepest caves", "5 Best Caves", "unbound_order"),
        ("tallest buildings", "5 Tallest Proposed Buildings", "narrower"),
        ("best espresso beans", "5 Best Espresso Machines", "other_kind"),
        ("best rowing machines", "5 Best Espresso Machines", "other_subject"),
        ("best pillows for stomach sleepers", "5 Best Pillows for Side Sleepers", "other_subject"),
        ("best video games", "5 Best Board Games", "other_kind"),
        ("best kayaks", "5 Tips for Choosing Kayaks", "other_kind"),
        ("best cameras", "5 Best Camera Lenses", "other_kind"),
        ("best kayaks for fishing", "5 Best Kayaks", "other_subject"),
        ("tallest buildings", "5 Tallest Wooden Buildings", "narrower"),
        ("apps like Basecamp", "5 Best Notion Alternatives", "other_subject"),
        ("best tents under $100", "5 Best Tents Under $500", "unbound_condition"),
        ("best tents under $100", "5 Best Tents", "unbound_condition"),
    ],
)
def test_refuses(query, title, code):
    answer = ask(query, page(title, keywords={"beans": 40}))

    assert answer.winner is None
    assert answer.lists[0].refusal.code == code
    assert answer.links[0].reason == answer.lists[0].rejection


def test_the_text_of_a_page_can_supply_a_word_that_its_title_lacks():
    assert not ask("best backpacking tents", page("5 Best Tents")).winner
    assert ask("best backpacking tents", page("5 Best Tents", keywords={"backpacking": 12})).winner


def test_the_score_is_the_product_of_its_parts():
    winner = ask("top 3 films", page("5 Best Films")).winner

    assert winner.score == pytest.approx(math.prod(part.factor for part in winner.parts))
    assert [part.name for part in winner.parts] == ["match", "search rank"]


def test_a_longer_list_is_cut_and_a_shorter_one_says_so():
    assert names(ask("top 2 kayaks", page("5 Best Kayaks"))) == ["Alder", "Birch"]
    assert ask("top 10 kayaks", page("5 Best Kayaks")).shortfall == "5 of 10 found"


def test_the_later_part_of_a_list_is_not_its_top():
    assert not ask("top 3 kayaks", page("Best Kayaks", picks("Fir", "Gum", "Hazel", first=11))).winner


def test_strict_wants_the_same_weights():
    assert ask("top five kayaks", page("Top 5 Kayaks"), strict=True).winner
    assert not ask("top 3 kayaks", page("Top 5 Kayaks"), strict=True).winner


def test_a_doubtful_list_does_not_answer_on_the_strength_of_the_page_title():
    chairs = page("The best office chairs")
    doubted = replace(chairs, main=None, others=(replace(chairs.main, confidence=0.4),))

    assert ask("best office chairs", chairs).winner
    assert ask("best office chairs", doubted).winner is None
