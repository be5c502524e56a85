from datetime import date

import pytest

from extraction import extract
from tests.support.pages import NAMES, PROSE, each, page
from tests.support.tables import table

EDITED = '<meta name="date" content="2024-05-03">'


def ranking(header="Height", caption="", extra=("", "")):
    rows = (f"{n}|{name}|{100 - n}{extra[1]}" for n, name in enumerate(NAMES, start=1))
    return table(f"!#|Waterfall|{header}{extra[0]}", *rows).replace(">", f"><caption>{caption}</caption>", 1)


def as_of(content, head=EDITED):
    found = extract(page(content, head=head))
    return found.as_of(found.main)


@pytest.mark.parametrize(
    ("content", "day"),
    [
        (f"<p>As of April 2013, there are five of them.</p>{ranking()}", date(2013, 4, 1)),
        (f"{ranking()}<p>Figures correct as of 2 June 2019.</p>", date(2019, 6, 2)),
        (ranking(caption="Heights at the survey of 2011"), date(2011, 1, 1)),
        (ranking("Height (2019)"), date(2019, 1, 1)),
        (ranking(extra=("|FY", "|31 December 2012")), date(2012, 12, 31)),
    ],
)
def test_the_datas_date_outranks_the_last_edit(content, day):
    assert as_of(content) == day


@pytest.mark.parametrize(
    "content",
    [
        ranking("Height (2024)"),
        ranking("Height (2050)"),
        ranking("Growth since 2010"),
        ranking(extra=("|Found", "|1998")),
        f"<p>As of 2001 the road was shut.</p><h2>The falls</h2>{ranking()}",
    ],
)
def test_the_pages_date_stands_otherwise(content):
    assert as_of(content) == date(2024, 5, 3)


def test_the_opening_words_date_a_page_without_a_date():
    assert as_of(f"<p>As of April 2013, there are five.</p><h2>The falls</h2>{ranking()}", head="") == date(2013, 4, 1)


@pytest.mark.parametrize(
    ("byline", "day"),
    [("November 2015", date(2015, 11, 1)), ("By Ann Lee | May 3, 2024", date(2024, 5, 3)), ("Since 1998", None)],
)
def test_a_byline_without_markup(byline, day):
    assert as_of(f"<p>{byline}</p>{PROSE}{each('<h2>{n}. {name}</h2>{prose}')}", head="") == day
