import pytest

from extraction.markup import regions
from extraction.markup.badges import number_from_badges
from extraction.markup.document import read_document
from extraction.markup.index import TreeIndex
from extraction.markup.outline import read_outline


def lines_of(markup):
    outline = read_outline(TreeIndex(read_document(markup.encode())))
    number_from_badges(outline)
    return outline.lines


def test_lines_know_the_heading_that_they_stand_under():
    lines = lines_of("<h2>A</h2><h3>B</h3><p>one<br>two</p><h2>C</h2>")
    sections = [(line.text, line.section and line.section.text) for line in lines]
    assert sections == [("A", None), ("B", "A"), ("one", "B"), ("two", "B"), ("C", None)]


@pytest.mark.parametrize(
    ("markup", "numbers"),
    [
        ("<ol reversed><li>a<li>b<li>c</ol>", [3, 2, 1]),
        ('<ol start="10" reversed><li>a<li>b</ol>', [10, 9]),
        ('<ol><li>a<li value="1">b<li value=3>c<li>d</ol>', [1, 1, 3, 4]),
        ("<ul><li>a<li>b</ul>", [None, None]),
    ],
)
def test_list_items_get_the_number_that_a_browser_shows(markup, numbers):
    assert [line.number for line in lines_of(markup)] == numbers


def test_a_rank_badge_numbers_the_next_name_but_a_rating_does_not():
    def numbers(badges):
        lines = lines_of("".join(f"<div><div>{badge}</div><h3>Name</h3></div>" for badge in badges))
        return [line.number for line in lines if line.text == "Name"]

    assert numbers([3, 2, 1]) == [3, 2, 1]
    assert numbers([87, 12, 54]) == [None] * 3


def test_the_class_of_the_articles_wrapper_does_not_make_it_a_side_bar():
    lines = lines_of('<div class="right-sidebar"><h1>Title</h1><div class="sideBar_box">Links</div></div>')
    assert [bool(line.block.regions & regions.ASIDE) for line in lines] == [False, True]
