"""How old a list's data is, and whether that matters."""

import datetime
from dataclasses import dataclass

from extraction.about import LONE_YEAR
from extraction.language import words
from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import lemmas
from extraction.values import first_day
from topk.judging import Judgement
from topk.questions import Period, Plan

OLD = datetime.timedelta(days=2 * 365)

_EARLIEST_YEAR = 1900  # an earlier number in a header is a size: "Deaths per 1000"
_LASTING_DIMENSIONS = ("length", "area", "volume", "mass")


@dataclass(frozen=True, slots=True)
class DataDate:
    iso: str  # as exact as the page gives it: "2023", "2023-07" or "2023-07-01"
    is_stated: bool  # of the data itself; otherwise it is only the day on which the page was published or changed

    def __str__(self) -> str:
        """As a reader sees it: "2023", "July 2023", "1 July 2023"."""
        day, parts = first_day(self.iso), self.iso.count("-")
        return " ".join([str(day.day), f"{day:%B}", str(day.year)][-1 - parts :])

    @property
    def year(self) -> int:
        return first_day(self.iso).year

    def is_old(self, today: datetime.date) -> bool:
        return self.iso < (today - OLD).isoformat()[: len(self.iso)]


def data_date(judged: Judgement) -> DataDate | None:
    """The date of the figures that it is ranked by. "Revenue (2012)" is of 2012, however lately its page was edited."""
    page, ranked = judged.page, judged.extracted
    year = year_in(judged.measure or "")
    stated = year if year and not ranked.as_of.startswith(year) else ranked.as_of
    if not stated and LONE_YEAR.fullmatch(page.parse.time or ""):
        stated = page.parse.time or ""
        if page.date and page.date.year == int(stated):
            stated = ""  # the page's day says the same, more exactly
    if stated and not (page.date and page.date < first_day(stated)):  # data is no newer than its page
        return DataDate(stated, is_stated=True)
    return DataDate(page.date.isoformat(), is_stated=False) if page.date else None


def year_in(header: str) -> str:
    """The latest year in a header, or ""."""
    return max((year for year in LONE_YEAR.findall(header) if int(year) >= _EARLIEST_YEAR), default="")


def supersedes(new: Judgement, old: Judgement, plan: Plan, today: datetime.date) -> bool:
    """Whether `old` gives way to `new` by age.

    Figures give way to those of any later year, and undated ones to any that are not old.

    An editor's picks give way only once they are old, and only if such things change.
    """
    later, earlier = data_date(new), data_date(old)
    if later is None:
        return False
    if new.measure or old.measure:
        return later.year > earlier.year if earlier else not later.is_old(today)
    return earlier is not None and earlier.is_old(today) and later.year > earlier.year and ages(old, plan, today)


def ages(judged: Judgement, plan: Plan, today: datetime.date) -> bool:
    """Whether the ranking goes out of date: that of banks does, those of rivers or of the films of 2018 do not."""
    periods = (each for each in plan.conditions if isinstance(each, Period) and not each.negated)
    if any(not period.event and period.last and period.last < today.year for period in periods):
        return False
    subjects = (plan.parse.concept, judged.page.parse.concept)
    if words("sources/lasting_things").isdisjoint(head_noun(subject) for subject in subjects if subject):
        return True
    if judged.measure is None:
        return False
    value = next((item.values[judged.measure] for item in judged.items if judged.measure in item.values), None)
    if value and value.dimension in _LASTING_DIMENSIONS and not judged.page.parse.qualifiers:
        return False
    return words("sources/lasting_measures").isdisjoint(lemmas(judged.measure))


def is_stale(judged: Judgement, plan: Plan, today: datetime.date) -> bool:
    """Whether it is an old or undated ranking of things that change."""
    date = data_date(judged)
    return ages(judged, plan, today) and (date is None or date.is_old(today))
