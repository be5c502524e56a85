"""Answers made in this process, for `topk.ask`, the commands and the MCP server. The site has its own admission."""

from collections.abc import Callable, Iterable

from topk.answers.answer import Answer, Progress
from topk.answers.asking import answer_from_page, cached_answer, fresh_answer
from topk.answers.publishing import publish
from topk.answers.selecting import select
from topk.fetching.urls import address_and_question
from topk.public import shapes
from topk.public.options import Options
from topk.questions import Question
from topk.reading.locations import read_location


def answer_here(text: str, options: Options, report: Callable[[str], object] = lambda message: None) -> shapes.Answer:
    """Returns the answer to a question or an address, and passes each step on the way to `report`."""
    for step in _steps(text, options):
        if isinstance(step, Progress):
            report(step.message)
        else:
            found = step
    return publish(select(found, options), options.detail)


def _steps(text: str, options: Options) -> Iterable[Progress | Answer]:
    url, about = address_and_question(text)
    if url:
        return [answer_from_page(read_location(url, options.refresh), about)]
    question = Question(text, strict=options.strict, refresh=options.refresh)
    cached = cached_answer(question)
    return [cached] if cached else fresh_answer(question)
