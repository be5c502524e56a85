from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction.titles.defaults import default_vocabulary
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_query, parse_text, parse_title
from extraction.titles.vocabulary import CountWord
from extraction.titles.weights import difference_of_weights
from extraction.titles.words import split_words

DATA = Path(__file__).parent / "data"


def rows(name):
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line.split("¦") for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(
    ("name", "parse"), [("titles.txt", parse_title), ("queries.txt", parse_query), ("not_lists.txt", parse_title)]
)
def test_labelled_texts_parse_as_labelled(name, parse, vocabulary):
    misses = {}
    for text, *labels in rows(name):
        found = parse(text, vocabulary)
        slots = [str(slot or "") for slot in (found.k, found.concept, found.criterion, found.time, found.location)]
        if any(label not in ("?", slot) for label, slot in zip(labels or [""], slots, strict=False)):
            misses[text] = found
    known = {text for [text] in rows("known_misses.txt")} & {text for text, *_ in rows(name)}
    assert misses.keys() == known, misses


@pytest.mark.parametrize(
    ("query", "qualifiers"),
    [
        ("best laptops under $500 for students", ["under $500", "for students"]),
        ("largest companies in the world by revenue in 2020", ["by revenue"]),
        ("us states ranked by income", ["by income"]),
        ("top 5 films adjusted for inflation", ["adjusted for inflation"]),
        ("5 countries with the highest GDP per capita", ["with the highest GDP per capita"]),
        ("top 10 bridges (excluding viaducts)", ["excluding viaducts"]),
        ("laptops: top 10, under $500", ["under $500"]),
        ("top 10 towers not in China", ["not in China"]),
        ("top 10 films since 2000", ["since 2000"]),
        ("IMDb top 250 movies", ["IMDb"]),
        ("top 20 books of 2010 so far, ranked", []),
    ],
)
def test_what_narrows_a_query_becomes_a_qualifier(query, qualifiers, vocabulary):
    assert list(parse_query(query, vocabulary).qualifiers) == qualifiers


def test_no_word_of_a_query_vanishes(vocabulary):
    form_words = split_words("""
        the a of in on from near are is what which who were show give tell find name me i id like want can could you
        list please top looking
    """)
    for text, *_ in rows("queries.txt"):
        parse = parse_query(text, vocabulary)
        slots = (parse.concept, parse.criterion, parse.time, parse.location, *parse.qualifiers)
        lost = set(split_words(text)) - set(split_words(" ".join(filter(None, slots)))) - set(form_words)
        assert {word for word in lost if word.isalpha()} <= {"for", "and", "half", *vocabulary.counts}, text


@pytest.mark.parametrize(
    ("title", "parse"),
    [
        ("List of longest canals in Sweden - Wikipedia", Parse(None, "canals", "longest", None, "Sweden")),
        ("List of cities by GDP (nominal)", Parse(None, "cities", qualifiers=("by GDP", "nominal"))),
        ("Editors' Choice: Best Tents 2025 | Camp Site", Parse(None, "Tents", "Best", "2025")),
        ("A Guide to the Best Kettles (Under $40)", Parse(None, "Kettles", "Best", qualifiers=("Under $40",))),
        ("Best crime, horror and fantasy books", Parse(None, "crime, horror and fantasy books", "Best")),
    ],
)
def test_a_title_with_no_count_still_fills_its_slots(title, parse, vocabulary):
    assert parse_title(title, vocabulary) == parse


@pytest.mark.parametrize(
    ("title", "path", "parse"),
    [
        ("", "/lists/top-10-deepest-lakes.html?page=2", Parse(10, "lakes", "deepest")),
        ("Travel Blog", "/7_best_beaches_in_crete/123456", Parse(7, "beaches", "best", None, "crete")),
        (
            "Lakes worth the trip",
            "/12-deepest-lakes-in-peru-2019",
            Parse(12, "Lakes", "deepest", None, "peru", ("worth the trip",)),
        ),
        ("The 15 Best Tents", "/10-best-tents", Parse(15, "Tents", "Best")),
        ("Best Tents", "/2019/10/12-days-in-peru", Parse(None, "Tents", "Best")),
    ],
)
def test_the_url_is_a_second_source(title, path, parse, vocabulary):
    assert parse_title(title, vocabulary, f"https://example.org{path}") == parse


def test_the_vocabulary_decides_what_is_a_count_or_a_criterion(vocabulary):
    own = replace(
        vocabulary,
        criteria={"sky high": vocabulary.criteria["tallest"]},
        counts={"a score of": CountWord(20, 20)},
    )
    assert parse_query("a score of sky-high towers", own) == Parse(20, "towers", "sky-high")
    assert parse_query("ten great towers", own) == Parse(None, "ten great towers")


def test_threads_parse_alike(vocabulary):
    texts = [text for text, *_ in rows("titles.txt")]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: parse_title(text, vocabulary), texts))
    assert together == [parse_title(text, vocabulary) for text in texts]


PIECES = """
    top top10 best most least bottom smart 10 0 2025 1990s ten a one hundred dozen and of the in to by with is not lakes
    tips men killed picks tested turkey new york world 's ' , : | - ( ) [ " . % $ ² ٣ ½ all time day u.s. ranked
"""


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=10).map(" ".join), st.text())
def test_the_parser_never_raises(text, url):
    vocabulary = default_vocabulary()
    query, title = parse_query(text, vocabulary), parse_title(text, vocabulary, url)
    for parse in (query, title, parse_text(text, vocabulary)):
        assert parse.k is None or parse.k > 0
        assert "" not in (parse.concept, parse.criterion, parse.time, parse.location, *parse.qualifiers)
    assert difference_of_weights(query, title, vocabulary) >= 0


def test_a_quoted_name_keeps_the_space_before_it(vocabulary):
    assert parse_title('12 Funny "Star Trek" Plot Holes', vocabulary).concept == "Star Trek Plot Holes"
    assert parse_title('9 Vintage "Star Trek" Toys', vocabulary).concept == "Vintage Star Trek Toys"


@pytest.mark.parametrize("query", ["top 10 states hit by tornadoes", "10 countries affected by drought"])
def test_a_query_that_reads_like_news_keeps_its_count(query, vocabulary):
    assert parse_query(query, vocabulary).k == 10
