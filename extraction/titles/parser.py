"""Queries and titles, read as (k, concept, criterion, time, location) and qualifiers."""

import re
from dataclasses import dataclass, replace

from extraction import language
from extraction.titles import grammar
from extraction.titles.counts import Count, find_count
from extraction.titles.criteria import ranked_by
from extraction.titles.foreign import read_foreign
from extraction.titles.languages import foreign_grammar
from extraction.titles.locations import location_after
from extraction.titles.noun_phrases import head_noun, is_countable, is_strong_criterion
from extraction.titles.parse import Parse
from extraction.titles.segments import Segment, split_segments, url_segments
from extraction.titles.slots import read_slots
from extraction.titles.tokens import tokenize, written
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas, singular, split_words

_LONGEST_TEXT = 1000  # characters that are read; some pages have a whole article in their title
_TITLE_MARKS = re.compile(r"[|–—»«]| - |: ")
_NARROWING_ASIDES = language.words("titles/narrowing_asides")


@dataclass(frozen=True, eq=False, slots=True)
class _Reading:
    segment: Segment
    count: Count | None
    parse: Parse


def parse_query(text: str, vocabulary: Vocabulary) -> Parse:
    """The slots of a question. Every word that narrows it ends up in a slot or a qualifier."""
    is_slug = " " not in text.strip() and text.count("-") > 1
    return _parse(text.replace("-", " ") if is_slug else text, vocabulary, typed=True)


def parse_title(text: str, vocabulary: Vocabulary, url: str = "") -> Parse:
    """The slots of the segment that names the list. The URL's words fill in what an English title leaves out."""
    if (foreign := foreign_grammar(text[:_LONGEST_TEXT])) and (segments := _segments(text, vocabulary)):
        return read_foreign(segments, foreign)
    title = _parse(text, vocabulary, typed=False)
    if title.k and title.concept:
        return title
    for words in url_segments(url[:_LONGEST_TEXT])[:2]:
        address = _parse(words, vocabulary, typed=False)
        if not address.concept:
            continue
        if not title.concept or (address.k and address.criterion and not _names_things(title)):
            return _filled(address, title)
        if head_noun(address.concept) == head_noun(title.concept):
            # An article is updated year after year under one address, so the year in it proves nothing.
            return _filled(title, replace(address, time=None))
    return title


def parse_text(text: str, vocabulary: Vocabulary) -> Parse:
    """Reads text as a title if it has separators or capitals or is not English, and otherwise as a query."""
    is_title = _TITLE_MARKS.search(text) or (text != text.lower() and not text[:1].islower())
    return (
        parse_title(text, vocabulary)
        if is_title or foreign_grammar(text[:_LONGEST_TEXT])
        else parse_query(text, vocabulary)
    )


def _segments(text: str, vocabulary: Vocabulary) -> list[Segment]:
    return split_segments(tokenize(text[:_LONGEST_TEXT], vocabulary))


def _parse(text: str, vocabulary: Vocabulary, typed: bool) -> Parse:
    readings = [_read(segment, typed) for segment in _segments(text, vocabulary)]
    if not readings:
        return Parse()
    main = _main_reading(readings)
    parse, topic = main.parse, main
    if parse.k and (main.segment.aside or _lacks_topic(parse)):
        parse, topic = _with_topic(main, readings, typed)
    for index, other in enumerate(readings):
        if other not in (main, topic):
            leads = index < readings.index(main)
            parse = _with_typed_rest(parse, other) if typed else _with_context(parse, other, leads)
    return parse


def _read(segment: Segment, typed: bool) -> _Reading:
    count = find_count(segment.tokens, typed)
    if count and not typed and _is_site_name(segment, count):
        count = None
    return _Reading(segment, count, read_slots(segment.tokens, count, typed))


def _is_site_name(segment: Segment, count: Count) -> bool:
    """Whether a closing segment with a number is the site's name: "Free course - 101 Blockchains"."""
    listy = any(token.criterion or singular(token.word) in grammar.LIST_NOUNS for token in segment.tokens)
    spelled = segment.tokens[0].count > 0 and len(segment.tokens) <= 4
    return segment.closes_title and count.start == 0 and (len(segment.tokens) == 2 or spelled) and not listy


