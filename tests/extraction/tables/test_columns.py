from tests.support.tables import items


def test_names_are_clean_and_unique():
    found = items(
        "!Tree|<colspan=2>Height ▲|Note|Note|Popu-<br>lation|", "Ash|30 m|98 ft|a|b|5|x", "Oak|3 m|9 ft|c|d|6|y"
    )
    assert list(found[0].attributes) == ["Height (m)", "Height (ft)", "Note", "Note (2)", "Population", "Column 7"]


def test_references_buttons_and_empty_columns_are_left_out():
    rows = (f"{name}|[1]||<a href=/{name}>Check price</a>|UK" for name in ("Ash", "Oak", "Fir"))
    assert items("!Tree|Ref.|Photo|Shop|Country", *rows)[0].attributes == {"Country": "UK"}


def test_the_tables_decimal_comma_settles_an_ambiguous_column():
    assert items("!Lake|Area|Depth", "Ost|1.204|88,3", "Vik|1.100|41,7")[0].values["Area"].value == 1204


def test_an_arrow_picture_gives_a_change_its_sign():
    found = items("!Firm|Growth", "Ash|<img alt=Decrease src=d.png> 5%", "Oak|<img alt=Increase src=i.png> 2%")
    assert [item.values["Growth"].value for item in found] == [-5, 2]
