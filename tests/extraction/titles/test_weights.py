from dataclasses import replace

import pytest

from extraction.titles.parser import parse_query, parse_title
from extraction.titles.vocabulary import CountWord
from extraction.titles.weights import difference_of_weights


def difference(query, title, vocabulary):
    return difference_of_weights(parse_query(query, vocabulary), parse_title(title, vocabulary), vocabulary)


@pytest.mark.parametrize(
    ("query", "title", "expected"),
    [
        ("top ten tallest buildings", "10 Highest Buildings in the World", 0),
        ("top 12 films", "A Dozen Great Films", 0),
        ("5 best lakes in the USA", "America's Five Greatest Lakes", 0),
        ("3 zaniest films", "The 3 Zaniest Films", 0),
        ("top 10 tallest buildings", "25 Tallest Buildings", 15),
        ("top 10 tallest buildings", "List of tallest buildings", 10),
        ("10 largest cities", "10 Most Populous Cities", 2),
        ("10 zaniest films", "10 Goofiest Films", 1),
    ],
)
def test_the_difference_adds_those_of_k_and_of_the_criterion(vocabulary, query, title, expected):
    assert difference(query, title, vocabulary) == expected


def test_a_weight_given_to_a_word_holds_for_its_digits_too(vocabulary):
    own = replace(vocabulary, counts={**vocabulary.counts, "twelve": CountWord(12, 10)})
    assert difference("top 10 films", "Top 12 Films", own) == 0
