"""Admits costly work, under the rate limit and the bound on searches. Identical queries share one search."""

import threading
from collections.abc import Generator, Hashable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from django.db import connection
from django.http import HttpRequest

from topk.answers import asking
from topk.answers.answer import Answer, Progress
from topk.deadline import Deadline
from topk.questions import Question
from topk.serving import capacity, rate_limit
from topk.serving.broadcast import Broadcast
from topk.serving.clients import client_address
from topk.serving.refusal import Refused

Steps = Generator[Progress | Answer, None, None]


@dataclass
class _SharedSearch:
    readers: int = 0
    starting: threading.Lock = field(default_factory=threading.Lock)
    steps: Broadcast[Progress | Answer] | None = None
    held: ExitStack = field(default_factory=ExitStack)  # released when the last reader leaves


_searches: dict[Hashable, _SharedSearch] = {}
_searches_lock = threading.RLock()  # the garbage collector may close a dropped reader while this is held


def admitted_answer(request: HttpRequest, question: Question) -> Iterator[Progress | Answer]:
    """Returns the steps to an answer, which comes last. Raises `Refused` now, not while it is being read."""
    if cached := asking.cached_answer(question):
        return iter([cached])
    steps = _follow_search(client_address(request), question)
    # Runs the admission. Once started, a generator cleans up even if it is dropped unread.
    next(steps)
    return steps


@contextmanager
def admitted(request: HttpRequest) -> Iterator[None]:
    """Counts other costly work, such as reading a pasted address or an upload, as one search."""
    client = client_address(request)
    with capacity.slow_requests.hold(client), _search_slot(client, Deadline(capacity.QUEUE_SECONDS)):
        yield


def _follow_search(client: str, question: Question) -> Steps:
    patience = Deadline(capacity.QUEUE_SECONDS)
    key = (asking.cache_key(question), question.refresh)  # a search begun before an admin's edit is not joined
    with capacity.slow_requests.hold(client), _joined(key) as search:
        _release_database()
        # The first to be admitted starts the search and pays for it; its refusal is not the others'.
        with search.starting:
            if search.steps is None:
                search.steps = _start(search.held, client, question, patience)
        yield Progress("Admitted")
        yield from search.steps


def _start(held: ExitStack, client: str, question: Question, patience: Deadline) -> Broadcast[Progress | Answer]:
    cached = asking.cached_answer(question)  # an identical search may have ended since the first look
    if not cached:
        held.enter_context(_search_slot(client, patience))

    def steps() -> Steps:
        yield from [cached] if cached else asking.fresh_answer(question)

    broadcast = Broadcast(steps())
    held.callback(broadcast.close)
    return broadcast


@contextmanager
def _joined(key: Hashable) -> Iterator[_SharedSearch]:
    with _searches_lock:
        search = _searches.get(key)
        if search is None or (search.steps and search.steps.ended):
            search = _searches[key] = _SharedSearch()
        search.readers += 1
    try:
        yield search
    finally:
        with _searches_lock:
            search.readers -= 1
            last = not search.readers
            if last and _searches.get(key) is search:
                del _searches[key]
        if last:
            search.held.close()


@contextmanager
def _search_slot(client: str, patience: Deadline) -> Iterator[None]:
    rate_limit.charge(client)
    _release_database()
    with ExitStack() as slot:
        try:
            slot.enter_context(capacity.searches.hold(client, patience.remaining))
        except Refused:
            rate_limit.refund(client)
            raise
        yield


def _release_database() -> None:
    """PostgreSQL has few connections, so a request that may wait gives its own back."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
