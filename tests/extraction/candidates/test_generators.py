import pytest

from tests.support.pages import NAMES, each, survey_of


def proposed(content, layout):
    candidates = survey_of(content).candidates
    return [[entry.text for entry in each.entries] for each in candidates if layout in each.found_by]


@pytest.mark.parametrize(
    ("layout", "content"),
    [
        ("headings", each("<h2>{name}</h2>{prose}")),
        ("numbered", each("<h2>{n}. {name}</h2><h3>1. Getting there</h3><h3>2. Parking</h3>")),
        ("list", f"<ul>{each('<li>{name}<ul><li>Easy</li></ul></li>')}</ul>"),
        ("leads", each("<p><b>{n}.</b> <b>{name}</b> is a short walk from the road.</p>")),
        ("lines", f"<p>{each('{name}<br>')}</p>"),
        ("cards", each('<div><div class="name">{name}</div><div class="size">{n}0 m</div></div>')),
        ("grid", each("<div><div>{name}</div><div>{n}0 m</div></div>")),
        ("cluster", each("<section><img src=a.jpg><h4>{name}</h4>{prose}</section>")),
    ],
)
def test_each_generator_finds_its_layout(layout, content):
    assert NAMES in proposed(content, layout)


def test_part_of_a_numbered_run_is_no_candidate():
    content = each("<h2>{n}. {name}</h2>", NAMES[:4]) + "<h3>5. Pewter Spout</h3>"
    assert NAMES[:4] not in proposed(content, "headings")
    assert NAMES in proposed(content, "numbered")
