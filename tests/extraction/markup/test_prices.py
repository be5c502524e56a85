import pytest

from tests.support.tables import items


def price(markup):
    return items("!#|Kettle|Price", f"1|Ash|{markup}", "2|Oak|$1")[0].attributes["Price"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("$34<sup>99</sup>", "$34.99"),
        ("<span>$</span><span>1,234</span><sup>99</sup>", "$1,234.99"),
        ("<sup>$</sup>34<sup>99</sup>/month", "$34.99/month"),
        ('<span>£</span><span>34<span>.</span></span><span class="a-price-fraction">99</span>', "£34.99"),
        ('<span>$</span> <span>34</span> <span class="cents">99</span>', "$34.99"),
        ('<div><div>$</div><div>34</div><div class="cents">99</div></div>', "$34.99"),
        ('<b>$34</b><span style="vertical-align: super">99</span>', "$34.99"),
        ("1.299<small>90</small> €", "1.299,90 €"),
        ("34€<sup>99</sup>", "34.99€"),
        ("$34.50<sup>12</sup>", "$34.50"),
        ("340<sup>12</sup>", "340"),
    ],
)
def test_raised_cents(markup, text):
    assert price(markup) == text


@pytest.mark.parametrize(
    "markup",
    [
        "<del>$149</del> <ins>$89</ins>",
        "$89 <s>$149</s>",
        '<span class="price--old">Was $149</span> <span>$89</span>',
        '<div style="text-decoration: line-through"><span>$</span>149</div><div>$89</div>',
    ],
)
def test_a_struck_price_gives_way(markup):
    assert price(markup) == "$89"


def test_a_struck_price_stays_if_it_is_the_only_one():
    assert price("<del>$149</del>") == "$149"
