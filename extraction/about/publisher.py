"""Who publishes a page, by its own account. Read before cleaning, which drops the head and the menus."""

import re

from extraction.markup import Element, shorten, squeeze
from extraction.records import Publisher

_LONGEST_NAME = 100  # characters
_HOST = re.compile(r"\s*(?:https?:)?//([\w.-]+)", re.I)
_CART = re.compile(r"/(?:shopping-?)?(?:cart|basket|bag)\b", re.I)


def read_publisher(root: Element) -> Publisher:
    meta = {tag.get("property") or tag.get("name"): tag.get("content", "") for tag in root.iter("meta")}
    canonical = next((link.get("href") for link in root.iter("link") if link.get("rel") == "canonical"), None)
    host = _HOST.match(canonical or meta.get("og:url", ""))
    return Publisher(
        name=shorten(squeeze(meta.get("og:site_name", "")), _LONGEST_NAME),
        host=host[1].lower() if host else "",
        sells=any(_CART.search(link.get("href", "")) for link in root.iter("a")),
    )
