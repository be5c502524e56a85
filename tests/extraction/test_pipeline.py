import contextlib
import gc
import html
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from extraction import PageError, extract, original_form
from tests.support.pages import NAMES, PROSE, TITLE, URL, each, names_of, page

ROWS = each("<tr><td>{n}</td><td>{name}</td><td>{n}0 m</td></tr>")
TABLE = f"<table><tr><th>Rank</th><th>Waterfall</th><th>Height</th></tr>{ROWS}</table>"
LAYOUTS = {
    "headings": each("<h2>{name}</h2>{prose}"),
    "numbered headings": each("<h3><a href=/{n}><b>{n}. {name}</b></a></h3>{prose}"),
    "ol": f"<ol>{each('<li>{name}</li>')}</ol>",
    "ul with prose": f"<ul>{each('<li><b>{name}</b>: a short walk from the road.</li>')}</ul>",
    "bold leads": each("<p><strong>{name}</strong> The river drops in one sheet behind the birches.</p>"),
    "unclosed items": f"<ol>{each('<li><b>{name}')}</ol>",
    "noscript": f"<noscript><ol>{each('<li>{name}</li>')}</ol></noscript>",
    "br lines": f"<p>{each('{n}. {name}<br>')}</p>",
    "cards": each('<div class="card"><img src="/{n}.jpg"><div class="name">{name}</div>{prose}</div>'),
    "grid of divs": f"<div>{each('<div><div>{n}</div><div>{name}</div><div>{n}0 m</div></div>')}</div>",
    "table": TABLE,
    "rows without tr": TABLE.replace("<tr><td>", "<td>"),
    "abutting spans": each("<h2><span>{name}</span></h2>{prose}").replace("t Falls", "t</span><span>Falls"),
    "split names": each("<h2><span>{name}</span></h2>{prose}").replace("t Falls", "t</span><span> Falls"),
    "definitions": f"<dl>{each('<dt>{name}</dt><dd>A short walk from the road.</dd>')}</dl>",
    "under categories": f"<h2>North</h2>{each('<h3>{name}</h3>{prose}', NAMES[:3])}"
    f"<h2>South</h2>{each('<h3>{name}</h3>{prose}', NAMES[3:])}",
    "mixed levels": each("<h2>{n}. {name}</h2>{prose}").replace(
        "<h2>4. Otterglass Cascade</h2>", "<h3>4. Otterglass Cascade</h3>"
    ),
    "among other headings": f"<h2>Introduction</h2>{PROSE}{each('<h2>{name}</h2>{prose}')}<h2>Conclusion</h2>{PROSE}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    assert names_of(LAYOUTS[layout]) == NAMES


@pytest.mark.parametrize("layout", ["headings", "numbered headings", "ol", "table"])
def test_the_title_needs_no_count(layout):
    assert names_of(LAYOUTS[layout], title="The best waterfalls in the Arrowmere Hills") == NAMES


def test_an_article_with_sections_has_no_list_but_keeps_its_best_guess():
    sections = ["Why water falls", "How a ledge forms", "What the thaw does", "Where the river goes next"]
    found = extract(page(each("<h2>{name}</h2>{prose}{prose}", sections), title="How a waterfall is made"))
    assert found.main is None
    assert [item.name for item in found.others[0].items] == sections
    assert found.others[0].confidence < 0.5


def test_a_few_unnumbered_items_are_not_the_fifty_that_the_title_promises():
    title = "The 50 best waterfalls in the Arrowmere Hills"
    assert names_of(LAYOUTS["headings"], title=title) == []


def test_every_table_is_kept_with_its_own_title():
    small = (
        "<table><tr><th>Lake</th><th>Area</th></tr><tr><td>Orsavel</td><td>9</td></tr><tr><td>Karsk</td><td>4</td></tr>"
    )
    found = extract(
        page(f"<h2>By height</h2><p>Measured from lip to pool.</p>{TABLE}<h2>Lakes nearby</h2>{small}</table>")
    )
    assert [each.title for each in found.lists] == ["By height", "Lakes nearby"]
    assert found.main.sections == (TITLE, "By height")
    assert found.main.intro == "Measured from lip to pool."
    assert found.parse.k == 5
    assert found.keywords["lakes"] == 1


def test_the_write_up_is_preferred_to_its_table_of_contents():
    contents = f"<ol>{each('<li><a href=#{n}>{name}</a></li>')}</ol>"
    found = extract(page(contents + each("<h2>{n}. {name}</h2>{prose}")))
    assert all(item.description for item in found.main.items)
    assert found.others == ()


def test_a_page_drawn_by_scripts_says_so():
    assert extract(page('<div id="root"></div><script src="/app.js"></script>')).needs_javascript
    assert not extract(page(PROSE)).needs_javascript


def test_a_page_is_given_up_when_its_time_is_over():
    with pytest.raises(PageError, match="too long"):
        extract(page(TABLE), seconds=-1)
    assert extract(page(TABLE)).main


def test_threads_get_the_same_results():
    bodies = [page(content) for content in LAYOUTS.values()]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(extract, bodies)) == [extract(body) for body in bodies]
    assert gc.isenabled()


TAGS = ["h1", "h2", "h3", "p", "div", "ol", "ul", "li", "b", "a href=/x", "br", "table", "tr", "td", "th", "img src=x",
        "ol reversed", "td rowspan=3", "td colspan=0", "span hidden", "sup", "title", "nav", "dt"]  # fmt: skip
WORDS = st.text(max_size=20) | st.sampled_from(["1. ", "2) ", "#3", "Best: ", " – ", "Price: $9", "(1999)", *NAMES])
SOUP = st.lists(
    st.sampled_from([f"<{tag}>" for tag in TAGS] + [f"</{tag.split()[0]}>" for tag in TAGS]) | WORDS.map(html.escape),
    max_size=25,
).map("".join)


@given(st.binary() | st.builds(lambda soup, times: page(soup * times), SOUP, st.integers(1, 6)))
def test_nothing_is_raised_but_page_error(body):
    with contextlib.suppress(PageError):
        for found in extract(body, url=URL).lists:
            assert isinstance(original_form(body, found, url=URL), str)


PRINTABLE = st.text(st.characters(categories=["L", "N", "P", "Zs"]), min_size=1, max_size=30)


@given(st.sampled_from(list(LAYOUTS.values())), st.lists(PRINTABLE, min_size=5, max_size=5))
def test_every_name_is_on_the_page(content, names):
    for old, new in zip(NAMES, names, strict=True):
        content = content.replace(old, html.escape(new))
    shown = "".join(html.unescape("".join(part.partition(">")[2] for part in content.split("<"))).split())
    for found in extract(page(content)).lists:
        assert all(item.name and "".join(item.name.split()) in shown for item in found.items)
