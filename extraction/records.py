"""What extraction returns: plain, immutable values."""

import datetime
from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter

from extraction.deferring import Deferring
from extraction.titles.parse import Parse
from extraction.values import Quantity, first_day

CREDIBLE = 0.1  # the confidence from which a list is worth offering as a guess


class PageError(ValueError):
    """The input cannot be read as a page, or is past a limit. The message names the cause."""


class Order(StrEnum):
    """What the order of a list's items means."""

    STATED = "stated"  # the page numbers them
    SORTED = "sorted"  # a table's rows follow a column of figures
    PAGE = "page"  # an editor chose them and put them in this order
    NONE = "none"  # by alphabet, by date or by chance: an item's rank is only its place


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class Item:
    rank: int
    name: str
    url: str | None = None
    image: str | None = None
    description: str | None = None
    # Column -> the text a reader sees, in the page's order, without the name and the rank.
    attributes: dict[str, str] = field(default_factory=dict)
    # Column -> its number or date, for the attributes that hold one.
    values: dict[str, Quantity] = field(default_factory=dict)
    sponsored: bool = False  # a label beside its name says that its place was paid for

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickles faster than a dataclass does by itself, which matters for a table's thousands of rows."""
        return type(self), attrgetter(*self.__match_args__)(self)


@dataclass(frozen=True, slots=True)
class RankedList:
    title: str  # the nearest caption or heading, else the page's title
    items: tuple[Item, ...]  # rank 1 first
    confidence: float  # the chance that this is the list the page is about
    layout: str  # the generator that found it; "table" for a table's rows
    tag_path: str = ""
    sections: tuple[str, ...] = ()  # the headings that it stands under, outermost first
    intro: str = ""  # the sentences just before it
    name_column: str = ""  # the header of a table's name column
    numbered: bool = False  # the page itself states the ranks
    span: tuple[int, int] | None = None  # its lines of the cleaned page, as a range; None for JSON-LD
    unranked: tuple[Item, ...] = ()  # rows that the page shows but leaves out of its ranking; their rank is 0
    as_of: str = ""  # the date that the page gives its data, as exact as it is given: "2013-04-30", "2013-04", "2013"
    order: Order = Order.PAGE
    sorted_by: str = ""  # the column that a SORTED list follows

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for item in self.items for column in item.attributes))


@dataclass(frozen=True, slots=True)
class Rival:
    """A candidate that the ranker scored, kept to explain its choice."""

    layout: str
    tag_path: str
    size: int
    confidence: float
    first_names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Publisher:
    name: str = ""  # the site's name for itself
    host: str = ""  # of the page's canonical address
    sells: bool = False  # the page links to a shopping cart


@dataclass(frozen=True, slots=True)
class Page(Deferring):
    url: str
    title: str
    parse: Parse  # of the title, or of the main heading where that says more
    heading: str = ""
    description: str = ""
    date: datetime.date | None = None
    main: RankedList | None = None  # None means "no list"
    others: tuple[RankedList, ...] = ()  # further distinct lists, every data table among them, best first
    rivals: tuple[Rival, ...] = ()
    related: tuple[Link, ...] = ()  # articles that the page recommends
    next_url: str | None = None  # where the main list goes on
    needs_javascript: bool = False
    keywords: dict[str, int] = field(default_factory=dict)  # the commonest words of its text, with their counts
    list_chance: float | None = None  # that the page is about a list, by the page classifier
    publisher: Publisher = Publisher()

    def as_of(self, ranked: RankedList | None) -> datetime.date | None:
        """The date of a list's data: the first day of the period that the list states, else the page's date.

        The page's date also stands where it lies within that period, or before it: data is no newer than its page.
        """
        if ranked is None or not ranked.as_of:
            return self.date
        stated = first_day(ranked.as_of)
        is_bound = self.date and (self.date < stated or self.date.isoformat().startswith(ranked.as_of))
        return self.date if is_bound else stated

    @property
    def guess(self) -> RankedList | None:
        """For a page with no main list: its best other list, if that is credible or a table."""
        credible = (each for each in self.others if each.confidence >= CREDIBLE or each.layout == "table")
        return None if self.main else next(credible, None)

    @property
    def lists(self) -> tuple[RankedList, ...]:
        return (self.main, *self.others) if self.main else self.others
