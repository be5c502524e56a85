"""A month or a day against a list: met by its titles, bound to a column of dates, or refused."""

import re
from itertools import pairwise

from extraction.titles.words import split_words
from extraction.values import YEAR, read_month
from topk.judging.case import Case, Filter
from topk.judging.reasons import RefusalCode, RefusedError
from topk.questions import Period

_LONGEST_DATE = 50  # characters
_DAY = re.compile(r"\b(\d{1,2})(?:st|nd|rd|th)?\b")
_DURING = ("in ", "during ", "on ")


def month_filter(case: Case, period: Period) -> Filter | None:
    """None if the period names no month, or the list as a whole will do for it."""
    claim, request = case.claim, case.request
    if period.first != period.last or not (months := _months_in(period.text)):
        return None
    day = _DAY.search(period.text)

    def says_it(*texts: str) -> bool:
        return any(month_in(text) in months and (not day or day[1] in _DAY.findall(text)) for text in texts)

    if says_it(*claim.title_texts, *claim.columns):
        return None
    if not day and (found := _by_column(case, period, months)):
        return found
    as_of = claim.page.as_of(claim.ranked)
    # In "best laptops March 2026" the month only asks for a recent list.
    is_an_edition = request.plan.order.criterion and not period.text.lower().startswith(_DURING)
    if (
        is_an_edition
        or request.about_one_page
        or says_it(*claim.summary_texts, f"{as_of:%B} {as_of.day}" if as_of else "")
    ):
        return None
    if month_in(" ".join(claim.title_texts)) not in (None, *months):
        raise RefusedError(RefusalCode.OTHER_TIME, offered=claim.parse.time, asked=period.text)
    raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=period.text)


def month_in(text: str) -> int | None:
    """The first month that stands before a number: "may" is more often a verb."""
    dated = (word for word, following in pairwise(split_words(text)) if following[0].isdigit())
    return next(filter(None, (read_month(word, "en") for word in dated)), None)


def _by_column(case: Case, period: Period, asked: set[int]) -> Filter | None:
    for column in case.claim.columns:
        texts = [item.attributes.get(column, "") for item in case.claim.items]
        found = [_months_in(text) if len(text) <= _LONGEST_DATE else set() for text in texts]
        if 2 * sum(map(bool, found)) > len(found) and len(set().union(*found)) > 1:
            verdicts = tuple(
                bool(months & asked) and _may_be_in(text, period.first) if months else None
                for text, months in zip(texts, found, strict=True)
            )
            return Filter(period.text, f"{column} {period.text}", verdicts, column)
    return None


def _months_in(text: str) -> set[int]:
    return {month for word in split_words(text) if (month := read_month(word, "en"))}


def _may_be_in(text: str, year: int | None) -> bool:
    years = re.findall(rf"\b{YEAR}\b", text)
    return not year or not years or str(year) in years
