"""Answers made in this process, for `topk.ask`, the commands and the MCP server. The site has its own admission."""

from collections.abc import Callable
from typing import Any

from topk.answers.answer import Progress
from topk.answers.asking import answer_from_page, cached_answer, fresh_answer
from topk.answers.publishing import publish
from topk.answers.question import Question
from topk.fetching.urls import pasted_address
from topk.management.pages import read_page
from topk.public.shapes import Answer, Detail


def answer_here(
    text: str,
    *,
    strict: bool = False,
    refresh: bool = False,
    detail: Detail = "full",
    report: Callable[[str], object] = lambda message: None,
    **selection: Any,
) -> Answer:
    """Returns the answer to a question or an address, and passes each step on the way to `report`."""
    if url := pasted_address(text):
        return publish(answer_from_page(read_page(url, refresh)), detail)
    question = Question(text, strict=strict, refresh=refresh)
    cached = cached_answer(question)
    for step in [cached] if cached else fresh_answer(question):
        if isinstance(step, Progress):
            report(step.message)
        else:
            found = step
    return publish(found, detail)
