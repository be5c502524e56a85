"""Turns answers and pages into the public shapes, which the API, Python, the exports and the commands all present."""

from dataclasses import MISSING, asdict
from typing import Any

from pydantic import BaseModel

from extraction.records import Item, Page
from topk.answers.answer import Answer
from topk.answers.selecting import key_of
from topk.answers.shown_columns import column_labels
from topk.answers.typed_columns import typed_column
from topk.judging import Judgement
from topk.public import shapes
from topk.public.options import Detail
from topk.questions import MAX_K
from topk.sources import is_paid_for

REFUSED_ROWS = 3  # enough to recognise a list by


def publish(answer: Answer, detail: Detail = "full") -> shapes.Answer:
    """Returns the answer as programs get it. A brief one leaves out the lists and links that were only considered."""
    fields = _namesakes(shapes.Answer, answer) | {"question": answer.text, "plan": answer.plan and asdict(answer.plan)}
    fields["consensus"] = answer.consensus.rows
    if detail == "brief":
        fields |= {"lists": [], "links": [], "consensus": answer.consensus.rows[: len(answer.items)]}
    else:
        fields["lists"] = [_judged_list(judged) for judged in answer.lists]
    if answer.winner:
        fields |= _shown_list(answer, answer.winner)
    elif answer.refusal:
        fields["refusal"] = {"code": answer.refusal.code, "text": " ".join([answer.reason or "", *answer.advice[:1]])}
    return shapes.Answer.model_validate(fields)


def publish_page(page: Page, answer: Answer | None = None) -> shapes.Extraction:
    """Returns the page's lists. `items` is its main list, or the rows that answer a question about it."""
    answer = answer if answer and answer.plan else None  # a guess at the main list is only among the others
    chosen = page.main
    if answer:
        chosen = answer.winner.extracted if answer.winner else None
    others = [ranked for ranked in page.lists if ranked is not chosen]
    fields = {"title": page.parse, "page_title": page.title, "as_of": page.as_of(chosen), "other_lists": others}
    if chosen:
        items = answer.items if answer else chosen.items
        fields |= {"items": items, "list_title": chosen.title, "confidence": chosen.confidence}
    return shapes.Extraction.model_validate(fields)


def _shown_list(answer: Answer, shown: Judgement) -> dict[str, Any]:
    own = answer.own_names
    fields = {
        "columns": [typed_column(name, answer.items) for name in column_labels(answer.items, shown.measure)],
        "total_rows": len(shown.items) + shown.rows_dropped,
        "items": [_marked(item, own) for item in answer.items],
        "borrowed": [{"column": lent.column} | _namesakes(shapes.Source, lent.origin) for lent in answer.borrowed],
        "source": _source(shown),
        "list_title": shown.extracted.title,
        "measure": shown.measure,
        "derivation": shown.derivation,
        "refusal": None,
    }
    if shown.rejection:  # it was asked for by its key
        text = f"This list does not answer the question: {shown.rejection}."
        fields["warnings"] = [{"code": shapes.REFUSED_LIST, "text": text}, *answer.warnings]
    return fields


def _marked(item: Item, own: tuple[str, ...]) -> dict[str, Any]:
    return _namesakes(shapes.Item, item) | {"self_ranked": item.name in own, "sponsored": is_paid_for(item)}


def _judged_list(judged: Judgement) -> dict[str, Any]:
    rows = judged.items or judged.extracted.items
    total = len(rows) + judged.rows_dropped
    return (
        _namesakes(shapes.JudgedList, judged)
        | _source(judged)
        | {"key": key_of(judged), "list_title": judged.extracted.title, "total_rows": total}
        | {"items": rows[: REFUSED_ROWS if judged.refusal else MAX_K]}
    )


def _source(judged: Judgement) -> dict[str, Any]:
    return {"url": judged.page.url, "title": judged.page.title, "as_of": judged.page.as_of(judged.extracted)}


def _namesakes(shape: type[BaseModel], source: object) -> dict[str, Any]:
    """Returns those of the shape's fields for which the source has an attribute of the same name."""
    return {name: value for name in shape.model_fields if (value := getattr(source, name, MISSING)) is not MISSING}
