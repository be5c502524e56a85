from tests.support.rankings import ask, names, page, refusal, table

FAIRS = page(
    "Top Book Fairs 2026",
    table("""
        Fair    | When
        Alder   | March 2-5, 2026
        Birch   | 16 June 2026
        Cedar   | March 23, 2026
        Dogwood | March 1, 2027
    """),
)


def test_a_month_is_bound_to_a_column_of_dates():
    assert names(ask("book fairs in March 2026", FAIRS)) == ["Alder", "Cedar"]
    assert names(ask("book fairs in June", FAIRS)) == ["Birch"]
    assert names(ask("book fairs not in June", FAIRS)) == ["Alder", "Cedar", "Dogwood"]


def test_a_year_does_not_answer_for_one_of_its_months():
    assert refusal("book fairs in March 2026", page("5 Top Book Fairs 2026")) == "unbound_condition"


def test_a_month_does_not_answer_for_one_of_its_days():
    assert refusal("new books on May 6th 2026", page("5 New Books for May 2026")) == "unbound_condition"


def test_a_month_after_a_criterion_only_asks_for_a_recent_list():
    assert refusal("best kayaks March 2026", page("5 Best Kayaks of 2026")) is None
