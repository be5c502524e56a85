import numpy as np
import pytest

from extraction.candidates.tagpaths import MAX_SIGNALS, record_groups, similarities, spectral_clusters, visual_signals
from extraction.markup.document import read_document


def test_a_signal_is_the_positions_of_a_repeated_path_with_text():
    [signal] = visual_signals(read_document(b"<h1>T</h1>" + b"<p>text</p><hr>" * 3))
    assert (signal.path, signal.positions) == ("html/body/p", [3, 5, 7])


def test_similarity_follows_the_formula():
    # Between the first signal's occurrences, and outside them, fall 2, 0 and 1 of the second.
    similarity = similarities([[0, 10, 20], [1, 2, 21]])
    assert similarity[0, 1] == similarity[1, 0] == pytest.approx(10 / (2 * np.var([2, 0, 1]) + 10))


def test_signals_that_take_turns_cluster_together():
    labels = spectral_clusters(similarities([[0, 2, 4, 6], [1, 3, 5, 7], [100, 102, 104, 106], [101, 103, 105, 107]]))
    assert labels[0] == labels[1] != labels[2] == labels[3]


def test_each_kind_of_record_is_marked_by_its_topmost_path():
    menu = "<li><a>Menu</a></li>" * 8
    prose = "<h2>Item</h2><p>Some <b>prose</b></p>" * 10
    cards = "<section><h3>Card</h3><p>Price</p></section>" * 12
    groups = record_groups(read_document(f"<ul>{menu}</ul><main>{prose}</main><div>{cards}</div>".encode()))
    assert [(group[0].tag, len(group)) for group in groups] == [("li", 8), ("h2", 10), ("section", 12)]


def test_the_matrix_is_bounded():
    markup = "".join(f"<x-{kind}>text</x-{kind}>" * 3 for kind in range(200))
    assert len(visual_signals(read_document(markup.encode()))) == MAX_SIGNALS


def test_a_page_without_repeats_has_no_records():
    assert record_groups(read_document(b"<p>One line.</p>")) == []
