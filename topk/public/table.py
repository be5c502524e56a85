"""An answer as the table that every export, the notebook and the terminal show: cells, credits and notes."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from topk.public.shapes import REFUSED_LIST, Answer, Column, Source

SAMPLE_NOTE = "Sample: from a page that comes with topk, not from the web"
UNTITLED_PAGE = "a saved page"
PREVIEW_CHARACTERS = 300


@dataclass(frozen=True, slots=True)
class Field:
    """One column: its cells as the page wrote them and, if it holds numbers or dates, as those."""

    header: str
    texts: Sequence[str]
    typed: Column | None = None
    links: Sequence[str] = ()  # where each cell leads, for the formats that have links

    @property
    def is_number(self) -> bool:
        return self.typed is not None and self.typed.type == "number"

    def plain(self) -> list["Field"]:
        """Returns it under a header with its unit, followed by its text if the typed cells alone would lose some."""
        if not self.typed:
            return [self]
        lossy = any(text and not _is_complete(cell) for text, cell in zip(self.texts, self.typed.cells, strict=True))
        as_written = [Field(f"{self.header} (as written)", self.texts)] if lossy else []
        return [replace(self, header=self.typed.heading), *as_written]


@dataclass(frozen=True, slots=True)
class Credit:
    """A page that cells come from."""

    label: str  # "Source", or "Source of Area" for a borrowed column
    title: str
    url: str  # empty unless it is a web address
    as_of: datetime.date | str | None = None  # a string is a year or a month: "2023", "2023-07"

    @classmethod
    def of(cls, label: str, source: Source) -> Self:
        return cls(label, source.title or UNTITLED_PAGE, _web_address(source.url), source.as_of)

    @property
    def dated(self) -> str:
        return f" (as of {self.as_of})" if self.as_of else ""

    def __str__(self) -> str:
        return f"{self.title} {self.url}".strip() + self.dated


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    fields: Sequence[Field] = ()
    addresses: Sequence[Field] = ()  # each row's link and picture, for the formats that cannot show them in place
    list_title: str = ""  # what the page calls the list
    direct: str = ""
    credits: Sequence[Credit] = ()  # the rows' own source first
    notes: Sequence[str] = ()  # what a reader must know before trusting the rows
    refusal: str = ""
    answered_at: datetime.datetime | None = None

    @classmethod
    def of(cls, answer: Answer) -> Self:
        items = answer.items
        links = [_web_address(item.url) for item in items]
        ranks = Column(name="Rank", heading="Rank", type="number", cells=[item.rank for item in items])
        fields = [
            Field("Rank", [str(item.rank) for item in items], ranks),
            Field("Name", [item.name for item in items], links=links),
            *(_attribute(answer, column) for column in answer.columns),
            *_filled(Field("Description", [item.description or "" for item in items])),
        ]
        is_refused = any(warning.code == REFUSED_LIST for warning in answer.warnings)
        return cls(
            title=("" if is_refused else answer.question) or answer.list_title or "List",
            fields=_distinct(fields, "page"),
            addresses=_filled(Field("Link", links), Field("Picture", [_web_address(item.image) for item in items])),
            list_title=answer.list_title or "",
            direct=answer.direct.text if answer.direct else "",
            credits=_credits(answer),
            notes=_notes(answer),
            refusal=answer.refusal.text if answer.refusal else "",
            answered_at=answer.answered_at,
        )

    @property
    def size(self) -> int:
        return len(self.fields[0].texts) if self.fields else 0

    def records(self, plain: bool = False) -> list[Field]:
        """Returns the fields, then the credits and notes as columns too, so that they survive sorting and joining."""
        if self.refusal:
            return [*self.fields, Field("Source", [])]
        repeated = []
        for position, credit in enumerate(self.credits):
            repeated.append(Field(credit.label, [credit.url or credit.title] * self.size))
            header, days = f"{credit.label}, as of" if position else "As of", [str(credit.as_of or "")] * self.size
            typed = Column(name=header, heading=header, type="date", cells=[*days])
            repeated.append(Field(header, days, typed if all(map(_is_complete, days)) else None))
        said = {"Note": "; ".join(self.notes), "List": self.list_title, "Answer": self.direct}
        repeated += [Field(header, [text] * self.size) for header, text in said.items()]
        fields = [part for field in self.fields for part in field.plain()] if plain else self.fields
        return _distinct([*fields, *self.addresses, *_filled(*repeated)], "topk")

    def facts(self) -> list[tuple[str, str]]:
        """Returns what is said beside the table, as (label, text): [("List", "Longest rivers"), ("Source", ...)]."""
        facts = [("No result", self.refusal), ("Answer", self.direct), ("List", self.list_title)]
        facts += [(credit.label, str(credit)) for credit in self.credits] + [("Note", note) for note in self.notes]
        return [(label, text) for label, text in facts if text]


def shortened(text: str) -> str:
    """Returns a long cell's beginning and "…", for views that are read at a glance. Exports keep cells whole."""
    return text if len(text) <= PREVIEW_CHARACTERS else f"{text[:PREVIEW_CHARACTERS].rstrip()}…"


def _attribute(answer: Answer, column: Column) -> Field:
    texts = [item.attributes.get(column.name, "") for item in answer.items]
    return Field(column.name, texts, None if column.type == "text" else column)


def _credits(answer: Answer) -> list[Credit]:
    credits = [Credit.of("Source", answer.source)] if answer.source else []
    if answer.data_date:  # what the page shows: "Revenue (2012)" is of 2012, however lately it was published
        credits = [replace(credit, as_of=answer.data_date.iso) for credit in credits]
    return credits + [Credit.of(f"Source of {borrowed.column}", borrowed) for borrowed in answer.borrowed]


def _notes(answer: Answer) -> list[str]:
    shortfall = None if any(warning.code == "incomplete" for warning in answer.warnings) else answer.shortfall
    notes = [SAMPLE_NOTE if answer.from_samples else None, answer.derivation, shortfall]
    return [note for note in dict.fromkeys([*notes, *(warning.text for warning in answer.warnings)]) if note]


def _filled(*fields: Field) -> list[Field]:
    return [field for field in fields if any(field.texts)]


def _distinct(fields: Iterable[Field], mark: str) -> list[Field]:
    """Marks a header that repeats an earlier one: a second "Source" becomes "Source (topk)"."""
    by_header: dict[str, Field] = {}
    for field in fields:
        header = field.header
        while header in by_header:
            header += f" ({mark})"
        by_header[header] = replace(field, header=header)
    return list(by_header.values())


def _is_complete(cell: float | str | None) -> bool:
    """Whether it is a number, or a date with its day."""
    return len(cell) == len("2019-01-28") if isinstance(cell, str) else cell is not None


def _web_address(url: str | None) -> str:
    """Returns "" for `javascript:`, `file:` and the like, which must not become links."""
    return url if url and url.lower().startswith(("http://", "https://")) else ""
