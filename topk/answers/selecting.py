"""Applies a `Selection` to an answer, in the same way for the page, its exports, the API and Python."""

import hashlib
from dataclasses import replace

from topk.answers.answer import Answer
from topk.judging import Judgement
from topk.public.errors import Code, InvalidQuestion
from topk.public.options import Selection

KEY_ROWS = 3  # the names that tell two lists of one page apart
KEY_CHARACTERS = 10


def select(answer: Answer, selection: Selection) -> Answer:
    """Returns the answer with the list and the number of rows that were asked for."""
    if selection.list:
        answer = _with_list(answer, selection.list)
    if selection.rows and answer.winner:
        answer = replace(answer, query=replace(answer.query, k=min(selection.rows, len(answer.winner.items))))
    return answer


def key_of(weighed: Judgement) -> str:
    """Returns a list's name for use in an address. Unlike its place in the order, it holds when asked again."""
    found = weighed.extracted
    names = [item.name for item in found.items[:KEY_ROWS]]
    identity = (weighed.page.url, found.title, found.tag_path, found.columns, names)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:KEY_CHARACTERS]


def _with_list(answer: Answer, key: str) -> Answer:
    if answer.winner and key_of(answer.winner) == key:
        return answer
    chosen = list_with_key(answer, key)
    shown = replace(chosen, items=chosen.items or chosen.extracted.items)
    return replace(answer, winner=shown, borrowed=(), versus=None)


def list_with_key(answer: Answer, key: str) -> Judgement:
    chosen = next((weighed for weighed in answer.lists if key_of(weighed) == key), None)
    if chosen is None:
        message = "That list is no longer among this query's sources. Search again to see them."
        raise InvalidQuestion(message, Code.NOT_FOUND)
    return chosen
