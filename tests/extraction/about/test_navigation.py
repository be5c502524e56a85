import pytest

from extraction.about.navigation import next_page, related_links
from extraction.markup.document import read_document
from extraction.records import Link

URL = "https://www.trees.test/best-trees/"
OAKS = '<a href="/tallest-oaks">The ten tallest oaks</a>'


@pytest.mark.parametrize(
    "box",
    [
        f"<h3>You may also like</h3><ul><li>{OAKS}<li>{OAKS}</ul><h3>Shop</h3><a href='/x'>Buy a fine saw</a>",
        f"<div class='mw-heading'><h2>See also</h2><span>[edit]</span></div><ul><li>{OAKS}</ul>",
        f"<div class='related-posts'>{OAKS}<a href='/tag/oak/'>All about the oak</a><a href='/x'>Read more</a>"
        f"<a href='https://ads.test/'>One weird tree trick</a><a href='{URL}#top'>Back to the top</a>"
        "<a href='/blog'>View all Blogs</a></div>",
    ],
)
def test_related_articles(box):
    root = read_document(f"<p><a href='/about'>About this fine site</a></p>{box}".encode())
    assert related_links(root, URL) == [Link("The ten tallest oaks", "https://www.trees.test/tallest-oaks")]


@pytest.mark.parametrize(
    ("url", "markup", "following"),
    [
        (URL, '<link rel="next" href="2/">', URL + "2/"),
        (URL, '<a href="?page=3">3</a><a href="?page=2">2</a>', URL + "?page=2"),
        (URL + "page/2/", '<a href="../1/">1</a><a href="../3/">Next »</a>', URL + "page/3/"),
        ("http://t.test/oaks.html", '<a class="next" href="oaks_p2.html"></a>', "http://t.test/oaks_p2.html"),
        (URL, '<a href="?start=50">Next page</a>', URL + "?start=50"),
        (URL, '<a rel="next" href="/best-shrubs-2/">Best shrubs</a>', None),
        (URL, '<a rel="next" href="https://other.test/best-trees/2/">Next</a>', None),
        ("http://t.test/?p=41", '<a rel="next" href="/?p=42">Best shrubs</a>', None),
        (URL, '<a href="http://[2">Next</a>', None),
    ],
)
def test_next_page(url, markup, following):
    assert next_page(read_document(f"{markup}<p>Trees</p>".encode()), url) == following
