import pytest

from tests.support.rankings import ask, page, picks

pytestmark = pytest.mark.django_db

TITLE = "Best Email Marketing Tools"
PAGES = [
    page(TITLE, picks("Postella", "Mailora", "Alder"), site="postella.com"),
    page(TITLE, picks("Mailora", "Birch", "Postella"), site="a.example"),
    page(TITLE, picks("Cedar", "Mailora App", "Postella"), site="b.example"),
    page(TITLE, picks("Elm", "Fir", "Postella"), site="c.example"),
    page("Worst Email Marketing Tools", picks("Postella", "Mailora", "Gum"), site="d.example"),
]


def places(answer):
    return {meeting.origin.site: [cited and cited.rank for cited in meeting.pair] for meeting in answer.versus.meetings}


@pytest.mark.parametrize(
    "question", ["Postella vs Mailora", "compare postella and mailora", "Postella vs. Mailora for email marketing?"]
)
def test_two_things_across_every_source_that_lists_them(question):
    answer = ask(question, *PAGES)

    assert places(answer) == {"a.example": [3, 1], "b.example": [3, 2], "postella.com": [1, 2], "c.example": [3, None]}
    assert answer.winner.page.url != "https://postella.com/list"
    assert answer.direct.text.endswith("ranks above Postella in 2 of 2 independent lists.")
    assert answer.direct.name.startswith("Mailora")


def test_with_no_list_of_both_there_is_no_verdict():
    answer = ask("Birch vs Elm", *PAGES)

    assert answer.direct is None
    assert places(answer) == {"a.example": [2, None], "c.example": [None, 1]}


def test_a_thing_that_no_page_lists_is_not_compared():
    assert ask("Postella vs Nowhere", *PAGES).versus is None
