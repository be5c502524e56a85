from tests.support.pages import each, items_of


def test_a_header_row_names_the_columns():
    header = "<div><div>Rank</div><div>Waterfall</div><div>Height</div></div>"
    second = items_of(f"<div>{header}{each('<div><div>{n}</div><div>{name}</div><div>{n}0 m</div></div>')}</div>")[1]
    assert second.attributes == {"Height": "20 m"}
    assert second.values["Height"].value == 20


def test_without_a_header_a_class_or_the_place_names_them():
    row = "<li><span>{n}</span><span>{name}</span><span class=cell-height>{n}0 m</span><span>190{n}</span></li>"
    assert items_of(f"<ul>{each(row)}</ul>")[1].attributes == {"Height": "20 m", "Column 4": "1902"}


def test_cards_with_prose_have_no_columns():
    assert items_of(each("<div><div>{n}</div><h2>{name}</h2>{prose}</div>"))[1].attributes == {}
