import pytest

from extraction.records import Page
from extraction.titles.parse import Parse
from tests.support.archives import MARCH
from topk.library.copies import StoredCopy
from topk.search.merging import merge
from topk.search.results import Hit


def hits(*names):
    return [Hit(f"https://{name}.example/", name) for name in names]


def test_rankings_interleave_and_agreement_rises():
    merged = merge({"one": hits("a", "b", "c"), "two": hits("d", "c", "e")})
    assert [hit.title for hit in merged] == ["c", "a", "d", "b", "e"]
    assert merged[0].providers == ("one", "two")


def test_repeating_a_link_does_not_raise_it():
    assert [hit.title for hit in merge({"one": hits("a", "b", "b")})] == ["a", "b"]


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("http://WWW.a.example/caf%C3%A9/?id=1#top", True),
        ("https://a.example/café?utm_source=x&id=1", True),
        ("https://a.example/café?id=2", False),
        ("https://a.example/Café?id=1", False),
        ("https://a.example:8443/café?id=1", False),
    ],
)
def test_spellings_of_one_address(other, same):
    merged = merge({"one": [Hit("https://a.example/café?id=1", "")], "two": [Hit(other, "")]})
    assert len(merged) == (1 if same else 2)


def test_the_uncut_title_and_the_stored_copy_are_kept():
    url = "https://a.example/"
    page = Page(url, "Top 10 tallest towers", Parse())
    (hit,) = merge(
        {
            "web": [Hit(url, "Top 10 ...", "Text")],
            "library": [Hit(url, page.title, stored=(StoredCopy(page, MARCH, harvested=True),))],
        }
    )
    assert hit == Hit(url, page.title, "Text", ("web", "library"), stored=(StoredCopy(page, MARCH, harvested=True),))
