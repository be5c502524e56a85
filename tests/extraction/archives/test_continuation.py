from extraction.archives.continuation import joined
from tests.support.rankings import page, picks

TITLE = "Top 6 Kayaks"
TOP, REST = picks("Alder", "Birch", "Cedar"), picks("Dogwood", "Elm", "Fir", first=4)


def test_pages_join_in_rank_order_whichever_comes_first():
    for first, following in ((TOP, REST), (REST, TOP)):
        whole = joined(page(TITLE, first), page(TITLE, following))

        assert whole.main.items == TOP.items + REST.items


def test_a_next_article_or_the_same_page_again_is_no_continuation():
    assert joined(page(TITLE, TOP), page("Top 3 Tents", picks("Gum", "Hazel", "Ivy"))) is None
    assert joined(page(TITLE, TOP), page(TITLE, TOP)) is None
