from tests.support.rankings_over_time import ranking
from topk.watching.history import History
from topk.web.watches.chart import CHART_COLUMNS, chart_of


def chart(*rankings):
    return chart_of(History(len(rankings), lambda number: rankings[number - 1]))


def test_a_thing_keeps_its_line_when_it_is_respelled_or_returns():
    drawn = chart(ranking("Quillhaven", "Elm"), ranking("Ash", "Quilhaven"), ranking("Elm", "Quilhaven"))
    assert {line.name: (line.ranks, line.series) for line in drawn.lines} == {
        "Quilhaven": ({0: 1, 1: 2, 2: 2}, 2),
        "Elm": ({0: 2, 2: 1}, 1),
        "Ash": ({1: 1}, 0),
    }


def test_no_line_crosses_to_a_new_source():
    drawn = chart(ranking("Ash", "Elm"), ranking("Elm", "Ash", url="https://other.example/"))
    assert [line.path for line in drawn.lines] == ["", ""]
    assert drawn.source_changes == [50]


def test_a_long_history_is_thinned_and_keeps_its_ends():
    drawn = chart(*(ranking("Ash", "Elm", day=day) for day in range(200)))
    assert drawn.columns == CHART_COLUMNS
    assert (drawn.dates[0].text, drawn.dates[-1].text) == ("1 Jan 2024", "18 Jul 2024")
