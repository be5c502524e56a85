"""A question answered and thrown away, which loads what the first visitor would otherwise wait for."""

from django.utils import timezone

from extraction.archives.entries import make_entry
from extraction.titles.vocabulary import Vocabulary
from topk.answers.choosing import choose
from topk.answers.publishing import publish
from topk.judging import Judge
from topk.questions import read_plan
from topk.reading.gathering import Source
from topk.search.results import Hit
from topk.workers import practice_page

_QUESTIONS = (
    "top 3 longest rivers in Africa",
    "best rivers over 4,500 km in Egypt since 2000",
    "longest river bridges",  # a near miss, for the related words
)


def rehearse(vocabulary: Vocabulary) -> None:
    """Takes each step of an answer that needs neither the network nor the database."""
    page = practice_page(vocabulary)
    make_entry(page, timezone.now(), vocabulary)
    for question in _QUESTIONS:
        judge = Judge(read_plan(question, vocabulary), vocabulary)
        judge.promise_of(page.title, page.url, page.description)
        source = Source(Hit(page.url, page.title), 0, page=page, lists=judge.lists_of(page))
        publish(choose(question, [source], judge.plan))
