"""Each list of a page weighed against the query. The score is the product of its parts; a part of 0 refuses it."""

import datetime
import math
from collections.abc import Iterator
from dataclasses import replace

from extraction.records import Page, RankedList
from extraction.titles.comparison import compare
from topk.answers.answer import ScorePart, WeighedList
from topk.answers.columns import numeric_columns, ordering_column
from topk.answers.criterion import criterion_part, is_measured
from topk.answers.deriving import Derivation, derive
from topk.answers.intent import Intent
from topk.answers.listing import Listing
from topk.answers.scope import exclusion_part, place_part, price_part, time_part
from topk.answers.topic import judge_topic

LEAST_SCORE = 0.25
GOOD_SCORE = 0.6
STALE_AFTER = datetime.timedelta(days=30)

_MAX_LISTS_PER_PAGE = 30
_LEAST_CONFIDENCE = 0.3  # on a page with no main list; below it, three lists in four are wrong


def weigh_page(
    page: Page, intent: Intent, position: int = 0, stored_at: datetime.datetime | None = None
) -> list[WeighedList]:
    """Best first. `position` is the page's place among the search results."""
    shared = [ScorePart("search rank", 1 - 0.004 * min(position, 20), f"hit {position + 1}")]
    shared += _age_parts(page, stored_at, intent.today)
    weighed = (
        replace(_weigh(Listing(page, ranked, intent), shared), stored_at=stored_at)
        for ranked in page.lists[:_MAX_LISTS_PER_PAGE]
    )
    return sorted(_only_the_closest(list(weighed)), key=ranking_key)


def as_it_stands(page: Page, ranked: RankedList) -> WeighedList:
    """A list that no query is asked of."""
    own = ordering_column(numeric_columns(ranked.items))
    parts = (ScorePart("extraction", ranked.confidence, ranked.layout),)
    return WeighedList(
        _outline(page), ranked, ranked.items, parts, ranked.confidence, measure=own.header if own else None
    )


def with_part(weighed: WeighedList, part: ScorePart) -> WeighedList:
    return replace(weighed, parts=(*weighed.parts, part), score=weighed.score * part.factor)


def ranking_key(weighed: WeighedList) -> tuple[bool, float, float]:
    return weighed.rejection is not None, -weighed.score, -weighed.relevance


def _only_the_closest(lists: list[WeighedList]) -> Iterator[WeighedList]:
    """A page's text speaks of all its tables, so a word there is no support for one that another's heading has."""
    closest = max((weighed for weighed in lists if not weighed.rejection), key=lambda w: w.relevance, default=None)
    for weighed in lists:
        if closest and closest.measure and not weighed.rejection and weighed.relevance < closest.relevance - 0.05:
            part = ScorePart("closeness", 0, f"“{closest.extracted.title}” on the same page is closer to the query")
            weighed = replace(with_part(weighed, part), rejection=part.note)
        yield weighed


def _weigh(listing: Listing, shared: list[ScorePart]) -> WeighedList:
    derivation = derive(listing)
    measured = is_measured(listing, derivation)
    topic = judge_topic(listing, derivation, measured)
    place, time = derivation.filtered_by("place"), derivation.filtered_by("time")
    measure = derivation.measure
    optional = (
        *topic.parts,
        criterion_part(listing, derivation),
        ScorePart("place", 0.85, f"rows in {place.label}") if place else place_part(listing, measured),
        ScorePart("time", 0.75, f"rows of {time.label}")
        if time
        else time_part(listing, measure.year if measure else None, measured),
        price_part(listing),
        None if derivation.filtered_by("exclusion") else exclusion_part(listing),
        _strict_part(listing),
        _count_part(listing, derivation),
        _extraction_part(listing, derivation),
        *shared,
    )
    parts = tuple(part for part in optional if part)
    score = math.prod(part.factor for part in parts)
    rejection = next((part.note for part in parts if not part.factor), None)
    if not rejection and score < LEAST_SCORE:
        rejection = f"too weak a match ({min(parts, key=lambda part: part.factor).note})"
    return WeighedList(
        page=_outline(listing.page),
        extracted=listing.ranked,
        items=derivation.items,
        parts=parts,
        score=score,
        rejection=rejection,
        relevance=topic.relevance,
        measure=measure.header if measure else None,
        derivation=derivation.describe(listing.intent.parse.criterion),
    )


