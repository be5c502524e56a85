"""What a page shows of a history: one snapshot with its rises and falls, the chart, and the log of changes."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from topk.exports import BUTTONS
from topk.watching.changes import Kind
from topk.watching.history import History, Step
from topk.web.errors import Problem
from topk.web.watches.chart import chart_of

LOG_ENTRIES = 10  # on a page


@dataclass(slots=True)
class Movement:
    """How one row differs from the snapshot before."""

    entered: bool = False
    up: int = 0
    down: int = 0
    was: str = ""  # its earlier value, if that changed


def history_context(request: HttpRequest, history: History) -> dict[str, Any]:
    """Returns the page's context for the snapshot that `?snapshot=` names, or else the latest."""
    asked = request.GET.get("snapshot", "") or str(history.length)
    if asked not in map(str, history.newest_first):
        raise Problem(404, f"There is no such snapshot. They are numbered from 1 to {history.length:,}.")
    step = history.step(int(asked))
    page = Paginator(history.newest_first, LOG_ENTRIES).get_page(request.GET.get("changes"))
    return {
        "history": history,
        "step": step,
        "movements": _movements(step),
        "left": [change for change in step.changes if change.kind is Kind.LEFT],
        "chart": chart_of(history),
        "log_page": page,
        "formats": BUTTONS,
        "log": [history.step(number) for number in page],
    }


def _movements(step: Step) -> list[Movement]:
    movements = [Movement() for _ in step.ranking.items] if step.changes else []
    for change in step.changes:
        if change.row is None:
            continue
        movement = movements[change.row]
        if change.kind is Kind.VALUE:
            movement.was = str(change.before or "no value")
        else:
            movement.entered = change.kind is Kind.ENTERED
            movement.up, movement.down = max(change.rise, 0), max(-change.rise, 0)
    return movements
