import pytest

from tests.support.tables import names, read, table

ROWS = ("!Tree|Height", "Ash|30", "Oak|25", "Fir|20")


@pytest.mark.parametrize("attributes", ['class="navbox"', 'class="infobox vcard"'])
def test_furniture_is_not_data(attributes):
    assert read(table(*ROWS, attributes=attributes)) == []


def test_a_table_that_says_it_only_lays_out_is_data_if_it_has_a_header():
    assert read(table(*ROWS[1:], attributes='role="presentation"')) == []
    assert len(read(table(*ROWS, attributes='role="presentation"'))) == 1


def test_data_inside_a_layout_table_is_found_once():
    [found] = read(f"<table><tr><td>Menu<td>{table(*ROWS)}<tr><td>Left<td>Right<tr><td>Foot<td>Note</table>")
    assert names(found.items) == ["Ash", "Oak", "Fir"]


@pytest.mark.parametrize(
    ("outer", "line", "cell"),
    [('role="table"', 'role="row"', 'role="cell"'), ("", 'class="table-row"', ""), ("", 'class="divTableRow"', "")],
)
def test_tables_made_of_divs(outer, line, cell):
    lines = ("".join(f"<div {cell}>{text}</div>" for text in row.strip("!").split("|")) for row in ROWS)
    [found] = read(f"<div {outer}>{''.join(f'<div {line}>{cells}</div>' for cells in lines)}</div>")
    assert [(item.name, item.values["Height"].value) for item in found.items] == [("Ash", 30), ("Oak", 25), ("Fir", 20)]


def test_rows_that_fold_out_are_read_by_their_first_line():
    folded = (table(row, "Detail|1", attributes='class="mw-collapsible"') for row in ROWS)
    [found] = read(table(*(f"<tr><td colspan=2>{inner}</td></tr>" for inner in folded)))
    assert names(found.items) == ["Ash", "Oak", "Fir"]
