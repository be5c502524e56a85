"""What an element's tag, class and id say about the part of the page that it opens."""

import re
from functools import lru_cache

from extraction.language import table

NAMES = (
    "aside", "comments", "menu", "footer", "related", "faq", "contents", "content", "product", "list", "cell", "form",
    "caption", "references", "header",
)  # fmt: skip
(ASIDE, COMMENTS, MENU, FOOTER, RELATED, FAQ, CONTENTS, CONTENT, PRODUCT, LIST, CELL, FORM, CAPTION, REFERENCES,
 HEADER) = (1 << bit for bit in range(len(NAMES)))  # fmt: skip
FURNITURE = ASIDE | COMMENTS | MENU | FOOTER | RELATED | FAQ | CONTENTS | REFERENCES

BY_TAG = {
    "aside": ASIDE, "nav": MENU, "menu": MENU, "header": HEADER, "footer": FOOTER, "main": CONTENT, "article": CONTENT,
    "li": LIST, "td": CELL, "th": CELL, "form": FORM, "dialog": FORM, "figcaption": CAPTION, "caption": CAPTION,
    "pre": CAPTION,
}  # fmt: skip
BY_WORD = {word: 1 << NAMES.index(row["region"]) for row in table("lists/regions") for word in row["words"].split()}
WORD = re.compile(r"[A-Za-z][a-z]+")
DIGIT = re.compile(r"\d")
PER_ITEM = ("odd", "even", "first", "last", "active", "category-", "tag-", "product_cat-", "product_tag-", "has-",
            "no-", "with-")  # fmt: skip
STATES = ("-open", "-closed", "-enabled", "-disabled")  # "comments-open" on an article
STYLE_CLASSES = 3


@lru_cache(maxsize=8192)
def read_class(classes: str) -> tuple[int, str]:
    """The regions that a class attribute names, and the attribute without what differs from one item to the next."""
    bits, lasting = 0, []
    for name, own_bits, lasts in map(_read_name, classes.split()):
        bits |= own_bits
        if lasts:
            lasting.append(name)
    return bits, " ".join(lasting[:STYLE_CLASSES])


def read_id(name: str) -> int:
    return _read_name(name)[1]


@lru_cache(maxsize=16384)
def _read_name(name: str) -> tuple[str, int, bool]:
    if name.startswith(PER_ITEM) or name.endswith(STATES):
        return name, 0, False
    bits, previous = 0, ""
    for word in map(str.lower, WORD.findall(name)):
        if previous not in ("has", "no", "with", "without"):
            bits |= BY_WORD.get(word, 0) | BY_WORD.get(previous + word, 0)
        previous = word
    return name, bits, not DIGIT.search(name)


@lru_cache(maxsize=1024)
def as_flags(bits: int) -> tuple[int, ...]:
    return tuple(bits >> bit & 1 for bit in range(len(NAMES)))
