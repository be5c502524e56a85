"""Queries and titles, read as (k, concept, criterion, time, location) and qualifiers."""

import re
from dataclasses import replace

from extraction.titles import grammar
from extraction.titles.counts import Count, find_count
from extraction.titles.locations import location_after
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.segments import Segment, split_segments, url_segments
from extraction.titles.slots import read_slots
from extraction.titles.tokens import tokenize, written
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import is_plural

_LONGEST_TEXT = 1000  # characters; some pages have a whole article in their title
_TITLE_MARKS = re.compile(r"[|–—»«]| - |: ")


def parse_query(text: str, vocabulary: Vocabulary) -> Parse:
    """Every word that narrows the question ends up in a slot or a qualifier."""
    return _parse(text, vocabulary, typed=True)


def parse_title(text: str, vocabulary: Vocabulary, url: str = "") -> Parse:
    """Reads the segment that names the list. The URL's words fill in what the title leaves out."""
    title = _parse(text, vocabulary, typed=False)
    if title.k and title.concept:
        return title
    for words in url_segments(url)[:2]:
        address = _parse(words, vocabulary, typed=False)
        if not title.concept and address.concept:
            return _filled(address, title)
        if address.k and head_noun(address.concept or "") == head_noun(title.concept or ""):
            return replace(title, k=address.k, criterion=title.criterion or address.criterion)
    return title


def parse_text(text: str, vocabulary: Vocabulary) -> Parse:
    """For text that may be either: a title gives itself away by its separators or its capitals."""
    capitals = sum(word[0].isupper() for word in text.split())
    is_title = _TITLE_MARKS.search(text) or (capitals > 0 and not text[:1].islower())
    return _parse(text, vocabulary, typed=not is_title)


def _parse(text: str, vocabulary: Vocabulary, typed: bool) -> Parse:
    printable = "".join(character if character.isprintable() else " " for character in text[:_LONGEST_TEXT])
    segments = split_segments(tokenize(printable, vocabulary))
    if not segments:
        return Parse()
    counts = [find_count(segment.tokens, typed) for segment in segments]
    parses = [read_slots(segment.tokens, count, typed) for segment, count in zip(segments, counts, strict=True)]
    chosen = _main_segment(segments, counts, parses)
    parse = parses[chosen]
    others = [index for index in range(len(segments)) if index != chosen]
    if parse.k and (
        not parse.concept or head_noun(parse.concept) in grammar.PLACEHOLDER_NOUNS or segments[chosen].aside
    ):
        parse, source = _with_topic(parse, chosen, segments, counts, parses, typed)
        others = [index for index in others if index != source]
    for index in others:
        parse = _with_context(parse, segments[index], parses[index], typed, leads=index < chosen)
    return parse


def _main_segment(segments: list[Segment], counts: list[Count | None], parses: list[Parse]) -> int:
    """The first with a count; failing that the first that reads like a list, or simply the first."""
    counted = [index for index, count in enumerate(counts) if count and not _is_site_name(index, segments, count)]
    if counted:
        return min(counted, key=lambda index: (segments[index].aside, not parses[index].concept))
    plain = [index for index, segment in enumerate(segments) if not segment.aside] or [0]
    ranked = [index for index in plain[:2] if parses[index].criterion and is_plural(parses[index].concept or "")]
    chosen = (ranked or plain)[0]
    parses[chosen] = read_slots(segments[chosen].tokens, None, False) if counts[chosen] else parses[chosen]
    return chosen


def _is_site_name(index: int, segments: list[Segment], count: Count) -> bool:
    """True for the end of "Free course - 101 Blockchains"."""
    segment = segments[index]
    if not index or not segment.after_bar or count.start < count.number.start:
        return False
    words = [token.word for token in segment.tokens]
    listy = any(token.criterion for token in segment.tokens) or any(
        head_noun(word) in grammar.LIST_NOUNS for word in words
    )
    return not listy and len(words) <= 4 and index == len(segments) - 1


def _with_topic(
    parse: Parse, chosen: int, segments: list[Segment], counts: list[Count | None], parses: list[Parse], typed: bool
) -> tuple[Parse, int | None]:
    """A count with no things of its own ("Best apps: top 10 picks") takes them from the words around it."""
    count = counts[chosen]
    before = segments[chosen].tokens[: count.start] if count else []
    topics = [(index, other) for index, other in enumerate(parses) if index != chosen and not segments[index].aside]
    if len(before) > 1 or (before and not topics):
        topics.insert(0, (chosen, read_slots(before, None, typed)))
    topics = [(index, topic) for index, topic in topics if topic.concept and (topic.criterion or not parse.concept)]
    if not topics:
        return parse, None
    index, topic = max(topics, key=lambda entry: (bool(entry[1].criterion), is_plural(entry[1].concept or "")))
    kept = tuple(qualifier for qualifier in parse.qualifiers if written(before) != qualifier) if index != chosen else ()
    return _filled(replace(topic, qualifiers=topic.qualifiers + kept), parse), index


def _filled(parse: Parse, other: Parse) -> Parse:
    return replace(
        parse,
        k=other.k or parse.k,
        criterion=parse.criterion or other.criterion,
        time=parse.time or other.time,
        location=parse.location or other.location,
    )


def _with_context(parse: Parse, segment: Segment, other: Parse, typed: bool, leads: bool) -> Parse:
    """Another segment may give the time or the place. In a title the rest of it is a tagline or the site's name."""
    dated = other.time and (typed or any(map(str.isdigit, other.time)) or not other.concept)
    place = location_after(segment.tokens, 0, ())
    only_a_place = place is not None and len(place) == len(segment.tokens)
    location = written(segment.tokens) if only_a_place and (typed or leads or segment.aside) else None
    if typed or (leads and other.location and not segment.aside):
        location = location or other.location
    merged = replace(parse, time=parse.time or (other.time if dated else None), location=parse.location or location)
    if not typed:
        return merged
    lost = [text for text, kept in ((other.time, merged.time), (location, merged.location)) if text and text != kept]
    rest = " ".join(str(part) for part in (other.k, other.criterion, None if only_a_place else other.concept) if part)
    return replace(merged, qualifiers=tuple(filter(None, (*parse.qualifiers, rest, *other.qualifiers, *lost))))
