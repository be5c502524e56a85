from extraction.records import Link
from tests.support.rankings import ask, page, picks


def test_suggests_the_winners_related_articles_and_the_other_good_hits():
    related = Link("Best paddles", "https://a.example/paddles")
    other = page("Kayaks We Love", picks("Fir", "Gum", "Ivy"), site="b.example")

    answer = ask("best kayaks", page("Best Kayaks", site="a.example", related=(related,)), other, page("Best Hats"))

    assert answer.suggested == (related, Link(other.title, other.url))
    assert [link.kept for link in answer.links] == [True, True, False]
