import pytest

from extraction import extract
from extraction.records import Publisher


def test_a_page_names_its_publisher():
    head = '<meta property="og:site_name" content=" Acme  Blog"><link rel="canonical" href="https://www.acme.com/a">'

    assert extract(f'{head}<a href="/cart">Cart</a>'.encode()).publisher == Publisher("Acme Blog", "www.acme.com", True)


@pytest.mark.parametrize("address", ["/relative", "http://[broken", ""])
def test_an_address_with_no_host_says_nothing(address):
    html = f'<link rel="canonical" href="{address}"><a href="/cartoons">Cartoons</a>'

    assert extract(html.encode()).publisher == Publisher()