def _outline(page: Page) -> Page:
    return replace(page, main=None, others=(), keywords={})


def _strict_part(listing: Listing) -> ScorePart | None:
    intent = listing.intent
    if not intent.strict:
        return None
    difference = compare(intent.parse, listing.offered, intent.vocabulary).difference
    return ScorePart("strict", 0 if difference else 1, f"the title's weights differ from the query's by {difference}")


def _count_part(listing: Listing, derivation: Derivation) -> ScorePart:
    k, items = listing.intent.parse.k, derivation.items
    if items[0].rank > 1 and not derivation.resorted:
        return ScorePart("ranks", 0, f"the list starts at rank {items[0].rank}")
    if not k or len(items) == k:
        return ScorePart("k", 1)
    if len(items) > k:
        return ScorePart("k", 0.97, f"{len(items)} rows, cut to {k}")
    return ScorePart("k", 0.55 + 0.35 * len(items) / k, f"{len(items)} of {k} found")


def _extraction_part(listing: Listing, derivation: Derivation) -> ScorePart:
    ranked, page = listing.ranked, listing.page
    note = f"{ranked.layout}, confidence {ranked.confidence:.0%}"
    if listing.is_table and derivation.is_asked_measure and (not page.main or _holds_the_things(listing)):
        # The column that was asked for says more than the confidence does.
        is_meant = listing.is_main or _is_headed_as_asked(listing)
        return ScorePart("extraction", (0.9 if is_meant else 0.8) + 0.1 * ranked.confidence, note)
    if ranked is page.main:
        return ScorePart("extraction", 0.6 + 0.4 * ranked.confidence, note)
    # Any other list has to show for itself that it holds the things asked for, unless it is the title's table.
    is_promised = listing.is_main and bool(page.parse.k or page.parse.criterion)
    if (is_promised or _holds_the_things(listing)) and ranked.confidence >= (0.1 if page.main else _LEAST_CONFIDENCE):
        return ScorePart("extraction", 0.5 + 0.3 * ranked.confidence, note)
    return ScorePart("extraction", 0, "not the list that the page is about")


def _is_headed_as_asked(listing: Listing) -> bool:
    """Its own heading has a word of the query that the page's title lacks: "Most capped", "By market cap"."""
    intent = listing.intent
    own, titled = intent.wording(*listing.own_titles), intent.wording(listing.page.title)
    return any(own.says(word) > titled.says(word) for word in intent.subject_words(intent.text))


def _holds_the_things(listing: Listing) -> bool:
    """By its heading or name column, or by having the main list's name column."""
    wording, main, name_column = listing.intent.wording, listing.page.main, listing.ranked.name_column
    like_main = main and (listing.is_main or wording(main.name_column).share_of(wording(name_column).content))
    own = wording(*listing.own_titles, name_column)
    return bool(like_main or own.share_of(listing.intent.words("head")))


def _age_parts(page: Page, stored_at: datetime.datetime | None, today: datetime.date) -> list[ScorePart]:
    """Small enough to decide only between equals."""
    if page.date:
        years_old = max(0, (today - page.date).days) / 365
        parts = [ScorePart("date", 0.9 + 0.1 * 0.85**years_old, f"dated {page.date}")]
    else:
        parts = [ScorePart("date", 0.95, "undated")]
    if stored_at and today - stored_at.date() > STALE_AFTER:
        parts.append(ScorePart("stored", 0.9, f"stored on {stored_at.date()}"))
    return parts
