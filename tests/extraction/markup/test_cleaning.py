import pytest

from extraction.markup.cleaning import clean
from extraction.markup.document import read_document
from extraction.markup.text import visible_text


def cleaned(markup):
    root = read_document(markup.encode())
    clean(root, {"home", "about us", "log in"})
    return visible_text(root.find("body"))


@pytest.mark.parametrize(
    "unseen",
    [
        '<span style="DISPLAY : none">007</span>',
        '<span style="visibility:hidden">007</span>',
        "<span hidden>007</span>",
        '<span style="color: transparent">007</span>',
        '<span style="position:absolute; left:-9999px">007</span>',
        '<span role="tooltip">007</span>',
        "<rp>(</rp><rt>007</rt><rp>)</rp>",
        "&#x202a;&#xf005;",
        '<span class="sortkey">007</span>',
        '<span class="sr-only">007</span>',
        '<span class="d-md-none">007</span>',
        '<style>.key { display: none }</style><span class="key">007</span>',
        "<script>var x</script><style>p {}</style><!-- x -->",
        "<sup>a</sup>",
        "<sup>1</sup>",
        '<sup class="reference"><a href="#n">[12]</a></sup>',
        '<a href="#note-3">[3]</a>',
        '<span>[<a href="/e">edit</a> | <a href="/t">talk</a>]</span>',
    ],
)
def test_what_a_reader_skips_is_dropped(unseen):
    assert cleaned(f"<p>Skarn{unseen} Horn</p>") == "Skarn Horn"


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("12 km<sup>2</sup>", "12 km²"),
        ("5 × 10<sup>6</sup>", "5 × 10⁶"),
        ("5 × 10<sup>−6</sup>", "5 × 10⁻⁶"),
        ("1<sup>1</sup>⁄<sub>2</sub>", "1 1⁄2"),
        ('1<span class="sr-only">+</span><span>1</span>⁄<span>2</span>', "1 1⁄2"),
        ("the 1<sup>st</sup>", "the 1st"),
        ("$19<sup>99</sup>", "$19.99"),
        ('<span class="hidden md:inline">Height</span>', "Height"),
        (
            '<style>@media (max-width: 9em) { .wide { display: none } }</style><span class="wide">Height</span>',
            "Height",
        ),
    ],
)
def test_what_a_reader_sees_stays(markup, text):
    assert cleaned(f"<p>{markup}</p>") == text


def test_menus_go():
    menu = '<div><a href="/">Home</a> <a href="/a">About us</a> <a href="/s">Shop</a></div>'
    assert cleaned(f"{menu}<nav>Lists</nav><p>Text</p><footer>Legal</footer>") == "Text"


def test_a_footer_that_holds_the_article_stays():
    assert cleaned(f"<footer>{'word ' * 200}</footer><p>end</p>").count("word") == 200


def test_slides_waiting_their_turn_stay():
    slides = "".join(f'<div style="display:none"><h2>{name}</h2></div>' for name in ("Two", "Three"))
    assert cleaned(f"<div><h2>One</h2></div>{slides}") == "One Two Three"
