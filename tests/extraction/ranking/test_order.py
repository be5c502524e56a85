import pytest

from extraction import Order, extract
from tests.support.pages import NAMES, each, page

SEVEN = [*NAMES, "Alder Leap", "Quarry Drop"]
MIXED = [40, 90, 20, 70, 10, 80, 30]


def table(header, cells, names=SEVEN):
    rows = "".join(f"<tr><td>{name}</td><td>{cell}</td></tr>" for name, cell in zip(names, cells, strict=True))
    return f"<table><tr><th>Waterfall</th><th>{header}</th></tr>{rows}</table>"


@pytest.mark.parametrize(
    ("content", "title", "order", "column"),
    [
        (each("<h2>{n}. {name}</h2>{prose}", SEVEN), "The best waterfalls", Order.STATED, ""),
        (each("<h2>{name}</h2>{prose}", SEVEN), "The best waterfalls", Order.PAGE, ""),
        (each("<h2>{name}</h2>{prose}", sorted(SEVEN)), "The best waterfalls", Order.NONE, ""),
        (table("Height (m)", sorted(MIXED, reverse=True)), "List of waterfalls", Order.SORTED, "Height (m)"),
        (table("Height (m)", MIXED), "List of the tallest waterfalls", Order.NONE, ""),
        (table("Height (m)", MIXED), "The 7 best waterfalls", Order.PAGE, ""),
        (table("Height (m)", MIXED, sorted(SEVEN)), "The 7 best waterfalls", Order.NONE, ""),
        (table("Year", range(1901, 1999, 15)), "The 7 best waterfalls", Order.NONE, ""),
    ],
    ids=["numbered", "picks", "picks from A to Z", "sorted", "unsorted", "table of picks", "A to Z", "by date"],
)
def test_what_the_order_means(content, title, order, column):
    found = extract(page(content, title=title)).lists[0]
    assert (found.order, found.sorted_by) == (order, column)
