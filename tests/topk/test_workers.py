import datetime
import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from pebble import ProcessExpired

from extraction import PageError
from extraction.archives.reading import Capture
from extraction.titles.defaults import default_vocabulary
from tests.support.pages import NAMES, URL, each, page
from tests.support.unruly_pages import Crashes, Hangs, swell
from topk import workers
from topk.workers import Pool, extract_page, extraction_workers

FALLS = Capture(URL, page(each("<h2>{n}. {name}</h2>{prose}")), datetime.datetime.now(datetime.UTC))


def names(capture, seconds=120):
    return [item.name for item in extract_page(capture, default_vocabulary(), seconds).main.items]


def test_without_workers_no_process_is_started():
    before = multiprocessing.active_children()
    with extraction_workers(0, default_vocabulary()):
        assert names(FALLS) == NAMES
        assert multiprocessing.active_children() == before


class TestWithOneWorker:
    @pytest.fixture(autouse=True, scope="class")
    @classmethod
    def worker(cls):
        with extraction_workers(1, default_vocabulary()):
            yield

    def test_a_page_and_a_refusal_come_back_as_they_do_in_the_thread(self):
        assert extract_page(FALLS, default_vocabulary(), 120) == FALLS.extract(default_vocabulary())
        with pytest.raises(PageError, match="empty"):
            names(Capture(URL, b"", FALLS.fetched_at))

    def test_a_crash_costs_only_its_page(self):
        with ThreadPoolExecutor() as threads:
            crashed, queued = threads.submit(names, Crashes()), threads.submit(names, FALLS)
        assert "crashed" in str(crashed.exception())
        assert queued.result() == NAMES

    def test_a_stuck_worker_is_replaced(self):
        assert names(FALLS) == NAMES
        with pytest.raises(PageError, match="too long"):
            names(Hangs(), seconds=0.1)
        assert names(FALLS) == NAMES

    def test_the_death_of_an_idle_worker_costs_nothing(self):
        assert names(FALLS) == NAMES
        [worker] = multiprocessing.active_children()
        worker.kill()
        assert names(FALLS) == NAMES


def test_a_worker_past_the_memory_limit_ends(monkeypatch):
    with closing(Pool(1)) as pool:
        at_rest = psutil.Process(pool.submit(60, os.getpid).result()).memory_info().rss
    monkeypatch.setattr(workers, "MAX_WORKER_BYTES", at_rest + 100_000_000)
    with closing(Pool(1)) as pool:
        death = pool.submit(60, swell).exception()
        assert isinstance(death, ProcessExpired)
        assert death.exitcode == workers.OUT_OF_MEMORY
        assert pool.submit(60, abs, -1).result() == 1
