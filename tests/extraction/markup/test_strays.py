import pytest

from extraction import extract
from tests.support.pages import NAMES, PROSE, each, names_of, page

TITLE = "The best waterfalls in the Arrowmere Hills"
CARDS = each("<div class=card><h3>{name}</h3>{prose}</div>")
HEAD = "<tr><th>#</th><th>Waterfall</th><th>Note</th></tr>"
ROWS = each("<tr><td>{n}</td><td>{name}</td><td>Open</td></tr>")


@pytest.mark.parametrize(
    "content",
    [
        f"<div class=card><span>Sponsored</span><h3>Splash Park</h3>{PROSE}</div>{CARDS}",
        f"{CARDS}<div class='card is-promoted'><h3>Splash Park</h3>{PROSE}</div>",
        f"<div class='card paid'><h3>Splash Park</h3>{PROSE}<small>Advertisement</small></div>{CARDS}",
        f"<ol><li><b>Splash Park</b> <em>Ad</em></li>{each('<li><b>{name}</b></li>')}</ol>",
        f"<table>{HEAD}<tr><td>Ad</td><td>Splash Park</td><td>Open</td></tr>{ROWS}</table>",
        f"<table>{HEAD}<tr><td></td><td>Splash Park <i>Promoted</i></td><td>Open</td></tr>{ROWS}</table>",
    ],
    ids=["label", "class", "notice", "list item", "for a rank", "in a cell"],
)
def test_a_paid_entry_is_no_item(content):
    assert names_of(content, title=TITLE) == NAMES


@pytest.mark.parametrize(
    "content",
    [
        f"<table>{HEAD}{ROWS.replace('Open', 'Promoted', 1)}</table>",
        f"<table><tr><th>Fall<th>Code</tr>{each('<tr><td>{name}<td>X{n}</tr>').replace('X1', 'AD')}</table>",
        CARDS.replace("<h3>", "<div>Advertisement</div><h3>", 1),
        CARDS.replace("</p>", "</p>" + PROSE + "<div>Sponsored</div>", 1),
    ],
    ids=["ranked", "a code", "slot above", "slot below"],
)
def test_such_a_word_alone_removes_nothing(content):
    assert [item.name for item in extract(page(content, title=TITLE)).lists[0].items] == NAMES


@pytest.mark.parametrize(("copy", "before", "after"), [("slide-duplicate", 1, 3), ("", 1, 1), ("", 2, 2)])
def test_a_looping_carousel_gives_each_slide_once(copy, before, after):
    slide = "<div class='slide {}'><h3>{{name}}</h3>{{prose}}</div>"
    copies = [each(slide.format(copy), names) for names in (NAMES[-before:], NAMES[:after])]
    assert names_of(f"<div>{each(slide.format('')).join(copies)}</div>", title=TITLE) == NAMES
