"""The pages that set an answer's sources side by side, and the address behind "Add a column"."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from topk.answers.answer import Answer
from topk.answers.selecting import key_of, list_with_key
from topk.exports import BUTTONS
from topk.public.table import Field, Table
from topk.questions import check_length, read_plan
from topk.sources import Origin, Pair, as_listed, side_by_side
from topk.web.consensus import (
    agreement_line,
    citation_fields,
    consensus_table,
    mentions,
    notes_on_votes,
    sourced_table,
)
from topk.web.downloads import download_table, wanted_format
from topk.web.errors import Problem, explains_problems
from topk.web.inquiry import Inquiry
from topk.web.shown import keep_shown, shown_answer
from vocab.snapshot import current_vocabulary

MAX_COMPARED = 250  # rows of each list
_COLUMN_NAME = re.compile(r"[a-z][a-z -]{0,39}", re.IGNORECASE)


@require_safe
@explains_problems
def consensus(request: HttpRequest) -> HttpResponse:
    answer = _answer(request)
    if format := wanted_format(request):
        if not answer.consensus.rows:
            raise Problem(404, "There is no consensus to export: no two independent sources share a row.")
        return download_table(consensus_table(answer), format)
    found = answer.consensus
    context = {"line": agreement_line(answer), "rows": mentions(found), "notes": notes_on_votes(found)}
    return render(request, "web/sources/consensus.html", _frame(request, answer) | context)


@require_safe
@explains_problems
def compare(request: HttpRequest) -> HttpResponse:
    answer = _answer(request)
    keys = [request.GET.get(side, "") for side in ("left", "right")]
    if not all(keys):
        raise Problem(400, "Choose two lists to compare, under “Other lists” on an answer's page.")
    chosen = [list_with_key(answer, key) for key in keys]
    left, right = map(as_listed, chosen)
    depth = min(answer.query.k or MAX_COMPARED, MAX_COMPARED)
    pairs, origins = side_by_side(left, right, depth), (Origin.of(left), Origin.of(right))
    if format := wanted_format(request):
        return download_table(_comparison_table(answer, origins, pairs), format)
    context = {
        "sides": list(zip(("left", "right"), keys, origins, chosen, strict=True)),
        "choices": [(key_of(judged), Origin.of(judged)) for judged in answer.lists],
        "rows": [(_name(pair), pair) for pair in pairs],
        "shared": sum(map(all, pairs)),
        "depth": depth if depth < max(len(left.items), len(right.items)) else None,
    }
    return render(request, "web/sources/compare.html", _frame(request, answer) | context)


@require_safe
@explains_problems
def add_column(request: HttpRequest) -> HttpResponse:
    """Redirects to the question with the column in its words, so that the new answer has an ordinary address."""
    params = request.GET.copy()
    text, name = params.get("q", "").strip().rstrip("?."), " ".join(params.pop("column", [""])[-1].split())
    if not text or not _COLUMN_NAME.fullmatch(name):
        raise Problem(400, "Name the column in a few plain words, such as “area” or “capital”.")
    check_length(text)
    params["q"] = f"{text} {'and' if read_plan(text, current_vocabulary()).columns else 'with'} their {name}"
    return redirect(f"{reverse('search')}?{params.urlencode()}")


def _answer(request: HttpRequest) -> Answer:
    token = request.GET.get("shown")
    return shown_answer(token) if token else Inquiry.of(request.GET).answer(request)


def _frame(request: HttpRequest, answer: Answer) -> dict[str, object]:
    inquiry, params = Inquiry.of(request.GET), request.GET.copy()
    params.pop("refresh", None)
    return {
        "inquiry": inquiry,
        "params": params,
        "answer": answer,
        "formats": {name: format for name, format in BUTTONS.items() if format.write},
        "shown_token": None if inquiry.upload else keep_shown(answer),
    }


def _name(pair: Pair) -> str:
    return next(cited.name for cited in pair if cited)


def _comparison_table(answer: Answer, origins: tuple[Origin, Origin], pairs: list[Pair]) -> Table:
    labels = [f"{letter} ({origin.site})" for letter, origin in zip("AB", origins, strict=True)]
    fields = [Field("Name", [_name(pair) for pair in pairs])]
    for side, (label, origin) in enumerate(zip(labels, origins, strict=True)):
        fields += citation_fields(label, origin.measure, [pair[side] for pair in pairs])
    return sourced_table(answer, Table(f"{answer.text}: comparison", fields), list(zip(labels, origins, strict=True)))
