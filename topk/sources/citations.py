"""Who is credited, and what one page says of one thing."""

import datetime
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Self

from extraction.records import Order
from extraction.values import first_day
from topk.fetching.urls import site_of
from topk.judging import Judgement
from topk.sources.age import DataDate, data_date

PRICE = "Price"
_POINTS = "; "  # between an item's pros, or its cons


@dataclass(frozen=True, slots=True)
class Origin:
    """A list, as it is credited."""

    url: str
    title: str  # of the page
    list_title: str
    measure: str | None
    data_date: DataDate | None

    @classmethod
    def of(cls, judged: Judgement) -> Self:
        page = judged.page
        return cls(page.url, page.title, judged.extracted.title or page.title, judged.measure, data_date(judged))

    @property
    def site(self) -> str:
        return site_of(self.url) or PurePosixPath(self.url).name or "a saved page"

    @property
    def as_of(self) -> datetime.date | None:
        return first_day(self.data_date.iso) if self.data_date else None


@dataclass(frozen=True, slots=True)
class Citation:
    url: str
    rank: int  # on the page
    name: str  # as the page writes it
    place: int  # after the question's filters and order
    is_ranked: bool = True  # False where the page's order means nothing, so that `rank` is only a row's number
    value: str | None = None  # of the ranked measure
    price: str | None = None
    pros: tuple[str, ...] = ()
    cons: tuple[str, ...] = ()


def cite(judged: Judgement, row: int) -> Citation:
    item = judged.items[row]
    pros, cons = (tuple(filter(None, item.attributes.get(side, "").split(_POINTS))) for side in ("Pros", "Cons"))
    return Citation(
        url=judged.page.url,
        rank=judged.page_ranks[row],
        name=item.name,
        place=item.rank,
        is_ranked=judged.extracted.order is not Order.NONE,
        value=item.attributes.get(judged.measure or "") or None,
        price=item.attributes.get(PRICE) or None,
        pros=pros,
        cons=cons,
    )
