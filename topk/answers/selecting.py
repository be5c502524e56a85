"""Applies a `Selection` to an answer, in the same way for the page, its exports, the API and Python."""

import hashlib
from dataclasses import replace

from topk.answers.answer import Answer
from topk.answers.arranging import NAME, RANK, sorted_rows, without_columns
from topk.answers.refining import column_and_direction, columns_of, refined
from topk.judging import Judgement, Refusal
from topk.public.errors import Code, InvalidQuestion
from topk.public.options import Selection

KEY_ROWS = 3  # the names that tell two lists of one page apart
KEY_CHARACTERS = 10


def select(answer: Answer, selection: Selection) -> Answer:
    """Returns the answer with the list, the rows, the order and the columns that were asked for."""
    answer = with_list(answer, selection.list)
    if not (shown := answer.winner):
        return answer
    k = selection.rows or answer.query.k
    if selection.reranks or selection.units:
        shown = refined(shown, selection, k)
        if not shown.items and shown.refusal:
            return _refused(answer, shown.refusal)
    if selection.rows:
        k = min(selection.rows, len(shown.items))
    if selection.sort:
        column, falls = column_and_direction(selection.sort, [RANK, NAME, *columns_of(shown)])
        visible = sorted_rows(shown.items[:k], column, falls)
        shown = replace(shown, items=(*visible, *shown.items[len(visible) :]))
    if selection.hide:
        shown = replace(shown, items=without_columns(shown.items, selection.hide))
    return replace(
        answer,
        winner=shown,
        query=replace(answer.query, k=k),
        borrowed=tuple(lent for lent in answer.borrowed if lent.column not in selection.hide),
        versus=None if selection.reranks else answer.versus,
    )


def _refused(answer: Answer, refusal: Refusal) -> Answer:
    reason = f"This table cannot be refined in that way: {refusal.text}."
    return replace(answer, winner=None, refusal=refusal, reason=reason, advice=(), suggested=(), borrowed=())


def key_of(judged: Judgement) -> str:
    """Returns a list's name for use in an address. Unlike its place in the order, it holds when asked again."""
    found = judged.extracted
    names = [item.name for item in found.items[:KEY_ROWS]]
    identity = (judged.page.url, found.title, found.tag_path, found.columns, names)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:KEY_CHARACTERS]


def with_list(answer: Answer, key: str) -> Answer:
    """Returns the answer with that list in place of the winner. An empty key changes nothing."""
    if not key or (answer.winner and key_of(answer.winner) == key):
        return answer
    chosen = list_with_key(answer, key)
    shown = replace(chosen, items=chosen.items or chosen.extracted.items)
    return replace(answer, winner=shown, borrowed=(), versus=None)


def list_with_key(answer: Answer, key: str) -> Judgement:
    chosen = next((judged for judged in answer.lists if key_of(judged) == key), None)
    if chosen is None:
        message = "That list is no longer among this query's sources. Search again to see them."
        raise InvalidQuestion(message, Code.NOT_FOUND)
    return chosen
