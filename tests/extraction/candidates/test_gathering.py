import pytest

from extraction import extract
from tests.support.pages import PROSE, each, page


@pytest.mark.parametrize(
    ("headers", "name", "lists"),
    [
        ("<th>Cookie<th>Duration<th>Description", "visit{n}", 0),
        ("<th>Name<th>Provider<th>Purpose", "_ga{n}", 0),
        ("<th>Cookie<th>Votes<th>Description", "{name} Crunch", 1),
        ("<th>Course<th>Provider<th>Duration", "{name} Diving", 1),
    ],
)
def test_a_table_that_declares_cookies_is_no_list(headers, name, lists):
    rows = each(f"<tr><td>{name}<td>{{n}}<td>Counts visits</tr>")
    found = extract(page(f"{PROSE}<table><tr>{headers}</tr>{rows}</table>"))
    assert sum(each.layout == "table" for each in found.lists) == lists
