"""Features of the page as a whole: whether it promises a list, and what kind of page it is."""

import re
from math import log1p

from extraction.about.metadata import Metadata
from extraction.about.subject import LONGEST_TITLE, Subject
from extraction.markup import regions
from extraction.markup.outline import Outline
from extraction.titles import phrases
from extraction.titles.words import is_plural

TITLE_SIGNS = {
    "best": r"\b(?:best|top|greatest|favou?rite)\b",
    "opens_with_best": r"^\W*(?:the |our |my )?(?:\d+ )?(?:best|top)\b",
    "list": r"\b(?:lists?|rank(?:ed|ings?)|awards?|winners|charts?|standings|index|alternatives|trends|tips|ideas)\b",
    "guide": r"\b(?:how|guide|why|what|tutorial|introduction|understanding|explained|costs?|vs|practices)\b",
    "service": r"\b(?:services?|software|platform|solutions?|company|insurance|docs|documentation)\b",
    "forum": r"\b(?:forums?|community|discussion|thread|reddit|stack)\b",
    "year": r"\b20\d\d\b",
    "number": r"(?<![\w$.,-])(?:[3-9]|[1-9]\d)(?![\w.,%-])",
    "shop": r"\b(?:shop|buy|sale|store|collection|jobs|courses)\b",
}
TITLE_PATTERNS = {f"title_{name}": re.compile(pattern) for name, pattern in TITLE_SIGNS.items()}
DECLARED_TYPES = {
    "declares_product": {"product", "productgroup", "og:product"},
    "declares_article": {"article", "blogposting", "newsarticle", "og:article"},
    "declares_thread": {"discussionforumposting", "qapage", "by:discourse", "by:vbulletin", "by:xenforo", "by:phpbb"},
    "declares_list": {"itemlist", "collectionpage", "searchresultspage"},
}
LISTING_CONTROLS = re.compile(r"sort by|sort$|filters?$|filter by|showing \d|\d+ (?:results|products|items)|load more")
THREAD_CONTROLS = re.compile(r"reply$|quote$|joined|posts?:|\d+ (?:likes?|replies)|posted|member$")
SHORT = 40  # characters in a control's label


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
        "page_prose": sum(len(line.text) for line in lines if len(line.text) > 150) / size,
        "page_comments": sum(len(line.text) for line in lines if line.block.regions & regions.COMMENTS) / size,
        "page_code": sum(line.block.element.tag == "pre" for line in lines),
        "listing_controls": sum(bool(LISTING_CONTROLS.match(label)) for label in labels),
        "thread_controls": sum(bool(THREAD_CONTROLS.match(label)) for label in labels),
    }
    row |= {name: sum(bool(pattern.search(title)) for title in titles) for name, pattern in TITLE_PATTERNS.items()}
    row["promised"] = row["has_criterion"] and row["plural_concept"]
    row["unpromised"] = not any(
        row[name] for name in ("has_k", "promised", "title_best", "title_list", "listing_controls")
    )
    return row | {name: not types.isdisjoint(metadata.types) for name, types in DECLARED_TYPES.items()}
