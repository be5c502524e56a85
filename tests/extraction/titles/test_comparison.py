from dataclasses import replace

import pytest

from extraction.titles.comparison import compare
from extraction.titles.parser import parse_query, parse_title
from extraction.titles.vocabulary import CountWord


@pytest.fixture
def judge(vocabulary):
    def compare_texts(query, title, strict=False, vocabulary=vocabulary):
        return compare(parse_query(query, vocabulary), parse_title(title, vocabulary), vocabulary, strict)

    return compare_texts


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("top ten tallest buildings", "10 Highest Buildings in the World"),
        ("top 12 films", "A Dozen Great Films"),
        ("5 best lakes in the USA", "America's Five Greatest Lakes"),
        ("3 zaniest films", "The 3 Zaniest Films"),
    ],
)
def test_equal_weights_match_exactly(judge, query, title):
    comparison = judge(query, title, strict=True)
    assert (comparison.kept, comparison.difference, comparison.factor) == (True, 0, 1)


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("top 10 tallest buildings", "25 Tallest Buildings"),
        ("top 10 tallest buildings", "List of tallest buildings"),
        ("10 largest cities", "10 Most Populous Cities"),
        ("10 zaniest films", "10 Goofiest Films"),
        ("10 biggest fitness trends", "10 Hottest Fitness Trends"),
    ],
)
def test_a_near_match_costs_a_little_and_fails_the_strict_rule(judge, query, title):
    assert 0.5 < judge(query, title).factor < 1
    assert not judge(query, title, strict=True).kept


@pytest.mark.parametrize(
    ("query", "title", "slot"),
    [
        ("10 worst films", "10 Best Films", "criterion"),
        ("10 films", "10 Worst Films", "criterion"),
        ("10 least sustainable brands", "10 Most Sustainable Brands", "criterion"),
        ("10 tallest bridges", "10 Longest Bridges", "criterion"),
        ("5 smallest lakes", "List of largest lakes", "criterion"),
        ("10 tallest buildings", "10 Tallest Buildings in Canada", "place"),
        ("best bars in Denver", "Best Bars in Cleveland", "place"),
        ("best bars in Portland, Maine", "Best Bars in Portland, Oregon", "place"),
        ("best games of 2009", "Best Games of 2025", "time"),
        ("best songs of the 60s", "Best Songs of 1994", "time"),
    ],
)
def test_a_conflict_rejects(judge, query, title, slot):
    comparison = judge(query, title)
    assert (comparison.kept, comparison.factor, comparison.conflicts) == (False, 0, (slot,))
    assert comparison.reason == comparison.findings[slot].note


def test_a_wider_place_and_the_year_before_are_kept(judge):
    assert judge("tallest buildings in Calgary", "Tallest buildings in Canada").kept
    assert judge("best tents 2026", "Best Tents of 2025").kept


def test_a_weight_given_to_a_word_holds_for_its_digits_too(judge, vocabulary):
    own = replace(vocabulary, counts={**vocabulary.counts, "twelve": CountWord(12, 10)})
    assert judge("top 10 films", "Top 12 Films", strict=True, vocabulary=own).kept
