"""Whether a list is about the place, the time and the limits that a query asks for."""

import datetime
import re

from extraction.titles.places import WORLD, known_place, place_key, places_in, within
from extraction.titles.times import years
from extraction.titles.words import is_plural
from topk.answers.answer import ScorePart
from topk.answers.columns import YEAR
from topk.answers.intent import price_limit
from topk.answers.listing import Listing
from topk.answers.wording import SYNONYM

_MONTH = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b\.?(?: (\d\d?)\b)?", re.IGNORECASE)
_ALL_TIME = re.compile(r"\b(?:all[- ]time|ever|in history)\b", re.IGNORECASE)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_LEAVES_OUT = re.compile(r"\b(?:outside|excluding|except|without|no|non|not)\b|\w(?:-free|less)\b", re.IGNORECASE)
_MENTIONS_FOR_A_PLACE = 8


def names_the_place(listing: Listing) -> bool:
    intent = listing.intent
    if intent.place in places_in(" | ".join(listing.titles)):
        return True
    if listing.offered.location and place_key(listing.offered.location) == intent.place:
        return True
    words = intent.wording((intent.parse.location or "").partition(",")[0]).content
    if len(words) == 1 and is_plural(intent.parse.location or ""):  # the Alps have "Alpine peaks"
        return any(own.lemma.startswith(words[0].lemma) for own in listing.title_wording.content)
    return not known_place(intent.place or "") and listing.title_wording.share_of(words) >= SYNONYM


def place_part(listing: Listing, measured: bool) -> ScorePart:
    """`measured`: the query ranks by a figure, so that a part's ranking is plainly not the whole's."""
    intent, offered = listing.intent, listing.offered.location
    covered = place_key(offered) if offered else WORLD
    if not intent.place:
        if covered == WORLD or intent.whole.share_of(intent.wording(offered).content):
            return ScorePart("place", 1)
        if measured or intent.parse.location:
            return ScorePart("place", 0, f"about {offered}, not the world")
        return ScorePart("place", 0.85, f"only about {offered}")

    asked = intent.parse.location
    if covered != intent.place and covered != WORLD and known_place(covered) and within(covered, intent.place):
        return ScorePart("place", 0, f"only about {offered}, not all of {asked}")
    if names_the_place(listing):
        return (
            ScorePart("place", 0, f"about {offered}, not {asked}") if _is_namesake(listing) else ScorePart("place", 1)
        )
    if offered and (covered == WORLD or known_place(covered)):
        return ScorePart("place", 0, f"about {'the world' if covered == WORLD else offered}, not {asked}")
    if not measured and _is_about_the_place(listing):
        return ScorePart("place", 0.85, f"{asked} is in the text but not in the title")
    return ScorePart("place", 0, f"about {offered}, not {asked}" if offered else f"not about {asked}")


def _is_namesake(listing: Listing) -> bool:
    """Portland, Maine is not Portland, Oregon."""
    locations = (listing.intent.parse.location, listing.offered.location)
    first, second = (place_key((location or "").partition(",")[2]) for location in locations)
    return known_place(first) and known_place(second) and not (within(first, second) or within(second, first))


def _is_about_the_place(listing: Listing) -> bool:
    intent = listing.intent
    if intent.place in places_in(f"{listing.page.description} | {listing.ranked.intro}"):
        return True
    words = intent.wording(intent.parse.location).content
    return bool(words) and all(listing.page.keywords.get(word.lemma, 0) >= _MENTIONS_FOR_A_PLACE for word in words)


