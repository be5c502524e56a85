import pytest

from extraction import PageError, extract, page_title
from extraction.limits import MAX_ATTRIBUTES, MAX_DEPTH, MAX_ELEMENTS, MAX_PAGE_BYTES, MAX_TAG_PATHS, MAX_TEXT_BYTES
from extraction.markup.document import absolute_url, base_url, read_document
from extraction.markup.text import visible_text


def body_text(markup, content_type=None):
    return visible_text(read_document(markup, content_type).find("body"))


@pytest.mark.parametrize(
    "markup",
    [
        b"<html><body><p>one</p></body><p>two</p></html>",
        b"<html><body><p>one</p></body></html><p>two</p>",
        b'<html lang="en" /><body><p>one</p><p>two</p>',
        b'<?xml version="1.0" encoding="utf-8"?><html><body><p>one</p><p>two</p>',
        b"<title>T</title><main><p>one</p></main><p>two</p>",
        b"<p>one</p>" + b"<div><b>" * 400 + b"two",
        b"<p>o\x00n&#1;e</p><p>t\x08wo</p><p>" + b" " * 200,
    ],
    ids=["after body", "after html", "self-closed root", "xml declaration", "no body tag", "unclosed tags", "controls"],
)
def test_no_text_is_lost(markup):
    assert body_text(markup) == "one two"


@pytest.mark.parametrize(
    ("markup", "content_type"),
    [
        ("<p>Zürich – €5".encode(), None),
        ("<p>Zürich – €5".encode("utf-16"), None),
        ("<p>Zürich – €5".encode("cp1252"), "text/html; charset=windows-1252"),
        ('<meta charset="windows-1252"><p>Zürich – €5'.encode("cp1252"), None),
    ],
)
def test_encodings(markup, content_type):
    assert body_text(markup, content_type) == "Zürich – €5"


REFUSED = {
    "empty": lambda: b" <!-- nothing --> ",
    "binary": lambda: bytes(range(256)) * 8,
    "larger than": lambda: b"x" * (MAX_PAGE_BYTES + 1),
    "of text": lambda: b"x" * (MAX_TEXT_BYTES + 1),
    "elements": lambda: b"<br>" * (MAX_ELEMENTS + 1),
    "deep": lambda: b"<div>" * 100_000,
    f"{MAX_DEPTH:,} deep": lambda: b"<div>" * (MAX_DEPTH + 1) + b"x",
    "tag paths": lambda: b"".join(b"<x-%d>a</x-%d>" % (n, n) for n in range(MAX_TAG_PATHS + 1)),
    "attributes": lambda: b"<p " + b" ".join(b'a%d="1"' % n for n in range(MAX_ATTRIBUTES + 1)) + b">x",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(PageError, match=cause):
        extract(REFUSED[cause]())


def test_a_long_inline_picture_is_no_overloaded_tag():
    assert body_text(b'<img src="data:image/png;base64,' + b"A" * 100_000 + b'"><p>one') == "one"


def test_page_title():
    assert page_title(b"<TITLE lang=en>\n Fish &amp; chips </TITLE><p>x") == "Fish & chips"
    assert page_title(b"<p>untitled") == ""


def test_links_start_from_the_base_tag():
    root = read_document(b'<head><base href="/docs/"></head><p>x')
    assert absolute_url("a.html", base_url(root, "https://a.example/x/y")) == "https://a.example/docs/a.html"


@pytest.mark.parametrize("reference", ["javascript:alert(1)", " JavaScript:x", "data:text/html,x", "http://[", ""])
def test_only_web_addresses_are_links(reference):
    assert absolute_url(reference, "https://a.example/") is None
