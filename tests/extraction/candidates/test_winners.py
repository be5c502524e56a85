import pytest

from tests.support.pages import NAMES, items_of

MORE = [*NAMES, "Alder Leap", "Quarry Drop", "Heron Slide"]
TITLE = "Top 8 waterfalls"


def rest(form, start=2, step=1):
    return "".join(form.format(n=n, name=name) for n, name in list(enumerate(MORE, start=1))[start - 1 :][::step])


CARD = "<li><span>{n}</span><div><h3>{name}</h3><span>Arrowmere</span></div></li>"
TABLE = f"<table><tr><th>#</th><th>Fall</th><th>Votes</th></tr>{rest('<tr><td>{n}<td>{name}<td>{n}7</tr>')}</table>"
PODIUM = "".join(f"<div class=step><div>{n}</div><h2>{MORE[n - 1]}</h2></div>" for n in (1, 2, 3))
PAGES = {
    "badge": f"<section><div>No. 1</div><h2>{MORE[0]}</h2><p>Arrowmere</p></section><ul>{rest(CARD)}</ul>",
    "words": f"<div><p>This year's winner</p><p><b>{MORE[0]}</b></p></div><ol start=2>{rest('<li>{name}</li>')}</ol>",
    "banner": f"<div><h2>{MORE[0]}</h2><p>It won by far.</p></div><h2>The rest</h2><ul>{rest(CARD)}</ul>",
    "above a table": f"<div><span>#1</span><h2>{MORE[0]}</h2><p>97 votes</p></div>{TABLE}",
    "after a countdown": f"<ul>{rest(CARD, step=-1)}</ul><div><h2>And the winner is</h2><p><b>{MORE[0]}</b></p></div>",
    "podium": f"<div>{PODIUM}</div><ol start=4>{rest('<li>{name}</li>', start=4)}</ol>",
}


@pytest.mark.parametrize("layout", PAGES)
def test_the_top_of_a_ranking_may_stand_apart(layout):
    assert [(item.rank, item.name) for item in items_of(PAGES[layout], title=TITLE)] == list(enumerate(MORE, start=1))


def test_a_heading_over_the_list_is_not_its_winner():
    assert [item.name for item in items_of(f"<h2>This week</h2><ul>{rest(CARD)}</ul>", title=TITLE)] == MORE[1:]
