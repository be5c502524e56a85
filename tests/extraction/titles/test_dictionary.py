import lemminflect

from extraction.language import stop_words
from extraction.titles.dictionary import readings


def test_the_readings_are_those_of_lemminflect():
    sample = [*stop_words(), "a", "leaves", "tallest", "best", "people", "farming", "zygotes", "paris", "zzz", "größe"]
    assert {word: readings(word) for word in sample} == {word: lemminflect.getAllLemmas(word) for word in sample}
