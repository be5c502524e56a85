from bs4 import BeautifulSoup
from django.template import Context, Template

from extraction.records import Item
from extraction.values import Quantity


def table(items, **options):
    arguments = " ".join(f"{name}={name}" for name in options)
    template = Template(f"{{% load topk_web %}}{{% ranked_table items 'Rivers' {arguments} %}}")
    return BeautifulSoup(template.render(Context({"items": items, **options})), "lxml")


def measured(*values):
    return [
        Item(rank, "Brenna", attributes={"Country": "Norland", "Empty": "", "Size": "some"}, values={"Size": value})
        for rank, value in enumerate(values, 1)
    ]


def test_the_measure_comes_first_with_bars_across_units():
    html = table(measured(Quantity(2, "km", "length", 2000), Quantity(500, "m", "length", 500)), measure="Size")
    assert [header.text for header in html.select("thead th")[1:]] == ["Name", "Size", "Country"]
    assert [bar["width"] for bar in html.select(".measure rect")] == ["100.0%", "25.0%"]


def test_years_and_negative_values_get_no_bars():
    assert not table(measured(Quantity(1998, "year", "date", 1998)), measure="Size").select("rect")
    assert not table(measured(Quantity(4, magnitude=4), Quantity(-2, magnitude=-2)), measure="Size").select("rect")


def test_only_web_addresses_become_links_or_pictures():
    html = table(
        [
            Item(1, "<script>x</script>", url="javascript:alert(1)", image="data:image/png;base64,AAAA"),
            Item(2, "Brenna", url="https://atlas.example/b", image="https://atlas.example/b.png"),
        ]
    )
    assert html.select_one("[data-name]").text == "<script>x</script>"
    assert [link["href"] for link in html.select("a")] == ["https://atlas.example/b"]
    [picture] = html.select("img")
    assert (picture["loading"], picture["referrerpolicy"]) == ("lazy", "no-referrer")


def test_a_long_description_expands_and_loses_nothing():
    text = "A river that bends often. " * 20
    details = table([Item(1, "Brenna", description=text)]).select_one("details")
    assert len(details.summary.text) <= 150
    assert details.text == text


def test_each_row_says_how_many_sources_agree():
    html = table([Item(1, "Aldwater"), Item(2, "Brenna")], agreement=(3, 1, 2), voters=3)
    assert [cell.text for cell in html.select("td.agreement")] == ["3 of 3", "1 of 3"]
