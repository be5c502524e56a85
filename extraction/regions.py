"""What an element's tag, class and id say about the part of the page that it opens."""

import re
from functools import lru_cache

NAMES = (
    "aside", "comments", "menu", "footer", "related", "faq", "contents", "content", "product", "list", "cell", "form",
    "caption", "references", "header",
)  # fmt: skip
(
    ASIDE,
    COMMENTS,
    MENU,
    FOOTER,
    RELATED,
    FAQ,
    CONTENTS,
    CONTENT,
    PRODUCT,
    LIST,
    CELL,
    FORM,
    CAPTION,
    REFERENCES,
    HEADER,
) = (1 << bit for bit in range(len(NAMES)))
FURNITURE = ASIDE | COMMENTS | MENU | FOOTER | RELATED | FAQ | CONTENTS | REFERENCES

BY_TAG = {
    "aside": ASIDE, "nav": MENU, "header": HEADER, "menu": MENU, "footer": FOOTER, "main": CONTENT, "article": CONTENT, "li": LIST,
    "td": CELL, "th": CELL, "form": FORM, "dialog": FORM, "figcaption": CAPTION, "caption": CAPTION, "pre": CAPTION,
}  # fmt: skip
BY_NAME = {
    ASIDE: r"side-?bar|\baside|\brail\b",
    COMMENTS: r"(?<!has-)(?<!no-)comment(?!ary)|\brepl(?:y|ies)|\bmessage|postbit|testimonial|\banswer|\bcooked",
    MENU: r"menu|\bnav|breadcrumb|dropdown|\bfilter|facet|pagination",
    FOOTER: r"footer",
    RELATED: r"related|recommend|trending|recirc|more-(?:stories|posts|from)|read-?next|recent-?post|upsell|carousel",
    FAQ: r"faq|accordion",
    CONTENTS: r"\btoc\b|table-?of-?content|jump-?link",
    CONTENT: r"(?:entry|post|article|blog|main)-+(?:content|body|text)|rich-?text|\bprose",
    PRODUCT: r"product|\bcard|\btile|listing|result|listicle|\brank",
    FORM: r"modal|popup|cookie|newsletter|consent",
    CAPTION: r"caption|credit",
    REFERENCES: r"\breferences|reflist|footnotes|citations",
}
NAMED_REGION = re.compile("|".join(f"({pattern})" for pattern in BY_NAME.values()))
NAMED_BITS = (0, *BY_NAME)
VARYING = re.compile(r"\S*\d\S*|\b(?:odd|even|first|last|active|(?:category|tag|product_cat|product_tag)-\S+)\b")


@lru_cache(maxsize=8192)
def read_names(names: str) -> int:
    """The regions that a class or id attribute names."""
    bits = 0
    for found in NAMED_REGION.finditer(names.lower().replace("_", "-")):
        bits |= NAMED_BITS[found.lastindex or 0]
    return bits


@lru_cache(maxsize=8192)
def style_of(classes: str) -> str:
    """A class attribute without what differs from one item to the next."""
    return " ".join(VARYING.sub("", classes).split()[:3])


@lru_cache(maxsize=1024)
def as_flags(bits: int) -> tuple[int, ...]:
    return tuple(bits >> bit & 1 for bit in range(len(NAMES)))
