import threading
import time
from contextlib import suppress

import pytest

from extraction.titles.parse import Parse
from topk.answers import asking
from topk.answers.answer import Answer, Progress
from topk.questions import Question
from topk.serving import admission, capacity
from topk.serving.admission import admitted, admitted_answer
from topk.serving.models import Allowance
from topk.serving.refusal import Refused

pytestmark = pytest.mark.django_db


class Searches:
    """Stands in for the pipeline: a search reports one step, then waits until the test lets it finish."""

    def __init__(self):
        self.started, self.ended, self.cache = [], [], {}
        self.may_finish = threading.Event()
        self.may_finish.set()

    def fresh_answer(self, question):
        self.started.append(question.text)
        try:
            yield Progress("Searching")
            assert self.may_finish.wait(20)
            if question.text == "broken":
                raise RuntimeError("broken")
            yield Answer(question.text, Parse())
        finally:
            self.ended.append(question.text)


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    searches = Searches()
    monkeypatch.setattr(asking, "fresh_answer", searches.fresh_answer)
    monkeypatch.setattr(asking, "cached_answer", lambda question: searches.cache.get(question.text))
    yield searches
    assert (capacity.searches.taken, capacity.slow_requests.taken, admission._searches) == (0, 0, {})


@pytest.fixture
def ask(rf):
    return lambda text, client="192.0.2.1": admitted_answer(rf.get("/", REMOTE_ADDR=client), Question(text))


def wait_until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def test_progress_comes_first_and_the_answer_last(ask):
    progress, answer = ask("lakes")
    assert (progress.message, answer.text) == ("Searching", "lakes")


def test_fresh_searches_are_limited_and_cached_ones_are_free(ask, searches, configure):
    configure(rate_limit=1)
    searches.cache["lakes"] = list(ask("lakes"))[-1]
    with pytest.raises(Refused) as refusal:
        ask("rivers")
    assert refusal.value.status == 429
    assert list(ask("lakes")) == [searches.cache["lakes"]]
    assert list(ask("rivers", client="192.0.2.2"))[-1].text == "rivers"


def test_a_busy_site_says_so_charges_nothing_and_still_serves_its_cache(ask, searches, configure, monkeypatch):
    configure(max_searches=1)
    monkeypatch.setattr(capacity, "QUEUE_SECONDS", 0.05)
    searches.cache["towers"] = Answer("towers", Parse())
    running = ask("lakes")
    with pytest.raises(Refused, match="busy") as refusal:
        ask("rivers", client="192.0.2.2")
    assert refusal.value.status == 503
    assert Allowance.objects.get(client="192.0.2.2").used == 0
    assert list(ask("towers")) == [searches.cache["towers"]]
    assert list(running)[-1].text == "lakes"


def test_a_search_queues_until_a_slot_is_free(ask, configure, in_thread):
    configure(max_searches=1)
    running = ask("lakes")
    queued = in_thread(lambda: list(ask("rivers")))
    wait_until(lambda: capacity.slow_requests.taken == 2)
    assert not queued.done()
    list(running)
    assert queued.result()[-1].text == "rivers"


def test_waiting_requests_are_bounded_so_that_threads_stay_free(ask, configure):
    configure(max_searches=1)
    readers = [ask("lakes", f"192.0.2.{n}") for n in range(capacity.server_threads() - capacity.SPARE_THREADS)]
    with pytest.raises(Refused, match="busy"):
        ask("lakes", "192.0.2.200")
    readers.clear()


@pytest.mark.parametrize("texts", [[f"list {n}" for n in range(8)], ["one list"] * 48])
def test_one_client_cannot_take_every_place(ask, monkeypatch, texts):
    monkeypatch.setattr(capacity, "QUEUE_SECONDS", 0.01)
    hanging = []
    for text in texts:
        with suppress(Refused):
            hanging.append(ask(text))

    assert list(ask("rivers", client="192.0.2.2"))[-1].text == "rivers"
    assert len(hanging) == len(texts) - capacity.KEPT_FOR_OTHERS
    hanging.clear()


def test_identical_queries_share_one_search_even_if_it_is_not_cached(ask, searches, configure, in_thread):
    configure(max_searches=1, rate_limit=1)
    searches.may_finish.clear()
    readers = [in_thread(lambda: list(ask("lakes"))) for _ in range(12)]
    wait_until(lambda: sum(search.readers for search in [*admission._searches.values()]) == 12)
    searches.may_finish.set()
    replies = [reader.result() for reader in readers]
    assert searches.started == ["lakes"]
    assert len(replies[0]) == 2
    assert replies == [replies[0]] * 12


def test_the_search_goes_on_for_the_others_when_its_first_client_leaves(ask, searches):
    first, second = ask("lakes"), ask("lakes", client="192.0.2.2")
    next(first)
    first.close()
    assert not searches.ended
    assert [type(step) for step in second] == [Progress, Answer]
    assert searches.started == ["lakes"]


def test_a_search_that_nobody_reads_is_abandoned(ask, searches):
    ask("never read")
    next(ask("half read"))
    assert searches.started == searches.ended == ["half read"]


def test_a_finished_search_is_not_joined(ask, searches):
    slow_reader = ask("lakes")
    list(ask("lakes"))
    list(ask("lakes"))
    assert searches.started == ["lakes", "lakes"]
    assert len(list(slow_reader)) == 2


def test_a_failure_reaches_every_reader(ask):
    for reader in [ask("broken"), ask("broken")]:
        with pytest.raises(RuntimeError, match="broken"):
            list(reader)


def test_other_costly_work_counts_as_a_search(rf, configure):
    configure(rate_limit=1)
    with admitted(rf.get("/")):
        assert capacity.searches.taken == 1
    with pytest.raises(Refused, match="Too many"), admitted(rf.get("/")):
        pass
