"""Features of the page as a whole: whether it promises a list, and what kind of page it is."""

import re
from math import log1p

from extraction.about.metadata import Metadata
from extraction.about.subject import LONGEST_TITLE, Subject
from extraction.language import ANY, pattern
from extraction.markup import Outline, regions
from extraction.titles import phrases
from extraction.titles.words import is_plural

BEST = pattern("lists/best", ANY)
TITLE_SIGNS = {
    **{name: rf"\b{pattern(f'lists/title_{name}', ANY)}\b" for name in ("list", "guide", "service", "forum", "shop")},
    "best": rf"\b{BEST}\b",
    "opens_with_best": rf"^\W*(?:{pattern('lists/title_openers', ANY)} )?(?:\d+ )?{BEST}\b",
    "year": r"\b20\d\d\b",
    "number": r"(?<![\w$.,-])(?:[3-9]|[1-9]\d)(?![\w.,%-])",
}
TITLE_PATTERNS = {f"title_{name}": re.compile(sign) for name, sign in TITLE_SIGNS.items()}
DECLARED_TYPES = {
    "declares_product": {"product", "productgroup", "og:product"},
    "declares_article": {"article", "blogposting", "newsarticle", "og:article"},
    "declares_thread": {"discussionforumposting", "qapage", "by:discourse", "by:vbulletin", "by:xenforo", "by:phpbb"},
    "declares_list": {"itemlist", "collectionpage", "searchresultspage"},
}
LISTING_CONTROLS, THREAD_CONTROLS = (
    re.compile(pattern(f"lists/{name}_controls").replace("N", r"\d+") + r"(?![a-z])") for name in ("listing", "thread")
)
SHORT = 40  # characters in a control's label
_PROSE_LINE = 150  # characters


def page_features(outline: Outline, subject: Subject, metadata: Metadata) -> dict[str, float]:
    parse, lines = subject.parse, outline.lines
    titles = (subject.title[:LONGEST_TITLE].lower(), subject.heading[:LONGEST_TITLE].lower())
    labels = [line.text.lower() for line in lines if len(line.text) < SHORT]
    size = outline.size or 1
    row: dict[str, float] = {
        "has_k": parse.k is not None,
        "has_criterion": parse.criterion is not None,
        "plural_concept": is_plural((parse.concept or "").rpartition(" ")[2]),
        "advice_concept": not phrases.ADVICE.isdisjoint(subject.concept[-1:]),
        "plural_heading": is_plural((subject.heading or subject.title).rpartition(" ")[2]),
        "heading_words": len(subject.heading.split()),
        "page_size": log1p(size),
        "page_prose": sum(len(line.text) for line in lines if len(line.text) > _PROSE_LINE) / size,
        "page_comments": sum(len(line.text) for line in lines if line.block.regions & regions.COMMENTS) / size,
        "page_code": sum(line.block.element.tag == "pre" for line in lines),
        "listing_controls": sum(bool(LISTING_CONTROLS.match(label)) for label in labels),
        "thread_controls": sum(bool(THREAD_CONTROLS.match(label)) for label in labels),
    }
    row |= {name: sum(bool(sign.search(title)) for title in titles) for name, sign in TITLE_PATTERNS.items()}
    row["promised"] = row["has_criterion"] and row["plural_concept"]
    row["unpromised"] = not any(
        row[name] for name in ("has_k", "promised", "title_best", "title_list", "listing_controls")
    )
    return row | {name: not types.isdisjoint(metadata.types) for name, types in DECLARED_TYPES.items()}
