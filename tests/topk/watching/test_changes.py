import pytest

from tests.support.rankings_over_time import ranking
from topk.watching.changes import changes_between


def told(before, after):
    return [str(change) for change in changes_between(ranking(*before), ranking(*after))]


def test_changes_read_as_sentences():
    assert told(["Marlow", "Quillhaven", "Fennick"], ["Quillhaven", "Marlow", "Selwick"]) == [
        "Quillhaven rose from 2 to 1",
        "Marlow fell from 1 to 2",
        "Selwick entered at 3",
        "Fennick left from 3",
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Quillhaven", "Quilhaven"),
        ("Zürich", "Zurich"),
        ("The Shard", "Shard"),
        ("Harbour Centre", "Harbor Center"),
        ("St. Brannock", "St Brannock"),
        (("Saint Brannock", "90 m"), ("St. Brannock", "90 m")),
        (("Spire", "828 m"), ("Spire", "2,717 ft")),
        (("Spire", "828"), ("Spire", "828 m")),
    ],
)
def test_another_spelling_is_no_change(old, new):
    assert told([old], [new]) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Iran", "Iraq"),
        ("Iceland", "Ireland"),
        (("Gambia", "53 m"), ("Zambia", "53 m")),
        (("Hotel Aria Grand", "90 m"), ("Hotel Luna Grand", "90 m")),
        ("Spire (north)", "Spire (south)"),
        ("Austria", "Australia"),
        ("Slovakia", "Slovenia"),
        ("Northgate Tower", "Southgate Tower"),
        ("Brewmaster Series S", "Brewmaster Series X"),
        ("Brewmaster Pro", "Brewmaster Pro Max"),
        ("Harbour Tower II", "Harbour Tower III"),
        (("Harbour Tower 1", "90 m"), ("Harbour Tower 2", "90 m")),
        (("Northgate Tower", "90 m"), ("Southgate Tower", "91 m")),
    ],
)
def test_a_similar_name_is_another_thing(old, new):
    assert [change.kind for change in changes_between(ranking(old), ranking(new))] == ["entered", "left"]


def test_the_smallest_step_of_a_value_is_a_change():
    assert told([("Spire", "1,000,000 m")], [("Spire", "1,000,001 m")]) == [
        "Spire went from 1,000,000 m to 1,000,001 m"
    ]


def test_two_rows_of_one_name_are_told_apart_by_their_cells():
    tall, low = ("Spire", "90 m"), ("Spire", "70 m")
    assert told([tall, ("Keep", "80 m"), low], [("Keep", "80 m"), low]) == [
        "Keep rose from 2 to 1",
        "Spire rose from 3 to 2",
        "Spire left from 1",
    ]
