from extraction.training.matching import is_right_list, is_same_item, pair_up

TEN = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine"]


def test_a_name_may_keep_its_tagline_but_not_lose_most_of_itself():
    assert is_same_item("Café Noir – open late", "cafe noir")
    assert not is_same_item("Acer", "Acer Aspire Go 15")


def test_pairs_keep_both_orders():
    assert pair_up(["Ash", "Contact", "Cedar", "Elm", "Birch"], TEN) == {0: 0, 2: 2, 3: 3}


def test_a_right_list_starts_right_and_misses_little():
    assert is_right_list(TEN[:9], TEN)
    assert not is_right_list(TEN[:8], TEN)
    assert not is_right_list(TEN[1:], TEN)
    assert not is_right_list(TEN[::-1], TEN)
