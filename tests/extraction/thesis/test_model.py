import re

import pytest

from extraction.records import PageError
from extraction.thesis import classify, locate
from tests.support.thesis import essay, listicle


def test_the_classifier_tells_a_list_from_an_essay():
    assert classify(essay()) < 0.5 < classify(listicle())


def test_the_locator_finds_one_stretch_between_introduction_and_conclusion():
    assert re.fullmatch("N{4,}Y{15,}N{4,}", locate(listicle()))


def test_a_page_without_text_has_one_window():
    assert len(locate(b"<html><body><img></body></html>")) == 1
    assert classify(b"<html><body><img></body></html>") < 0.5


def test_empty_input_is_refused():
    with pytest.raises(PageError):
        classify(b"")
