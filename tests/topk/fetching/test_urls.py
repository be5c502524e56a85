import pytest

from topk.fetching.urls import canonical, on_site, pasted_address, site_of


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("https://WWW.Example.org:8443/a", "example.org"),
        ("http://blog.example.org./", "blog.example.org"),
        ("http://[broken/", ""),
        ("page.html", ""),
    ],
)
def test_site_of(url, site):
    assert site_of(url) == site


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://example.org/", True),
        ("https://a.b.example.org/", True),
        ("https://notexample.org/", False),
        ("https://example.org.other.example/", False),
        ("https://example.org@other.example/", False),
    ],
)
def test_a_site_includes_its_subdomains_and_nothing_else(url, expected):
    assert on_site(url, "www.Example.org") is expected


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" HTTPS://a.example/best?x=1 ", "HTTPS://a.example/best?x=1"),
        ("www.a.example", "https://www.a.example"),
        ("a.example/best-kettles", "https://a.example/best-kettles"),
        ("booking.com alternatives", None),
        ("node.js/react", None),
        ("site:a.example/kettles", None),
    ],
)
def test_addresses_are_told_from_queries(text, address):
    assert pasted_address(text) == address


@pytest.mark.parametrize(
    "spelling",
    [
        "http://xn--bcher-kva.example/caf%C3%A9?a=1&b=2",
        "HTTPS://WWW.Bücher.example.:443/café/?b=2&a=1#top",
        "https://bücher.example/caf%c3%a9?a=1&UTM_source=feed&b=2&fbclid=7",
    ],
)
def test_the_spellings_of_an_address_have_one_canonical_form(spelling):
    assert canonical(spelling) == "xn--bcher-kva.example/caf%C3%A9?a=1&b=2"


def test_other_pages_and_broken_addresses_stay_apart():
    paths = ("/a", "/A", "/a?page=2", "/a?q=%E9", "/a?q=%E8", ":8000/a", ":port/a")
    assert len({canonical(f"http://example.org{path}") for path in paths} | {canonical("http://[")}) == len(paths) + 1
