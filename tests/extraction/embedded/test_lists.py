import contextlib
import html
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from extraction import PageError, extract, original_form
from tests.support.pages import NAMES, PROSE, URL, each, items_of, names_of, page

FALLS = [
    {"rank": n, "fall": {"id": n * 7, "title": name, "url": f"/{n}", "heightM": 90 - n}}
    for n, name in enumerate(NAMES, 1)
]
MENU = [{"label": word, "href": "/"} for word in ("Start", "Maps", "Walks", "Shop", "Help")]
STATE = json.dumps({"menu": MENU, "page": {"falls": FALLS}})
LITERAL = ",".join(f"{{name: '{name}', wet: true}}" for name in NAMES)
LIST = f"<ol>{each('<li>{name}</li>')}</ol>"
MEMBER = "<div itemprop=itemListElement><meta itemprop=position content={n}><meta itemprop=name content='{name}'></div>"
SOURCES = {
    "json script": f"<script id=__NEXT_DATA__ type=application/json>{STATE}</script>",
    "window": f"<script>var a = [{{b}}]; window.__STATE__ = {STATE}; start()</script>",
    "string": f"<script>window.state = JSON.parse({json.dumps(STATE)})</script>",
    "literal": f"<script>const falls = [{LITERAL}]; draw(falls)</script>",
    "attribute": f'<div data-page="{html.escape(STATE)}"></div>',
    "microdata": f"<div itemscope itemtype=https://schema.org/ItemList>{each(MEMBER)}</div>",
    "posters": f"<div>{each('<a href=/{n}><img src=/{n}.jpg alt={name!r}></a>')}</div>",
    "covers": "<ul>" + each('<li><b>{n}</b><img src=/{n}.jpg alt="Photo of {name} (large)"></li>') + "</ul>",
    "tiles": f"<div>{each('<div data-fall-name={name!r}><img src=/{n}.jpg></div>')}</div>",
    "comment": f"<div><!-- {LIST} --></div><script src=/a.js></script>",
    "template": f"<template>{LIST}</template><script src=/a.js></script>",
    "script template": f"<script type=text/template>{LIST}</script>",
    "textarea": f"<textarea hidden>{html.escape(LIST)}</textarea><script src=/a.js></script>",
}


@pytest.mark.parametrize("title", ["Top 5 waterfalls", "The best waterfalls"])
@pytest.mark.parametrize("source", SOURCES)
def test_a_list_that_scripts_would_draw_is_read(source, title):
    assert names_of(SOURCES[source], title=title) == NAMES


def test_records_keep_their_links_and_figures():
    item = items_of(SOURCES["window"])[1]
    assert (item.rank, item.url, item.attributes) == (2, "https://almanac.example/2", {"Height m": "88"})
    assert item.values["Height m"].value == 88


@pytest.mark.parametrize("title", ["Top 5 waterfalls", "The best waterfalls"])
def test_data_completes_the_list_that_the_markup_starts(title):
    body = page(each("<h2>{n}. {name}</h2>{prose}", NAMES[:3]) + SOURCES["json script"], title=title)
    main = extract(body, url=URL).main
    assert [item.name for item in main.items] == NAMES
    assert original_form(body, main, url=URL) == ""


def test_what_is_shown_outranks_what_is_embedded():
    shown = [name[::-1].title() for name in NAMES]
    assert names_of(each("<h2>{name}</h2>{prose}", shown) + SOURCES["window"] + SOURCES["comment"]) == shown


def test_the_data_beside_an_article_is_not_its_list():
    assert names_of(PROSE * 40 + SOURCES["literal"], title="The best way to see a waterfall") == []


KEYS = st.sampled_from(["name", "title", "rank", "url", "image", "text", "", "7"])
VALUES = st.recursive(
    st.text(max_size=8) | st.integers() | st.floats(), lambda inner: st.dictionaries(KEYS, inner), max_leaves=5
)


@given(st.lists(st.dictionaries(KEYS, VALUES), min_size=3, max_size=6))
def test_any_data_gives_named_items_or_none(records):
    with contextlib.suppress(PageError):
        found = extract(page(f"<script>a = {json.dumps(records)}</script>", title="The best waterfalls"))
        assert all(item.name and item.rank > 0 for each in found.lists for item in each.items)
