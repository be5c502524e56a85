"""What a question asks, as plain values that can be stored, shown and edited."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeVar

from extraction.titles.parse import Parse
from extraction.titles.places import place_key, place_name
from extraction.titles.words import phrase_key
from extraction.values import Quantity


@dataclass(frozen=True, slots=True)
class Phrase:
    """A run of words about the things asked for: "side sleepers", with the link "for"."""

    text: str
    link: str = ""


@dataclass(frozen=True, slots=True)
class Order:
    """“With the most employees” has the criterion "most" and the measure "employees"."""

    criterion: str = ""
    measure: str = ""
    verb: str = ""  # says what is measured: "weighs the least"
    column: str = ""  # a header, when the order was chosen from a table
    direction: Literal["desc", "asc", ""] = ""  # of the column's figures; empty leaves it to the criterion

    @property
    def text(self) -> str:
        measure = self.column or self.measure
        return " ".join(filter(None, (self.criterion, self.verb, measure and f"by {measure}")))


@dataclass(frozen=True, slots=True)
class Threshold:
    """“Deeper than 250 m” has a low end, which is not included, and the criterion "deepest"."""

    text: str
    low: Quantity | None = None
    high: Quantity | None = None
    inclusive: bool = False
    measure: str = ""  # words that must name the column, or its header
    hint: str = ""  # neighbouring words that may name it
    criterion: str = ""
    negated: bool = False
    kind: Literal["threshold"] = "threshold"


@dataclass(frozen=True, slots=True)
class Period:
    """The years from `first` to `last`. With neither it is "of all time"."""

    text: str
    first: int | None = None
    last: int | None = None
    event: str = ""  # "built", "founded"
    negated: bool = False
    kind: Literal["period"] = "period"


@dataclass(frozen=True, slots=True)
class Place:
    """Any of `names`."""

    text: str
    names: tuple[str, ...]
    negated: bool = False
    kind: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class Category:
    """Rows that say any of `values`: "with a pool", "excluding oil and gas"."""

    text: str
    values: tuple[str, ...]
    column: str = ""  # a header, when the value was chosen from a table
    negated: bool = False
    kind: Literal["category"] = "category"


Condition = Threshold | Period | Place | Category
_C = TypeVar("_C", Threshold, Period, Place, Category)


class Shape(StrEnum):
    FIRST = "first"  # a list, of k rows if there is a k
    NTH = "nth"
    LAST = "last"
    RANK_OF = "rank_of"
    VERSUS = "versus"
    AHEAD_OF = "ahead_of"  # "taller than the Shard"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Window:
    """Which rows of the ranking are wanted. Only a list can tell which of the subject's words name a row."""

    shape: Shape = Shape.FIRST
    k: int | None = None
    nth: int = 1
    among: int | None = None  # "of the top 10": the rows to start from
    may_name_rows: bool = False  # "Ohio ranking" is the rank of Ohio in a list that has it, and otherwise a list


@dataclass(frozen=True, slots=True)
class Plan:
    text: str  # the question, without site: operators
    parse: Parse  # its five slots
    subject: tuple[Phrase, ...] = ()
    order: Order = Order()
    conditions: tuple[Condition, ...] = ()
    window: Window = Window()
    worldwide: bool = False
    wants_advice: bool = False  # "how to", "why"
    units: str = ""  # a unit's name, "metric" or "imperial"
    columns: tuple[str, ...] = ()  # further columns to show: "with their area"
    strict: bool = False

    @property
    def required_words(self) -> str:
        """What any page that answers will say, for an engine that requires every word: "tallest buildings Canada"."""
        places = [place.names[0] for place in self._wanted(Place) if len(place.names) == 1]
        years = [str(period.first) for period in self._wanted(Period) if period.first == period.last]
        criterion = "" if self.order.criterion.lower() == "top" else self.order.criterion
        words = (criterion, self.parse.concept or self._subject_text, self.order.measure, *places[-1:])
        return " ".join(filter(None, (*words, *(year for year in years if year in self.text))))

    @property
    def keywords(self) -> str:
        """The text for a web search. It leaves out chatter, and what a page that has the rows need not say."""
        order = self.order
        conditions = [
            *(_searchable(name) for place in self._wanted(Place) for name in place.names),
            *(limit.measure for limit in self._wanted(Threshold)),
            *(period.text for period in self._wanted(Period) if any(map(str.isdigit, period.text))),
            *(limit.text for limit in self._wanted(Threshold) if limit.high and limit.high.dimension.isupper()),
            *(category.text for category in self.conditions if isinstance(category, Category) and not category.negated),
        ]
        words = (order.criterion, self._subject_text, order.verb, order.measure, *conditions)
        return " ".join(filter(None, words)) or self.text

    @property
    def _subject_text(self) -> str:
        return " ".join(phrase.text for phrase in self.subject)

    def conditions_of(self, kind: type[_C]) -> list[_C]:
        return [condition for condition in self.conditions if isinstance(condition, kind)]

    def _wanted(self, kind: type[_C]) -> list[_C]:
        return [condition for condition in self.conditions_of(kind) if not condition.negated]


def _searchable(place: str) -> str:
    """“US United States”: a page's title may have either."""
    name = place_name(place_key(place))
    return place if phrase_key(name) in phrase_key(place) else f"{place} {name}"
