"""The JSON that the commands and the API print. Fields may be added, never renamed or removed."""

import datetime
from dataclasses import asdict
from typing import Self

from pydantic import BaseModel, ConfigDict

from extraction.records import Page
from topk.answers.answer import Answer
from topk.judging import Judgement


class Shape(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class ParseShape(Shape):
    k: int | None = None
    concept: str | None = None
    criterion: str | None = None
    time: str | None = None
    location: str | None = None
    qualifiers: list[str] = []


class QuantityShape(Shape):
    value: float
    unit: str
    kind: str
    period: str
    iso: str


class ItemShape(Shape):
    rank: int
    name: str
    url: str | None
    image: str | None
    description: str | None
    attributes: dict[str, str]
    values: dict[str, QuantityShape]


class ExtractedListShape(Shape):
    title: str
    confidence: float
    items: list[ItemShape]


class ExtractionShape(Shape):
    title: ParseShape = ParseShape()
    items: list[ItemShape] = []
    page_title: str = ""
    list_title: str | None = None
    confidence: float | None = None
    as_of: datetime.date | None = None
    other_lists: list[ExtractedListShape] = []

    @classmethod
    def of(cls, page: Page, answer: Answer | None = None) -> Self:
        """The page's main list, or the one that `answer` took from it."""
        answer = answer if answer and answer.plan else None  # a guess at the main list is only among the others
        chosen = (answer.winner and answer.winner.extracted) if answer else page.main
        others = [ranked for ranked in page.lists if ranked is not chosen]
        shape = {"title": page.parse, "page_title": page.title, "as_of": page.as_of(page.main), "other_lists": others}
        if chosen:
            items = answer.items if answer else chosen.items
            shape |= {"items": items, "list_title": chosen.title, "confidence": chosen.confidence}
        return cls.model_validate(shape)


class SourceShape(Shape):
    url: str
    title: str
    as_of: datetime.date | None


class ScorePartShape(Shape):
    name: str
    factor: float
    note: str


class ListShape(SourceShape):
    list_title: str
    score: float
    parts: list[ScorePartShape]
    rejection: str | None
    measure: str | None
    derivation: str
    items: list[ItemShape]

    @classmethod
    def of(cls, weighed: Judgement) -> Self:
        page = weighed.page
        source = {
            "url": page.url,
            "title": page.title,
            "as_of": page.as_of(weighed.extracted),
            "list_title": weighed.extracted.title,
        }
        return cls.model_validate(_fields(cls, weighed, source))


class LinkShape(Shape):
    title: str
    url: str


class LinkOutcomeShape(LinkShape):
    kept: bool
    reason: str


class VoteShape(Shape):
    url: str
    rank: int
    name: str
    value: str | None


class ConsensusRowShape(Shape):
    rank: int
    name: str
    score: float
    sources: list[VoteShape]


class ProviderShape(Shape):
    name: str
    hits: int
    problem: str | None


class DirectShape(Shape):
    text: str
    name: str | None
    rank: int | None
    count: int | None


class NoticeShape(Shape):
    code: str
    text: str


class AnswerShape(Shape):
    plan: dict | None = None
    direct: DirectShape | None = None
    warnings: list[NoticeShape] = []
    refusal: NoticeShape | None = None
    query: ParseShape = ParseShape()
    items: list[ItemShape] = []
    source: SourceShape | None = None
    measure: str | None = None
    derivation: str = ""
    shortfall: str | None = None
    lists: list[ListShape] = []
    links: list[LinkOutcomeShape] = []
    consensus: list[ConsensusRowShape] = []
    suggested: list[LinkShape] = []
    providers: list[ProviderShape] = []
    from_samples: bool = False
    reason: str | None = None
    advice: list[str] = []
    did_you_mean: str | None = None
    cached: bool = False
    timings: dict[str, int] = {}
    elapsed_ms: int = 0

    @classmethod
    def of(cls, answer: Answer) -> Self:
        lists = [ListShape.of(weighed) for weighed in answer.lists]
        winner = ListShape.of(answer.winner) if answer.winner else None
        derived = {
            "lists": lists,
            "plan": answer.plan and asdict(answer.plan),
            "refusal": answer.refusal
            and {"code": answer.refusal.code, "text": " ".join([answer.reason or "", *answer.advice[:1]])},
            "source": winner and SourceShape(url=winner.url, title=winner.title, as_of=winner.as_of),
            "measure": winner and winner.measure,
            "derivation": winner.derivation if winner else "",
        }
        return cls.model_validate(_fields(cls, answer, derived))


def _fields(shape: type[Shape], source: object, given: dict) -> dict:
    """The shape's fields from the attributes of the same name, except those given."""
    return {name: given[name] if name in given else getattr(source, name) for name in shape.model_fields}
