import pytest

from extraction import extract
from tests.support.pages import NAMES, each, names_of, page

TITLE = "Top waterfalls in the Arrowmere Hills"
WINTER, SPRING = ([f"{name.split()[0][::-1].title()} {kind}" for name in NAMES] for kind in ("Ice", "Spate"))
SPRING = [name[::-1].title() for name in SPRING]


def ranking(names):
    return f"<ol>{each('<li><a href=/{n}>{name}</a></li>', names)}</ol>"


def table(names):
    return f"<table><tr><th>#<th>Fall<th>Votes</tr>{each('<tr><td>{n}<td>{name}<td>1{n}</tr>', names)}</table>"


@pytest.mark.parametrize("draw", [ranking, table])
@pytest.mark.parametrize(
    ("closed", "shown"),
    [
        ("role=tabpanel hidden", "role=tabpanel"),
        ("class=tab-pane", "class='tab-pane active'"),
        ("class=chart style=display:none", "class=chart"),
    ],
)
def test_the_open_tab_holds_the_main_list(draw, closed, shown):
    panels = [(closed, WINTER), (shown, NAMES), (closed, SPRING)]
    content = "".join(f"<div {marks}><h2>Season</h2>{draw(names)}</div>" for marks, names in panels)
    assert names_of(f"<div>{content}</div>", title=TITLE) == NAMES


def test_a_closed_tab_is_a_further_list_under_its_label():
    tabs = "<div><button aria-controls=a>Summer</button><button aria-controls=b>Winter</button></div>"
    panels = f"<div role=tabpanel id=a>{ranking(NAMES)}</div><div role=tabpanel id=b hidden>{ranking(WINTER)}</div>"
    found = extract(page(tabs + panels, title=TITLE))
    assert [(each.title, each.items[0].name) for each in found.lists] == [("Summer", NAMES[0]), ("Winter", WINTER[0])]


def test_one_ranking_may_run_through_the_tabs():
    second = ranking(WINTER).replace("<ol>", "<ol start=6>")
    content = f"<div role=tabpanel>{ranking(NAMES)}</div><div role=tabpanel hidden>{second}</div>"
    assert names_of(content, title=TITLE) == NAMES + WINTER