def _main_reading(readings: list[_Reading]) -> _Reading:
    """The segment that names the list: the first with a count, else an early ranking, else the first."""
    if counted := [reading for reading in readings if reading.count]:
        return min(counted, key=lambda reading: (reading.segment.aside, not reading.parse.concept))
    plain = [reading for reading in readings if not reading.segment.aside] or readings
    return next((reading for reading in plain[:2] if _is_ranking(reading, first=reading is plain[0])), plain[0])


def _is_ranking(reading: _Reading, first: bool) -> bool:
    tokens, parse = reading.segment.tokens, reading.parse
    if not parse.criterion or not any(is_strong_criterion(tokens, index) for index in range(len(tokens))):
        return False
    return not _lacks_topic(parse) and (
        first or (_names_things(parse) and head_noun(parse.concept or "") != "practice")
    )


def _lacks_topic(parse: Parse) -> bool:
    words = lemmas(parse.concept or "")
    if words and words[0] in grammar.ASSESSED:
        return True  # "6 tested and compared"
    return not words or words[-1] in {1: grammar.PLACEHOLDER_NOUNS, 2: grammar.PICK_NOUNS}.get(len(words), ())


def _names_things(parse: Parse) -> bool:
    return any(map(is_countable, split_words(parse.concept or "")))


def _with_topic(main: _Reading, readings: list[_Reading], typed: bool) -> tuple[Parse, _Reading]:
    """The parse with its concept taken from nearby words, and their reading: "Best apps: top 10 picks"."""
    own = main.parse
    # What comes after a segment that has a noun of its own is a tagline or the site's name.
    sources = readings[: readings.index(main)] if own.concept else readings
    topics = [(other.parse, other) for other in sources if other is not main and not other.segment.aside]
    before = main.segment.tokens[: main.count.start] if main.count else []
    if len(before) > 1 or not topics:
        topics.insert(0, (read_slots(before, None, typed), main))
    topics = [
        (parse, reading)
        for parse, reading in topics
        if parse.concept and (parse.criterion or _names_things(parse) or not own.concept)
    ]
    if not topics:
        return own, main
    topic, source = max(topics, key=lambda entry: (bool(entry[0].criterion), _names_things(entry[0])))
    after = [qualifier for qualifier in own.qualifiers if source is not main or qualifier not in written(before)]
    return _filled(replace(topic, k=own.k, qualifiers=(*topic.qualifiers, *after)), own), source


def _filled(parse: Parse, other: Parse) -> Parse:
    """`parse`, with its empty slots taken from `other`."""
    return replace(
        parse,
        k=parse.k or other.k,
        criterion=parse.criterion or other.criterion,
        time=parse.time or other.time,
        location=parse.location or other.location,
    )


def _with_context(parse: Parse, other: _Reading, leads: bool) -> Parse:
    """The parse with the time, place or bracketed qualifier that another segment of a title gives."""
    segment, time = other.segment, other.parse.time
    dated = time and (any(map(str.isdigit, time)) or not other.parse.concept)
    narrows = segment.aside and (segment.tokens[0].word in _NARROWING_ASIDES or ranked_by(parse)) and not time
    if narrows:  # "(under $500)", "by GDP (nominal)"
        return replace(parse, qualifiers=(*parse.qualifiers, written(segment.tokens)))
    location = (_sole_place(segment) or other.parse.location) if leads or segment.aside else None
    return _filled(parse, Parse(time=time if dated else None, location=location))


def _with_typed_rest(parse: Parse, other: _Reading) -> Parse:
    """The parse with all that another segment of a query says, in empty slots or as qualifiers."""
    place = _sole_place(other.segment)
    rest = Parse(location=place) if place else other.parse
    things = " ".join(str(part) for part in (rest.k, rest.criterion, rest.concept) if part)
    crowded_out = (parse.time and rest.time, parse.location and rest.location)
    qualifiers = tuple(filter(None, (*parse.qualifiers, things, *rest.qualifiers, *crowded_out)))
    return _filled(replace(parse, qualifiers=qualifiers), Parse(time=rest.time, location=rest.location))


def _sole_place(segment: Segment) -> str | None:
    place = location_after(segment.tokens, 0, ())
    return written(segment.tokens) if place and len(place) == len(segment.tokens) else None
