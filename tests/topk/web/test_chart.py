import pytest
from lxml import etree

from extraction.records import Item
from extraction.values import Quantity
from tests.support.invented_web import answer_with, article, rivers_page
from tests.support.tables import table
from topk.public.options import Selection
from topk.web.chart import MAX_BARS, chart_of

pytestmark = pytest.mark.django_db


def chart(*sizes, dimension=""):
    items = [
        Item(rank, "Brenna", attributes={"Size": str(size)}, values={"Size": Quantity(size, "", dimension, size)})
        for rank, size in enumerate(sizes, 1)
    ]
    return chart_of(answer_with(items, measure="Size"), Selection())


def svg_text(client, **params):
    return " ".join(etree.fromstring(client.get("/", params | {"format": "svg"}).content).itertext())


def test_bars_start_from_zero_on_either_side():
    assert [(bar.start, bar.length) for bar in chart(6, 3, -2).bars] == [(25, 75), (25, 37.5), (0, 25)]


def test_dates_and_zeros_have_no_chart_and_a_long_list_is_cut():
    assert chart(1998, 2004, dimension="date") is None
    assert chart(0, 0) is None
    assert chart(*range(MAX_BARS + 7, 0, -1)).rows_left_out == 7


def test_the_file_stands_alone(web, client):
    text = svg_text(client, q="top 3 longest rivers", where="Country=Norland")
    for expected in ("Top 3 longest rivers", "Length (km)", "Corrow", "875 km", f"{web.url}/rivers", "undated"):
        assert expected in text
    assert "only where Country is Norland" in text


def test_it_is_drawn_in_the_units_asked_for(web, client):
    assert "746 mi" in svg_text(client, q="top 3 longest rivers", units="imperial")


@pytest.mark.parametrize(("units", "figure"), [("metric", "828"), ("imperial", "2,717")])
def test_of_a_page_s_two_units_the_one_asked_for_is_drawn(web, visit, units, figure):
    rows = table("!#|Tower|Height (m)|Height (ft)", "1|Ash|828|2,717", "2|Elm|632|2,073", "3|Oak|601|1,972")
    page = visit(q=web.reply("/both", article("The 3 Tallest Towers", rows)), units=units, view="chart")
    assert page.select_one(".chart b").text == figure


def test_a_page_s_text_stays_text(web, client):
    address = web.reply("/odd", rivers_page().replace("Brenna", "&lt;image href='x'/&gt; &amp;\x08 Co"))
    assert "<image href='x'/> &" in svg_text(client, q=address)
    assert client.get("/", {"q": address, "format": "png"}).content.startswith(b"\x89PNG")


def test_picks_with_no_measure_have_none(web, visit):
    assert not visit(q="best kettles").find("a", string="Chart")
    assert "no chart" in visit(q="best kettles", format="png", status=404).text
