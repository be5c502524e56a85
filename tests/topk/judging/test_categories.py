from tests.support.rankings import ask, names, page, picks, refusal, table

HOTELS = page(
    "List of hotels",
    table("""
        Hotel | Rooms | Pool | Amenities       | Frame
        Ask   | 400   | Yes  | spa, no parking | All-Steel
        Bor   | 300   | No   | parking         | Concrete-Steel
        Col   | 200   | Yes  | spa, parking    | All-Steel
    """),
)


def test_a_column_of_yes_and_no():
    assert names(ask("largest hotels with a pool", HOTELS)) == ["Ask", "Col"]
    assert names(ask("largest hotels with no pool", HOTELS)) == ["Bor"]


def test_a_cell_that_denies_the_word_does_not_meet_it():
    assert names(ask("largest hotels with parking", HOTELS)) == ["Bor", "Col"]


def test_a_word_before_the_noun_may_be_a_cells_value():
    assert names(ask("largest all-steel hotels", HOTELS)) == ["Ask", "Col"]


def test_a_condition_that_binds_to_nothing_is_refused():
    assert refusal("largest hotels without a casino", HOTELS) == "unbound_condition"
    assert refusal("largest hotel in each country", HOTELS) == "unbound_condition"
    assert refusal("best headphones without wireless", page("5 Best Wireless Headphones")) == "unbound_condition"


def test_picks_are_filtered_by_their_maker():
    laptops = page("Best laptops", picks("Acer Swift", "Dell XPS", "Acer Nitro", "Lenovo Yoga"))

    assert names(ask("best Acer laptops", laptops)) == ["Acer Swift", "Acer Nitro"]
    assert names(ask("best laptops other than Acer", laptops)) == ["Dell XPS", "Lenovo Yoga"]


MICE = page(
    "4 Best Mice",
    table("""
        Mouse        | Best for           | Tags
        Norvath One  | Quillon fans       | Family owned; Recycled
        Quillon Air  | Travel             | Woman owned
        Quillon Pro  | Small woman hands  | Recycled
        Ternby Glide | Games              | Woman owned; Recycled
    """),
)


def test_a_maker_is_excluded_by_the_names_and_not_by_a_mention():
    assert names(ask("best mice not made by Quillon", MICE)) == ["Norvath One", "Ternby Glide"]


def test_picks_are_sorted_into_kinds_only_by_a_field_that_is_just_the_word():
    assert names(ask("best woman owned mice", MICE)) == ["Quillon Air", "Ternby Glide"]
    assert "Quillon Pro" not in names(ask("best small mice", MICE))[:1]


def test_a_word_that_introduces_all_the_picks_filters_none_of_them():
    rows = table("App | Best for\nAlder | Teams\nBirch | Free fintech\nCedar | Travel", numbered=True)
    apps = page("3 best banking apps", rows, description="The best fintech apps for banking.")

    assert names(ask("best fintech banking apps", apps)) == ["Alder", "Birch", "Cedar"]
