"""Bytes to an lxml tree, around the places where libxml2 loses text without saying so."""

import codecs
import html
import re
from urllib.parse import urljoin

from lxml import etree
from w3lib.encoding import html_to_unicode

from extraction.limits import MAX_ATTRIBUTES, MAX_ELEMENTS, MAX_PAGE_BYTES, TOO_DEEP, TOO_LARGE
from extraction.markup.text import Element, squeeze
from extraction.records import PageError

# lxml parses control characters but raises when it has to move text that holds them.
CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\r\f"))
FORM_FEED_TO_SPACE = bytes.maketrans(b"\f", b" ")
CONTROL_REFERENCE = re.compile(
    rb"&#(?:0*(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d)|x0*(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]));?", re.I
)
# What follows a closing or self-closed html or body tag would land outside the tree.
ROOT_TAG = rb"/?(?i:html|body)(?:[\s/][^<>]{0,2000})?>"
# A browser starts a new row here, where libxml2 runs the rows together.
ROW_WITHOUT_TAG = rb"/(?i:tr>(?=\s*+<t[dh][\s>]))"
MISREAD_TAG = re.compile(rb"<(?=/?[bhtBHT])(?:%s|%s|/br>)" % (ROOT_TAG, ROW_WITHOUT_TAG))  # one pass for all three
OVERLOADED_TAG = re.compile(
    rb"""<[a-zA-Z][\w-]*+(?:\s++[\w:.@-]++(?:=(?:"[^"]*+"|'[^']*+'|[^\s"']*+))?+){%d}""" % (MAX_ATTRIBUTES + 1)
)
TITLE = re.compile(r"<title\b[^<>]{0,500}>([^<]*)", re.I)
HEAD_TAGS = frozenset({"title", "meta", "link", "base", "script", "style", "noscript", "template"})
STRIDE = 2 * MAX_ATTRIBUTES  # bytes, half of what the shortest such tag needs
SNIFFED_BYTES = 4096
BINARY_SHARE = 0.03


def read_document(body: bytes, content_type: str | None = None, *, comments: bool = False) -> Element:
    """The page's root element. Raises PageError for empty or binary input and past a limit."""
    markup = _as_utf8(body, content_type)
    start = markup[:SNIFFED_BYTES]
    if start.startswith(b"%PDF-") or len(start.translate(None, CONTROL_BYTES)) < len(start) * (1 - BINARY_SHARE):
        raise PageError("This is binary data, not an HTML page.")
    if len(markup) > 3 * MAX_ELEMENTS and _opening_tags_exceed(markup, MAX_ELEMENTS):
        raise PageError(f"The page has more than {MAX_ELEMENTS:,} elements.")
    if _has_overloaded_tag(markup):
        raise PageError(f"A tag of the page has more than {MAX_ATTRIBUTES:,} attributes.")
    markup = markup.translate(FORM_FEED_TO_SPACE, CONTROL_BYTES)
    markup = MISREAD_TAG.sub(_as_a_browser_reads, CONTROL_REFERENCE.sub(b"", markup))

    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=not comments, remove_pis=True, collect_ids=False
    )
    root = etree.fromstring(markup, parser) if markup and not markup.isspace() else None
    if any(error.type == etree.ErrorTypes.ERR_RESOURCE_LIMIT for error in parser.error_log):
        raise PageError(TOO_DEEP)
    if root is None:
        raise PageError("The page is empty.")
    _move_content_out_of_head(root)
    return root


def _as_utf8(body: bytes, content_type: str | None) -> bytes:
    """The page in UTF-8, without the two noncharacters that lxml refuses. Most pages are that already."""
    encoding, text = _decode(body, content_type)
    if encoding == "utf-8" and not any(map(text.__contains__, "\ufffd\ufffe\uffff")):
        return body.removeprefix(codecs.BOM_UTF8)
    return text.replace("\ufffe", "").replace("\uffff", "").encode("utf-8", "replace")


def _opening_tags_exceed(markup: bytes, limit: int) -> bool:
    tags = markup.count(b"<")
    return tags > limit and tags - markup.count(b"</") > limit


def _as_a_browser_reads(found: re.Match[bytes]) -> bytes:
    tag = found[0]
    if tag.startswith(b"</"):
        return {b"</tr>": b"</tr><tr>", b"</br>": b"<br>"}.get(tag.lower(), b"")
    return tag.removesuffix(b"/>").removesuffix(b">") + b">"


def _has_overloaded_tag(markup: bytes) -> bool:
    """Whether a tag has too many attributes to parse.

    Only a long stretch without ">" can be such a tag, and most of those are scripts or inline pictures.
    """
    position = 0
    while position < len(markup):
        end = markup.find(b">", position)
        end = len(markup) if end < 0 else end
        if end - position > STRIDE:
            start = markup.find(b"<", markup.rfind(b">", 0, position) + 1, end)
            if start >= 0 and OVERLOADED_TAG.match(markup, start, end):
                return True
        position = end + STRIDE
    return False


def _move_content_out_of_head(root: Element) -> None:
    """Where no body tag is written, libxml2 leaves HTML5 elements such as main and article in the head."""
    content = [element for element in root.iterfind("head/*") if element.tag not in HEAD_TAGS]
    if content:
        body = root.find("body")
        if body is None:
            body = etree.SubElement(root, "body")
        content[-1].tail = (content[-1].tail or "") + (body.text or "")
        body.text = None
        body[:0] = content


def page_title(body: bytes, content_type: str | None = None) -> str:
    """The text of the page's title tag, found without parsing the page."""
    found = TITLE.search(_decode(body, content_type)[1])
    return squeeze(html.unescape(found[1])) if found else ""


def base_url(root: Element, url: str) -> str:
    """The address that the page's relative links start from."""
    base = root.find("head/base[@href]")
    return (absolute_url(base.get("href"), url) if base is not None else None) or url


def absolute_url(reference: str | None, base: str) -> str | None:
    """A web address, or None for a script, an inline picture or a malformed one. Stays relative without a base."""
    if not reference or not reference.strip():
        return None
    try:
        address = urljoin(base, squeeze(reference))
    except ValueError:
        return None
    scheme = re.match(r"[^/?#:]*:", address)
    return address if not scheme or scheme[0].lower() in ("http:", "https:") else None


def _decode(body: bytes, content_type: str | None) -> tuple[str, str]:
    """The page's encoding and its text."""
    if len(body) > MAX_PAGE_BYTES:
        raise PageError(TOO_LARGE)
    # w3lib 2.6 panics on a page that ends in these very bytes.
    return html_to_unicode(content_type, body + b">" if body[-5:].lower() == b"<meta" else body)
