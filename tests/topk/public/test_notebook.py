from bs4 import BeautifulSoup

from extraction.records import Item
from tests.support.public_answers import NO_RESULT, answer_of
from topk.public.notebook import MAX_ROWS


def drawn(answer):
    return BeautifulSoup(answer._repr_html_(), "lxml")


def test_a_page_s_text_stays_text():
    markup = "<img src=x onerror=alert(1)>"
    item = Item(1, markup, url="javascript:alert(1)", description=markup, attributes={markup: markup})
    page = drawn(
        answer_of([item], question=markup, list_title=markup, source={"url": 'http://a/"><i>', "title": markup})
    )
    assert [cell.text for cell in page.select("td")] == ["1", markup, markup, markup]
    assert [link["href"] for link in page.select("a")] == ['http://a/"><i>']
    assert not page.select("img, i")


def test_a_long_list_says_how_much_is_drawn():
    answer = answer_of([Item(rank, "Brenna") for rank in range(1, 1501)])
    page = drawn(answer)
    assert len(page.select("tbody tr")) == MAX_ROWS
    assert "of 1,500 rows" in page.text
    assert len(repr(answer)) < 200


def test_a_refusal_gives_its_reason():
    assert "No result. No page is about moons." in drawn(NO_RESULT).text
