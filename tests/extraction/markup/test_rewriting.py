import pytest

from tests.support.pages import NAMES, each, items_of, names_of

NUMBERED_LINES = each("{n}. {name}\n")


@pytest.mark.parametrize(
    "content",
    [
        f"<pre>{NUMBERED_LINES}</pre>",
        f"<div style='white-space: pre-line'>{NUMBERED_LINES}</div>",
        f"<div>{each('<span style=display:block>{n}. {name}</span>')}</div>",
        each("<x-card><x-title>{name}</x-title><x-text>It drops in one sheet behind the birches.</x-text></x-card>"),
        f"<x-list><template shadowrootmode=open><ol>{each('<li>{name}</li>')}</ol></template></x-list>",
    ],
    ids=["pre", "pre-line", "block spans", "components", "shadow tree"],
)
def test_lines_that_no_block_tag_makes(content):
    assert names_of(content) == NAMES


@pytest.mark.parametrize("row", ["{n}   {name}    {n}0 m\n", "| {n} | {name} | {n}0 m |\n"])
def test_preformatted_columns_are_a_table(row):
    header = row.format(n="#", name="Waterfall").replace("#0 m", "Height")
    items = items_of(f"<pre>{header}------\n{each(row)}</pre>")
    assert [item.name for item in items] == NAMES
    assert items[1].attributes == {"Height": "20 m"}


@pytest.mark.parametrize(
    "picture",
    [
        "<div style=\"background-image: url('/{n}.jpg')\"></div>",
        "<div data-bg=/{n}.jpg></div>",
        "<amp-img src=/{n}.jpg></amp-img>",
        "<video poster=/{n}.jpg></video>",
    ],
)
def test_pictures_that_are_no_img(picture):
    items = items_of(each(f"<h2>{{name}}</h2>{picture}{{prose}}"))
    assert [item.image for item in items] == [f"https://almanac.example/{n}.jpg" for n in range(1, 6)]
