"""A page's lists made ready for the library. Workers do all of this, so that the one writer only inserts."""

import datetime
import hashlib
from dataclasses import dataclass

import extraction
from extraction.archives.stored_form import pack_page
from extraction.archives.terms import credible_lists, page_terms
from extraction.records import Page, PageError, RankedList
from extraction.titles.criteria import meaning_of
from extraction.titles.parse import Parse
from extraction.titles.places import place_key
from extraction.titles.times import years
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas

MAX_FACET_LENGTH = 100
UNTITLED = "An untitled page"


@dataclass(frozen=True, slots=True)
class Topic:
    """The slots of a title or query in standard words: "10 Greatest Films" has concept "film", criterion "best"."""

    concept: str
    criterion: str
    place: str
    year: int | None


@dataclass(frozen=True, slots=True)
class Entry:
    url: str
    title: str
    topic: Topic
    size: int
    list_count: int
    fingerprint: str
    terms: str
    document: bytes
    fetched_at: datetime.datetime
    extractor_version: int
    html: bytes = b""  # zlib-compressed
    content_type: str = ""
    searched: bool = False
    hidden: bool = False
    evictable: bool = False
    restored: bool = False  # from an export, which is put back line for line
    id: int | None = None  # the number that the list had in that export

    def __post_init__(self) -> None:
        if "\0" in self.url + self.title + self.content_type + self.topic.criterion:  # PostgreSQL cannot store it
            raise PageError("the address, title or content type holds a NUL character")


def topic_of(parse: Parse, vocabulary: Vocabulary, today: datetime.date) -> Topic:
    meaning = meaning_of(parse.criterion, vocabulary) if parse.criterion else None
    span = years(parse.time, today) if parse.time else None
    return Topic(
        concept=" ".join(lemmas(parse.concept or ""))[:MAX_FACET_LENGTH],
        criterion=(meaning.key if meaning else (parse.criterion or "").lower())[:MAX_FACET_LENGTH],
        place=place_key(parse.location)[:MAX_FACET_LENGTH] if parse.location else "",
        year=span[0] if span and span[0] == span[1] else None,
    )


def make_entry(page: Page, fetched_at: datetime.datetime, vocabulary: Vocabulary) -> Entry:
    """Returns the page as a row of the library. It must hold a credible list."""
    lists = credible_lists(page)
    topic = topic_of(page.parse, vocabulary, page.date or fetched_at.date())
    return Entry(
        url=page.url,
        title=page.title or page.heading or lists[0].title or UNTITLED,
        topic=topic,
        size=len(lists[0].items),
        list_count=len(lists),
        fingerprint=_fingerprint(lists, topic, page.parse.qualifiers),
        terms=page_terms(page),
        document=pack_page(page),
        fetched_at=fetched_at,
        extractor_version=extraction.VERSION,
    )


def _fingerprint(lists: list[RankedList], topic: Topic, qualifiers: tuple[str, ...]) -> str:
    """Returns a hash of the topic and the rows, so a list has the same one on every page that copies it."""
    first, *further = lists
    telling = [first, *(ranked for ranked in further if ranked.layout == "table")]
    rows = [[(item.name, *item.attributes.values()) for item in ranked.items] for ranked in telling]
    subject = (topic.concept, topic.criterion, topic.place, topic.year, qualifiers)
    return hashlib.blake2b(repr((subject, rows)).casefold().encode(), digest_size=16).hexdigest()
