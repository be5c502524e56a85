from extraction.records import Item, Link
from tests.support.invented_web import answer_with
from topk.answers.answer import ConsensusRow, Vote
from topk.web.consensus import consensus_grid


def test_cells_follow_the_voters_and_show_values_only_where_they_differ():
    rows = (
        ConsensusRow(1, "Aldwater", 1, (Vote("c", 7, "Aldwater", "1,190 km"), Vote("a", 1, "Aldwater", "1,200 km"))),
        ConsensusRow(2, "Brenna", 1, (Vote("a", 2, "Brenna", "980 km"), Vote("b", 1, "Brenna", "980 km"))),
    )
    answer = answer_with([Item(1, "Aldwater")], consensus=rows, voters=tuple(Link(url, url) for url in "abc"))
    grid = [[cell and (cell.stance, cell.shows_value) for cell in cells] for _, cells in consensus_grid(answer)]
    assert grid == [[("same", True), None, ("far", True)], [("same", False), ("near", False), None]]
