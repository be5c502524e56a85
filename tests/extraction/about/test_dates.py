from datetime import date

import pytest

from extraction.about.dates import page_date
from extraction.markup.document import read_document

JSON_LD = '<script type="application/ld+json">{}</script>'


@pytest.mark.parametrize(
    "markup",
    [
        '<meta property="pubdate" content="2020-01-01"><meta name="DC.date.modified" content="2024-05-03">',
        JSON_LD.format('{"@graph": [{"@type": "NewsArticle", "datePublished": "2024-05-03T08:00:00+02:00"}]}'),
        '<h1>Trees</h1><p>By Ann, <time datetime="2024-05-03">Friday</time></p>',
        '<meta name="date" content="2013-01-02"><h1>The chart</h1><p>Week of May 3, 2024</p>',
        "<h1>Trees</h1><p>Last updated: <b>May 3, 2024</b></p>",
        '<p><time class="entry-date published">3 May 2024</time></p>',
        '<ul><li id="footer-info-lastmod">This page was last edited on 3 May 2024, at 10:00.</li></ul>',
    ],
)
def test_stated_dates(markup):
    assert page_date(read_document(markup.encode())) == date(2024, 5, 3)


@pytest.mark.parametrize(
    "markup",
    [
        "<h1>Best trees of 2024</h1><p>The storm of May 3, 2024 felled many.</p><p>© 2024</p>",
        '<h1>Trees</h1><div class="comment"><time datetime="2024-05-03">Friday</time></div>',
        '<meta name="date" content="1970-01-01"><meta name="pubdate" content="2999-01-01"><p>Trees</p>',
        JSON_LD.format('{"@type": "Movie", "datePublished": "1999-03-31"}'),
        JSON_LD.format(
            '{"@type": "ItemList", "itemListElement": [{"@type": "Article", "dateModified": "2024-05-03"}]}'
        ),
    ],
)
def test_other_dates_are_not_the_pages(markup):
    assert page_date(read_document(markup.encode())) is None