def time_part(listing: Listing, measure_year: int | None, measured: bool) -> ScorePart:
    intent, offered = listing.intent, listing.offered.time
    asked, titled = intent.years, years(offered, intent.today)
    if asked is None:
        if intent.parse.time and not (offered or listing.offered.criterion or listing.is_table):
            return ScorePart(
                "time", 0.6 if listing.offered.k else 0, f"nothing shows that it covers {intent.parse.time}"
            )
        if titled is None:
            return ScorePart("time", 1)
        if _ALL_TIME.search(" | ".join(listing.titles)):
            return ScorePart("time", 1)  # the year is that of its latest update
        if intent.parse.time:
            one_years_picks = not measured and _ALL_TIME.search(intent.parse.time)
            is_old = titled[1] < intent.today.year - 1
            return ScorePart("time", 0 if one_years_picks or is_old else 0.7, f"only about {offered}")
        is_recent = titled[1] >= intent.today.year - 2
        return ScorePart("time", 1 if is_recent else 0.8 if listing.page.parse.time else 0.95, f"about {offered}")

    if measure_year and asked[0] <= measure_year <= asked[1]:
        return ScorePart("time", 1, f"figures of {measure_year}")
    # Last year's figures may be the newest there are; they are no answer about any earlier year.
    of_another_year = _gap(asked, titled) if titled else measure_year and _gap(asked, (measure_year, measure_year + 1))
    if measured and of_another_year and asked[1] < intent.today.year - 1:
        return ScorePart("time", 0, f"figures of {measure_year or offered}, not {intent.parse.time}")
    if titled:
        contrast = f"about {offered}, not {intent.parse.time}"
        if _gap(asked, titled) > 0:
            return ScorePart("time", 0.6 if _gap(asked, titled) == 1 else 0, contrast)
        if titled != asked and not (titled[0] <= asked[0] <= titled[0] + 1):
            return ScorePart("time", 0.6, contrast)
        return _month_part(listing, offered or "") or ScorePart("time", 1)
    by_month, by_year = _month_part(listing, ""), _untitled_time_part(listing, asked, measure_year)
    return by_month if by_month and (by_year.factor or by_month.factor == 1) else by_year


def _untitled_time_part(listing: Listing, asked: tuple[int, int], measure_year: int | None) -> ScorePart:
    intent, page = listing.intent, listing.page
    mentioned = {int(year) for year in YEAR.findall(" ".join([*listing.titles, *listing.summaries]))}
    dated = measure_year or (page.date and page.date.year)
    is_current = asked[1] >= intent.today.year - 1
    if any(asked[0] <= year <= asked[1] for year in mentioned) and (is_current or not dated or dated <= asked[1] + 1):
        return ScorePart("time", 0.92, f"the page mentions {intent.parse.time}")
    if dated:
        gap = _gap(asked, (dated, dated))
        return ScorePart("time", {0: 0.9, 1: 0.8}.get(gap, 0.6 if is_current and gap == 2 else 0), f"dated {dated}")
    return ScorePart("time", 0.7 if is_current else 0, f"nothing ties it to {intent.parse.time}")


def _month_part(listing: Listing, titled: str) -> ScorePart | None:
    """For a query about one month or week; None if the years alone must decide."""
    time, page = listing.intent.parse.time or "", listing.page
    if not (asked := _MONTH.search(time)):
        return None
    month, year = _MONTHS.index(asked[1].lower()) + 1, (listing.intent.years or (0, 0))[0]
    if (offered := _MONTH.search(titled)) and offered[1].lower() != asked[1].lower():
        return ScorePart("time", 0, f"about {titled}, not {time}")
    if offered or any(time.casefold().removeprefix("week of ") in text.casefold() for text in listing.summaries):
        return ScorePart("time", 1)
    if page.date and year:
        day, days_of_grace = (int(asked[2]), 7) if asked[2] else (15, 31)
        distance = abs((page.date - datetime.date(year, month, 1)).days - day + 1)
        if distance <= days_of_grace:
            return ScorePart("time", 0.95, f"dated {page.date}")
    return ScorePart("time", 0 if asked[2] else 0.5, f"nothing ties it to {time}")


def _gap(a: tuple[int, int], b: tuple[int, int]) -> int:
    return max(0, a[0] - b[1], b[0] - a[1])


def price_part(listing: Listing) -> ScorePart | None:
    asked, offered = listing.intent.price_limit, price_limit(" | ".join(listing.titles))
    if asked == offered:
        return ScorePart("limit", 1, f"under {asked:,g}") if asked else None
    if asked is None:
        return ScorePart("limit", 0.75, f"only those under {offered:,g}")
    if offered is None:
        return ScorePart("limit", 0, f"not limited to those under {asked:,g}")
    return ScorePart("limit", 0.7 if asked / 2 < offered < asked else 0, f"under {offered:,g}, not {asked:,g}")


def exclusion_part(listing: Listing) -> ScorePart | None:
    """For a list that was not filtered: only its title can say that it leaves something out."""
    if not (excluded := listing.intent.exclusion):
        return None
    if _LEAVES_OUT.search(" ".join(listing.titles)):
        return ScorePart("exclusion", 1, f"without {excluded}")
    return ScorePart("exclusion", 0, f"nothing shows that it leaves out {excluded}")
