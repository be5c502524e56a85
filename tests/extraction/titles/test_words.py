import pytest

from extraction.titles.words import is_plural, is_superlative, lemmas


def test_lemmas_are_folded_and_singular():
    assert lemmas("U.S. Cities’ Cafés, People & C++ APIs") == ["us", "city", "cafe", "person", "c++", "api"]


@pytest.mark.parametrize(("words", "plural"), [("podcasts Mice e-bikes TVs", True), ("news chess iOS campus", False)])
def test_plurals(words, plural):
    assert {is_plural(word) for word in words.split()} == {plural}


@pytest.mark.parametrize(
    ("words", "superlative"), [("steepest cringiest thinnest", True), ("forest honest budapest pinterest", False)]
)
def test_superlatives(words, superlative):
    assert {is_superlative(word) for word in words.split()} == {superlative}


def test_a_plural_in_ies_that_the_dictionary_lacks():
    assert lemmas("newbies selfies counties cryptocurrencies") == ["newbie", "selfie", "county", "cryptocurrency"]
