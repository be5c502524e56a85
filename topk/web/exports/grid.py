"""What the tabular formats share: the cells, and the facts about where they came from."""

from dataclasses import dataclass

from extraction.values.quantities import Quantity
from topk.answers.answer import Answer
from topk.web.addresses import web_address
from topk.web.table import column_labels, comparable_values


@dataclass(frozen=True, slots=True)
class Field:
    """One column of an export."""

    header: str
    texts: list[str]
    values: list[Quantity | None] | None = None  # set for the columns that may hold numbers


def item_fields(answer: Answer) -> list[Field]:
    """Rank, name, the page's own columns with the ranked measure first, and any descriptions."""
    items = answer.items
    fields = [
        Field("Rank", [str(item.rank) for item in items], [Quantity(item.rank) for item in items]),
        Field("Name", [item.name for item in items]),
    ]
    for label in column_labels(items, answer.winner.measure if answer.winner else None):
        fields.append(Field(label, [item.attributes.get(label, "") for item in items], comparable_values(items, label)))
    return _with_filled(fields, {"Description": [item.description or "" for item in items]})


def sheet_fields(answer: Answer) -> list[Field]:
    """The source is a column, not a footnote, so that it survives sorting and every row stays a record."""
    items, winner = answer.items, answer.winner
    if not winner:
        return [*item_fields(answer), Field("Source", [])]
    source = web_address(winner.page.url) or winner.page.title or "a saved page"
    extras = {
        "Link": [web_address(item.url) for item in items],
        "Picture": [web_address(item.image) for item in items],
        "Source": [source] * len(items),
        "As of": [str(winner.page.date or "")] * len(items),
        "Note": ["; ".join(caveats(answer))] * len(items),
    }
    return _with_filled(item_fields(answer), extras)


def caveats(answer: Answer) -> list[str]:
    """What a reader must know before trusting the rows."""
    notes = [
        "from a sample page, not from the web" if answer.from_samples else None,
        answer.winner.derivation if answer.winner else None,
        answer.shortfall,
        answer.winner.rejection if answer.winner else None,
    ]
    return [note for note in notes if note]


def title_of(answer: Answer) -> str:
    return answer.text or (answer.winner.extracted.title if answer.winner else "") or "List"


def _with_filled(fields: list[Field], extras: dict[str, list[str]]) -> list[Field]:
    taken = {field.header for field in fields}
    return fields + [
        Field(f"{header} (topk)" if header in taken else header, texts)
        for header, texts in extras.items()
        if any(texts)
    ]
