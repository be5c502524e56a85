"""The date that a page gives itself. Dates in its address, its prose or a copyright line are not evidence."""

import datetime
import re
from collections.abc import Iterator
from itertools import islice

from extraction.about.jsonld import nodes, types_of
from extraction.language import pattern
from extraction.markup import Element, squeeze
from extraction.values import read_date

_META_NAME = re.compile(
    r"(?:(?:article|og|dc|dcterms|sailthru|parsely)[:.-])*"
    r"(?:(?:date[._]?)?(?:published|modified|updated|issued)(?:_time|_at)?|(?:pub|publish|publication)[-_]?date|date)"
)
_PAGE_TYPES = re.compile(r"\w*(?:Article|Page)|(?:Live)?BlogPosting|ItemList|Report|Dataset")
_OTHER_STORIES = re.compile(r"comment|related|sidebar|widget|recommend|trending|teaser|card", re.I)
_OTHER_WORKS = ("itemListElement", "hasPart", "blogPost", "comment", "review", "citation", "mentions")
_OWN_TIME = re.compile(r"publish|updated|modified|entry-date|post-date|byline", re.I)
_STATED = re.compile(rf"{pattern('dates/updated')}(?: on)?:? ", re.I)
_AS_OF = re.compile(rf"{pattern('dates/as_of')}:? (.{{4,20}}\d)\.?", re.I)
_BYLINE_REACH, _CHART_REACH = 60, 150  # elements after the main heading
# Metadata outside these is a placeholder, such as 1970-01-01. Today's date is no bound: a page reads alike on any day.
_EARLIEST, _LATEST = datetime.date(1991, 1, 1), datetime.date(2060, 1, 1)


def page_date(root: Element) -> datetime.date | None:
    """When the page was last changed, or else published, from an uncleaned tree."""
    if (stated := _date_of_figures(root)) and stated < _LATEST:
        return stated
    for source in (_in_metadata, _in_wiki_footer, _beside_heading, _in_time_elements):
        dates = [date for text in source(root) if (date := read_date(text.strip())) and _EARLIEST <= date < _LATEST]
        if dates:
            return max(dates)
    return None


def _date_of_figures(root: Element) -> datetime.date | None:
    """Returns the date in a chart's own line, "Week of 3 May 2024", which says more than the page's date."""
    texts = (text for element in _after_heading(root, _CHART_REACH) if (text := element.text))
    stated = {found[1] for text in texts if (found := _AS_OF.fullmatch(text.strip()))}
    return read_date(stated.pop()) if len(stated) == 1 else None


def _in_metadata(root: Element) -> Iterator[str]:
    for meta in root.iter("meta"):
        name = (meta.get("property") or meta.get("name") or meta.get("itemprop") or "").lower()
        if _META_NAME.fullmatch(name) and not _is_of_another_story(meta):
            yield meta.get("content", "")
    for node in nodes(root, "date", skipping=_OTHER_WORKS):
        dates = [date for key in ("datePublished", "dateModified") if isinstance(date := node.get(key), str)]
        if dates and any(map(_PAGE_TYPES.fullmatch, types_of(node))):
            yield from dates
            return


def _in_wiki_footer(root: Element) -> Iterator[str]:
    for line in root.iter("li"):
        if line.get("id") == "footer-info-lastmod":
            yield _STATED.split(_opening(line))[-1]


def _beside_heading(root: Element) -> Iterator[str]:
    """A byline's "Updated 3 May 2024" or time element, just after the main heading."""
    for element in _after_heading(root, _BYLINE_REACH):
        if element.tag in ("h2", "h3", "table", "article"):
            return
        if element.tag == "time" and not _is_of_another_story(element):
            yield element.get("datetime") or _opening(element)
        elif stated := _STATED.match((element.text or "").strip() + " "):
            yield _opening(element)[stated.end() :]


def _after_heading(root: Element, reach: int) -> Iterator[Element]:
    heading = next(root.iter("h1"), None)
    outwards = () if heading is None else (heading, *heading.iterancestors())
    return islice((each for element in outwards for after in element.itersiblings() for each in after.iter()), reach)


def _in_time_elements(root: Element) -> list[str]:
    marked = [
        time.get("datetime") or _opening(time)
        for time in root.iter("time")
        if (time.get("pubdate") is not None or _OWN_TIME.search(time.get("class", "") + time.get("itemprop", "")))
        and not _is_of_another_story(time)
    ]
    return marked if len(set(marked)) <= 2 else []  # more are those of an index of posts


def _is_of_another_story(element: Element) -> bool:
    return any(
        each.tag in ("aside", "li", "td")
        or (each.tag not in ("body", "html") and _OTHER_STORIES.search(each.get("class", "")))
        for each in islice(element.iterancestors(), 3)
    )


def _opening(element: Element) -> str:
    """The first words only, since a tag left open can hold the rest of the page."""
    return squeeze("".join(islice(element.itertext(), 6)))
