import pytest

from extraction.thesis.model import Evidence
from extraction.training.thesis.spans import list_lines
from tests.support.thesis import TREES, essay, listicle


@pytest.mark.parametrize("names", [TREES, TREES[::-1]])
def test_the_span_is_the_list_and_not_its_table_of_contents(names):
    outline = Evidence.of(listicle()).outline
    span = list_lines(outline, names)
    assert (outline.lines[span.start].text, outline.lines[span.stop].text) == ("1. Alder", "Conclusion")


def test_names_that_are_not_on_the_page_give_no_span():
    assert list_lines(Evidence.of(essay()).outline, TREES) is None
