"""Where a page leads: the articles that it recommends, and its own next page."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from urllib.parse import SplitResult, urldefrag, urlsplit

from extraction.language import ANY, pattern
from extraction.markup import HEADINGS, SHOWS_MORE, Element, absolute_url, base_url, squeeze, visible_text
from extraction.records import Link

MAX_RELATED = 8
_RELATED_NAME = re.compile(r"related|recommended|recirc|read-?next|more-(?:stories|posts|articles)|yarpp")
_RELATED_HEADING = re.compile(f"{pattern('lists/related_headings')}|{pattern('lists/related_openers')} .*", re.I)
_NOT_AN_ARTICLE = re.compile(
    r"/(?:tags?|category|categories|authors?|topics?|cart|login|products?)/|/(?:File|Portal|Category|Special|Help):"
    r"|redlink=1|\.(?:jpe?g|png|gif|pdf)$"
)
_NEXT_WORDS = re.compile(pattern("lists/next_page", ANY).replace("N", r"\d+") + "|", re.I)
_ARROWS = " ›»→>"
_PAGE_NUMBER = re.compile(
    r"(?:[?&](?:page|paged|pg|pagenum)=|(?<!/)[?&]p="  # /?p=42 is a blog post's number
    r"|[/_-](?:page|p)[/_-]?|/(?=\d{1,2}/?$))(\d{1,4})(?!\d)",
    re.I,
)
_DIGIT = re.compile(r"\d")
_OFFSET = re.compile(r"[?&](?:start|offset)=(\d{1,6})(?!\d)")
_BOXES, _LINKS_IN_A_BOX = 30, 60
_LONGEST_TITLE = 160  # characters


def related_links(root: Element, url: str) -> list[Link]:
    """Same-site articles in the page's "Related" or "See also" boxes, from an uncleaned tree."""
    base = base_url(root, url)
    links: dict[str, Link] = {}
    for box in islice(_related_boxes(root), _BOXES):
        for anchor in islice(box.iter("a"), _LINKS_IN_A_BOX):
            heading = next(anchor.iter(*HEADINGS), None)
            title = visible_text(anchor if heading is None else heading)
            if title.count(" ") < 2 or len(title) > _LONGEST_TITLE or SHOWS_MORE.opens(title):
                continue
            target = _same_site_target(anchor, base, url)
            if target and not _NOT_AN_ARTICLE.search(target):
                links.setdefault(target, Link(title, target))
                if len(links) == MAX_RELATED:
                    return list(links.values())
    return list(links.values())


def _related_boxes(root: Element) -> Iterator[Element]:
    for heading in root.iter("h2", "h3", "h4", "h5"):
        if len(heading) < 4 and _RELATED_HEADING.fullmatch(visible_text(heading).partition("[")[0].strip(" :.…")):
            wrapper = heading.getparent()
            is_wrapped = wrapper is not None and (heading.getnext() is None or "heading" in wrapper.get("class", ""))
            for sibling in islice(
                (wrapper if wrapper is not None and is_wrapped else heading).itersiblings(), MAX_RELATED
            ):
                if sibling.tag == heading.tag or (sibling.find(str(heading.tag)) is not None and is_wrapped):
                    break
                yield sibling
    for box in root.iter("aside", "section", "div", "ul"):
        names = box.get("class")
        if names and _names_related(names) and box.find(".//h1") is None:
            yield box


@lru_cache(maxsize=4096)
def _names_related(classes: str) -> bool:
    return _RELATED_NAME.search(classes.lower()) is not None


def next_page(root: Element, url: str) -> str | None:
    """The following page of the same article, from an uncleaned tree.

    Blogs also mark their next post as rel=next, so the address has to be this page's with a later page number.
    """
    base = base_url(root, url)
    for link in root.iter("link", "a"):
        href = link.get("href")
        if not href or (not _DIGIT.search(href[-12:]) and "?" not in href):
            continue
        if not _says_next(link) or not (target := _same_site_target(link, base, url)):
            continue
        if _is_following_page(target, url):
            return target
    return None


def _says_next(link: Element) -> bool:
    if "next" in link.get("rel", "").lower().split():
        return True
    if link.tag == "link" or len(link) > 3:
        return False
    text = squeeze("".join(link.itertext()) if len(link) else link.text or "")
    label = link.get("aria-label") or link.get("title") or ""
    named = "next" in f"{link.get('class', '')} {label}".lower()
    return named or bool(text and (text.isdecimal() or _NEXT_WORDS.fullmatch(text.strip(_ARROWS))))


def _is_following_page(target: str, url: str) -> bool:
    for counter, first in ((_PAGE_NUMBER, 1), (_OFFSET, 0)):
        if not (theirs := counter.search(target)):
            continue
        ours = counter.search(url)
        step = int(theirs[1]) - (int(ours[1]) if ours else first)
        same_article = not url or _stem(counter.sub("", target, 1)) == _stem(counter.sub("", url, 1))
        if same_article and (step == 1 or (counter is _OFFSET and step > 1)):
            return True
    return False


def _stem(address: str) -> list[str]:
    """An address without scheme, host, file type and punctuation."""
    return re.findall(r"\w+", re.sub(r"^\w+://[^/?&]*|\.html?\b|#.*", "", address))


def _same_site_target(link: Element, base: str, url: str) -> str | None:
    address = absolute_url(link.get("href"), base)
    try:
        target, own = urlsplit(address or ""), urlsplit(url)
    except ValueError:
        return None
    is_elsewhere = (target.path.rstrip("/"), target.query) != (own.path.rstrip("/"), own.query)
    return urldefrag(address).url if address and is_elsewhere and (not url or _site(target) == _site(own)) else None


def _site(address: SplitResult) -> str:
    return (address.hostname or "").removeprefix("www.")
