"""Markup that waits in a comment, a template or the like until a script puts it on the page."""

import re

from lxml import etree

from extraction.clock import check_time
from extraction.markup import Element, read_document

RECORD_TAG = re.compile(r"<(?:tr|li|h[2-5]|article|div)[\s>]", re.I)
PLACEHOLDER = re.compile(r"\{\{|<%|\$\{")
FEWEST_RECORDS = 3


def unwrap_held_back(root: Element) -> bool:
    """Puts such markup in its place in an uncleaned tree with comments. Returns whether there was any."""
    found = False
    for holder in list(root.iter(etree.Comment, "template", "script", "textarea", "iframe")):
        check_time()
        markup, parent = _markup_in(holder), holder.getparent()
        if parent is not None and len(RECORD_TAG.findall(markup)) >= FEWEST_RECORDS and not PLACEHOLDER.search(markup):
            box = read_document(f"<body>{markup}".encode(), "text/html; charset=utf-8")[-1]
            box.tag, box.tail = "div", holder.tail
            parent.replace(holder, box)
            # Rows that go on with a list or a table belong directly in it.
            box.tag = "topk-unwrapped" if parent.tag in ("ol", "ul", "table", "tbody") else "div"
            found = True
    etree.strip_tags(root, etree.Comment, "topk-unwrapped")
    return found


def _markup_in(holder: Element) -> str:
    if next(holder.iterancestors("template"), None) is not None:
        return ""
    if holder.tag == "template":
        return "".join(etree.tostring(child, method="html", encoding="unicode") for child in holder)
    if holder.tag == "script" and not any(kind in holder.get("type", "") for kind in ("template", "html")):
        return ""
    return holder.get("srcdoc") or holder.text or ""
