import pytest

from extraction.markup.document import read_document
from extraction.thesis.sequences import AVERAGE_PAGE, STRUCTURAL, Sequences
from extraction.thesis.tokens import read_tokens


def features(markup):
    tokens = read_tokens(read_document(markup.encode()))
    return tokens.size, dict(zip(STRUCTURAL, Sequences(tokens).features(0, tokens.size), strict=True))


def test_an_even_list_has_no_deviation_and_a_scaled_count():
    size, found = features("<p>two words</p>" * 10)
    assert size == 44
    assert found["first_count"] == found["best_ratio"] == pytest.approx(10 * AVERAGE_PAGE / size)
    assert (found["first_deviation"], found["piece_length"]) == (0, 2)


def test_uneven_gaps_lower_the_ratio():
    _, found = features(("<p>one</p><p>" + "word " * 21 + "</p>") * 4 + "<p>end</p>")
    assert found["first_deviation"] == pytest.approx(10)
    assert found["first_ratio"] == pytest.approx(found["first_count"] / 11)


def test_sequences_seen_five_times_are_dropped():
    assert features("<p>word</p>" * 5)[1]["first_count"] == 0
