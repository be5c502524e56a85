"""The JSON of the API and the commands, as typed values. Fields may be added, never renamed or removed."""

import datetime
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from topk.public.errors import Code

if TYPE_CHECKING:
    import pandas

REFUSED_LIST = "refused_list"  # the warning on a list that was asked for by its key and does not answer the question


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True, json_schema_serialization_defaults_required=True)


class Parse(Shape):
    """The slots of a query or a title, in its own words."""

    k: int | None = None
    concept: str | None = None
    criterion: str | None = None
    time: str | None = None
    location: str | None = None
    qualifiers: list[str] = []


class Quantity(Shape):
    """The figure in a cell, by which it sorts."""

    value: float
    unit: str
    kind: str = Field("exact", description="What the figure is, such as exact, approximate, range or score.")
    period: str = Field("", description='"month" for $6 a month.')
    iso: str = Field("", description="A date as far as the page gives it: 2019-01-28, 2019-01 or 2019.")


class Item(Shape):
    """One row. All of its text is quoted from a page."""

    rank: int
    name: str
    url: str | None = None
    image: str | None = None
    description: str | None = None
    attributes: dict[str, str] = {}
    values: dict[str, Quantity] = {}
    self_ranked: bool = Field(False, description="In an answer's `items`: it is the publisher, or its product.")
    sponsored: bool = Field(False, description="The page marks it as paid for.")


class Column(Shape):
    """One attribute of the items, with its numbers in one unit."""

    name: str = Field(description="Its key in each item's attributes.")
    heading: str = Field(description='The name, with the unit if the name lacks it: "Height (m)".')
    type: Literal["text", "number", "date"] = "text"
    unit: str = ""
    scale: float = Field(1, description='What one of its numbers stands for: 1,000,000 under "USD millions".')
    cells: list[int | float | str | None] = Field(
        [], description="For each item a number or an ISO date; null unless the cell is exactly one. Empty for text."
    )


class Link(Shape):
    title: str
    url: str


class DataDate(Shape):
    iso: str = Field(description="As exact as the page gives it: 2023, 2023-07 or 2023-07-01.")
    is_stated: bool = Field(description="False if it is only the day on which the page was published or changed.")


class Source(Link):
    as_of: datetime.date | None = None


class BorrowedColumn(Source):
    column: str


class Direct(Shape):
    """The answer to a question that asks for one fact."""

    text: str
    name: str | None = None
    rank: int | None = None
    count: int | None = None


class Notice(Shape):
    """A warning or a refusal: a code for programs and a sentence for people."""

    code: str
    text: str


class ScorePart(Shape):
    name: str
    factor: float
    note: str


class JudgedList(Source):
    key: str = Field(description="Pass it as `list` to get this list in place of the winner.")
    list_title: str
    score: float
    parts: list[ScorePart]
    rejection: str | None
    measure: str | None
    derivation: str
    total_rows: int
    items: list[Item] = Field(description="Its first rows: up to 1,000, or three if it was refused.")


class SearchHit(Link):
    kept: bool
    reason: str


class Vote(Shape):
    """What one page says of one thing."""

    url: str
    rank: int = Field(description="On the page.")
    place: int = Field(description="After the question's filters and order.")
    name: str
    value: str | None
    price: str | None
    pros: list[str]
    cons: list[str]


class ConsensusRow(Shape):
    rank: int
    name: str
    score: float
    sources: list[Vote]


class Meeting(Shape):
    origin: Source
    pair: list[Vote | None] = Field(description="What it says of each of the two; null for one that it lacks.")
    has_stake: bool = Field(description="One of them is the publisher's own entry, or a sponsored one.")


class Versus(Shape):
    """Two things in every list that has them."""

    names: list[str]
    meetings: list[Meeting]


class Provider(Shape):
    name: str
    hits: int
    problem: str | None


class Answer(Shape):
    """The rows that answer a question and the page that they are from, or a refusal and no rows."""

    question: str = ""
    query: Parse = Parse()
    plan: dict[str, Any] | None = None
    direct: Direct | None = None
    warnings: list[Notice] = []
    refusal: Notice | None = None
    items: list[Item] = []
    columns: list[Column] = []
    total_rows: int = 0
    source: Source | None = None
    list_title: str | None = None
    borrowed: list[BorrowedColumn] = []
    data_date: DataDate | None = None
    measure: str | None = None
    derivation: str = ""
    shortfall: str | None = None
    lists: list[JudgedList] = []
    links: list[SearchHit] = []
    consensus: list[ConsensusRow] = []
    versus: Versus | None = None
    suggested: list[Link] = []
    providers: list[Provider] = []
    from_samples: bool = False
    reason: str | None = None
    advice: list[str] = []
    did_you_mean: str | None = None
    cached: bool = False
    answered_at: datetime.datetime | None = None
    timings: dict[str, int] = {}
    elapsed_ms: int = 0

    def to_pandas(self) -> "pandas.DataFrame":
        """Returns the rows with real numbers and dates, and each unit in its column's name: "Height (m)"."""
        from topk.public.frames import to_frame

        return to_frame(self)

    def _repr_html_(self) -> str:
        """Returns the table with its source, which a notebook draws."""
        from topk.public.notebook import to_html

        return to_html(self)

    def __repr_args__(self) -> list[tuple[str, Any]]:
        """Keeps the printed form to one line; the whole answer can run to hundreds of kilobytes."""
        outcome = {"direct": self.direct, "rows": len(self.items), "source": self.source, "refusal": self.refusal}
        return [("question", self.question), *((name, value) for name, value in outcome.items() if value)]


class ExtractedList(Shape):
    title: str
    confidence: float
    items: list[Item]


class Extraction(Shape):
    """The lists of one page."""

    title: Parse = Parse()
    items: list[Item] = []
    page_title: str = ""
    list_title: str | None = None
    confidence: float | None = None
    as_of: datetime.date | None = None
    other_lists: list[ExtractedList] = []


class ErrorReply(Shape):
    """What the API sends with every status but 200."""

    error: str = Field(description="What went wrong, in a sentence.")
    code: Code
