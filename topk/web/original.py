"""A stranger's HTML, made safe to show inside our page."""

import nh3
from bs4 import BeautifulSoup
from django.utils.safestring import SafeString, mark_safe

from topk.web.addresses import web_address

_TAGS = nh3.ALLOWED_TAGS - {"area", "map", "nav", "header", "footer", "aside", "article"} | {"tfoot"}
_ATTRIBUTES = {
    "a": {"href"},
    "img": {"src", "alt", "width"},
    "ol": {"start", "reversed"},
    "li": {"value"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan", "scope"},
}


def sanitised(html: str) -> SafeString:
    # nh3 comes last, so that nothing parses and rewrites what it has passed.
    clean = nh3.clean(
        _fitted(html),
        tags=_TAGS,
        attributes=_ATTRIBUTES,
        url_schemes={"http", "https"},
        link_rel="nofollow noreferrer",
        set_tag_attribute_values={"img": {"loading": "lazy", "referrerpolicy": "no-referrer"}},
    )
    return mark_safe(clean)


def _fitted(html: str) -> str:
    """Without a second main heading, links that say nothing, or addresses that would resolve against our site."""
    soup = BeautifulSoup(f"<div>{html}</div>", "lxml")
    for heading in soup.select("h1"):
        heading.name = "h2"
    for picture in soup.select("img"):
        if web_address(str(picture.get("src", ""))):
            picture["alt"] = picture.get("alt") or ""
        else:
            picture.decompose()
    for link in soup.select("a"):
        if not web_address(str(link.get("href", ""))) or not link.get_text(strip=True):
            link.unwrap()
    return str(soup)
