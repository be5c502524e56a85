import pytest

from extraction.titles.criteria import meaning_of, ranked_by
from extraction.titles.defaults import data_rows, split_cell
from extraction.titles.parser import parse_query
from extraction.titles.words import phrase_key


@pytest.mark.parametrize(
    ("criterion", "key"),
    [("Highest-Grossing", "highest-grossing"), ("best and biggest", "largest"), ("Quick & Healthy", "easiest")],
)
def test_a_criterion_is_looked_up_however_it_is_written(criterion, key, vocabulary):
    assert meaning_of(criterion, vocabulary).key == key


def test_least_reverses_most(vocabulary):
    least, most = meaning_of("least visited", vocabulary), meaning_of("most visited", vocabulary)
    assert (least.direction, least.measures) == ("asc", most.measures)
    assert least.weight != most.weight
    assert meaning_of("least zany", vocabulary) is None


@pytest.mark.parametrize(
    ("query", "measure"),
    [
        ("top banks by total assets", "total assets"),
        ("which countries have the most islands", "islands"),
        ("top songs by sales", "sales"),
        ("top songs by Adele", None),
    ],
)
def test_the_measure_that_a_query_names(query, measure, vocabulary):
    assert ranked_by(parse_query(query, vocabulary)) == measure


def test_no_default_phrase_has_two_meanings():
    phrases = [phrase_key(phrase) for row in data_rows("criteria.csv") for phrase in split_cell(row["phrases"])]
    assert len(phrases) == len(set(phrases))
