import pytest

from topk.fetching.urls import on_site, pasted_address, site_of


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
