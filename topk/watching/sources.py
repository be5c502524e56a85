"""Where a watch gets its rows: the one place that asks for answers."""

from django.conf import settings
from django.utils import timezone

from extraction.records import PageError
from topk.answers.asking import answer, answer_from_page
from topk.answers.question import Question
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.watching.problems import Code, WatchError
from topk.watching.ranking import Ranking
from topk.workers import extract_page
from vocab.snapshot import current_vocabulary


def find_source(query):
    if query.startswith("http"):
        url, _, words = query.partition(" ")
        return words, url
    found = answer(Question(query))
    if not found.winner:
        raise WatchError(Code.NO_LIST, f"There is nothing to watch. {found.reason}")
    return query, found.winner.page.url


def read_ranking(plan, url, last=None):
    got = fetch_page(url, Deadline(settings.TOPK.deadline), True)
    if isinstance(got, Failed):
        raise WatchError(Code.GONE if got.status in (404, 410) else Code.UNREACHABLE, got.reason)
    try:
        found = answer_from_page(extract_page(got.capture, current_vocabulary(), 8), plan)
    except PageError as error:
        raise WatchError(Code.NO_LIST, str(error)) from error
    if not (w := found.winner):
        raise WatchError(Code.NO_LIST, found.reason)
    return Ranking(timezone.now(), url, w.page.title, found.items, len(w.extracted.items), w.measure)


def other_source(query, last):
    found = answer(Question(query, refresh=True))
    return next((w.page.url for w in found.lists if not w.rejection and w.page.url != last.url), "")
