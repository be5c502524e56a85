"""A whole history as a file: a record for each row of each snapshot, and for each row that left."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpResponse, JsonResponse

from topk.public.shapes import Column, Item
from topk.public.table import Field, Table
from topk.watching.changes import Kind
from topk.watching.history import History, Step
from topk.web.downloads import download_table

HEADERS = ("Snapshot", "Taken (UTC)", "Rank", "Name", "Measure", "Value", "Change", "Source", "Note")
_NUMBERS = ("Snapshot", "Rank")


def download_history(title: str, history: History, format: str) -> HttpResponse:
    steps = [history.step(number) for number in reversed(history.newest_first)]
    if format == "json":
        return JsonResponse({"title": title, "snapshots": [_as_json(step) for step in steps]})
    columns = zip(*(record for step in steps for record in _records(step)), strict=True)
    return download_table(Table(f"{title}: history", list(map(_field, HEADERS, columns))), format)


def _as_json(step: Step) -> dict[str, Any]:
    ranking = step.ranking
    return {
        "number": step.number,
        "taken_at": ranking.taken_at,
        "source": {"url": ranking.url, "title": ranking.title, "as_of": ranking.as_of},
        "measure": ranking.measure,
        "derivation": ranking.derivation,
        "notes": ranking.notes,
        "items": [Item.model_validate(item).model_dump(mode="json") for item in ranking.items],
        "changes": [change.as_json() for change in step.changes],
    }


def _records(step: Step) -> Iterator[tuple[int | str | None, ...]]:
    ranking = step.ranking
    when = (step.number, f"{ranking.taken_at:%Y-%m-%d %H:%M:%S}")
    credit = (ranking.url, "; ".join(filter(None, (ranking.derivation, *ranking.notes))))
    for row, item in enumerate(ranking.items):
        changed = ", ".join(change.predicate for change in step.changes if change.row == row)
        yield *when, item.rank, item.name, ranking.measure, ranking.value_of(item), changed, *credit
    for change in step.changes:
        if change.kind is Kind.LEFT:
            yield *when, None, change.name, None, None, change.predicate, *credit


def _field(header: str, cells: tuple[int | str | None, ...]) -> Field:
    typed = Column(name=header, heading=header, type="number", cells=list(cells)) if header in _NUMBERS else None
    return Field(header, ["" if cell is None else str(cell) for cell in cells], typed)
