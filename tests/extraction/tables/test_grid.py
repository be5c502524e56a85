import pytest

from extraction.records import PageError
from tests.support.tables import items, names, read, row, table


def test_spans_repeat_down_and_across():
    found = items("!Tree|Wood|North|South", "Ash|<rowspan=2>Hard|a|<rowspan=2>b", "Oak|c", "Fir|Soft|<colspan=2>d")
    assert [list(item.attributes.values()) for item in found] == [
        ["Hard", "a", "b"],
        ["Hard", "c", "b"],
        ["Soft", "d", "d"],
    ]


@pytest.mark.parametrize(
    ("span", "width"), [("2;", 2), (" 2px", 2), ("+02", 2), ("2.9", 2), ("0", 1), ("-2", 1), ("x", 1)]
)
def test_faulty_spans_are_read_as_browsers_read_them(span, width):
    found = items("!Tree|A|B|C", f'Ash|<colspan="{span}">wide|next', "Oak|a|b|c")
    assert found[0].attributes["B"] == ("wide" if width == 2 else "next")


@pytest.mark.parametrize("span", ["0", "99"])
def test_a_rowspan_ends_with_its_row_group(span):
    first = f"<tbody>{row(f'Ash|<rowspan={span}>Hard|30')}{row('Oak|25')}</tbody>"
    found = items("!Tree|Wood|Height", first, f"<tbody>{row('Fir|Soft|20')}</tbody>")
    assert [item.attributes["Wood"] for item in found] == ["Hard", "Hard", "Soft"]


def test_rows_inside_a_form_and_short_rows_are_kept():
    [found] = read(f"<table><form>{row('!Tree|Height|Note')}{row('Ash|30|old')}{row('Oak|25')}</form></table>")
    assert [item.attributes for item in found.items] == [{"Height": "30", "Note": "old"}, {"Height": "25"}]


def test_spans_past_the_limit_refuse_the_page(monkeypatch):
    monkeypatch.setattr("extraction.tables.grid.MAX_TABLE_CELLS", 5000)
    with pytest.raises(PageError, match="more than 5,000 cells"):
        read(table("<colspan=1000 rowspan=0>a|b", *["c"] * 10))


def test_a_title_that_spans_too_far_adds_no_columns():
    assert names(items("!<colspan=100%>Trees", "!Tree|Height", "Ash|30", "Oak|25")) == ["Ash", "Oak"]


@pytest.mark.parametrize(
    "markup",
    [
        "<thead><th>Tree<th>Site</thead><tr><td>Ash<td>Ely<tr><td>Oak<td>Rye",
        "<th>Tree<th>Site<tr><td>Ash<td>Ely<tr><td>Oak<td>Rye",
        "<tbody><tr><td>Ash<td>Ely<tr><td>Oak<td>Rye</tbody><thead><tr><th>Tree<th>Site</thead>",
        "<thead><tr><th>Tree<th>Site<tr><td>Ash<td>Ely<tr><td>Oak<td>Rye</thead>",
        "<tr><th>Tree<th>Site<tfoot><tr><td>Both<td>Two</tfoot><tbody><tr><td>Ash<td>Ely<tr><td>Oak<td>Rye",
    ],
)
def test_row_groups_in_any_order_or_left_out(markup):
    [found] = read(f"<table>{markup}</table>")
    assert [(item.name, item.attributes) for item in found.items] == [
        ("Ash", {"Site": "Ely"}),
        ("Oak", {"Site": "Rye"}),
    ]
