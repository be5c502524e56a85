import pytest

from extraction import extract
from topk.answers.asking import answer
from topk.fetching.urls import site_of
from topk.questions import Question
from topk.samples import sample_page
from topk.search.samples import sample_hits


@pytest.mark.parametrize(
    ("site", "path", "count", "first", "last"),
    [
        ("skyline", "tallest-buildings", 10, "Burj Khalifa", "CITIC Tower"),
        ("wanderer", "tallest-skyscrapers", 12, "Burj Khalifa", "Shanghai World Financial Center"),
        ("countdown", "tallest-buildings", 10, "Burj Khalifa", "Taipei 101"),
        ("orrery", "largest-planets", 8, "Jupiter", "Mercury"),
        ("summit", "highest-mountains", 10, "Mount Everest", "Annapurna I"),
        ("tides", "largest-oceans", 5, "Pacific Ocean", "Arctic Ocean"),
        ("atlas", "largest-islands", 5, "Greenland", "Baffin Island"),
        ("almanac", "largest-moons", 10, "Callisto", "Triton"),
    ],
)
def test_each_sample_is_dated_and_gives_its_list(site, path, count, first, last):
    url = f"https://{site}.sample.invalid/{path}"
    page = extract(sample_page(url), url=url)
    names = [item.name for item in page.main.items]
    assert (len(names), names[0], names[-1]) == (count, first, last)
    assert page.date


def test_three_sites_list_the_tallest_buildings():
    hits = sample_hits("Top Ten Tallest Buildings")
    assert len({site_of(hit.url) for hit in hits}) == 3
    assert all(hit.body == sample_page(hit.url) and hit.providers == ("samples",) for hit in hits)


def test_an_unrelated_query_finds_no_sample():
    assert sample_hits("top 10 best pizzas in the world") == []


def test_samples_can_be_switched_off(configure):
    configure(search=["library"])
    assert sample_hits("top 10 tallest buildings") == []


def test_other_addresses_are_not_samples():
    assert sample_page("https://skyline.sample.invalid/../samples.py") is None


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("query", "first_two"),
    [
        ("top 10 tallest buildings", ["Burj Khalifa", "Merdeka 118"]),
        ("top 10 highest mountains", ["Mount Everest", "K2"]),
        ("8 largest planets", ["Jupiter", "Saturn"]),
        ("top 5 largest moons", ["Ganymede", "Titan"]),
        ("5 largest oceans", ["Pacific Ocean", "Atlantic Ocean"]),
        ("5 largest islands", ["Greenland", "New Guinea"]),
    ],
)
def test_the_samples_answer_the_queries_that_the_manual_names(query, first_two):
    result = answer(Question(query))
    assert [item.name for item in result.items[:2]] == first_two
    assert result.from_samples
