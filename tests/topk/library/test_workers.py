import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from tests.support.archives import list_replies, write_warc
from topk.library.harvest import Harvest
from topk.library.models import StoredList
from topk.library.workers import ClusterWorkers, LocalWorkers, WorkersError


def test_a_task_that_kills_its_worker_costs_only_itself():
    tasks = ["1", "__import__('os')._exit(1)", *"23456789"]
    with closing(LocalWorkers(2)) as workers:
        assert [result for _, result in workers.map(eval, tasks)] == [1, None, *range(2, 10)]


def test_tasks_are_taken_only_a_little_ahead_of_their_results():
    tasks = iter(range(1000))
    with closing(LocalWorkers(1)) as workers:
        assert next(workers.map(abs, tasks)) == (0, 0)
    assert next(tasks) < 10


@pytest.fixture
def cluster(tmp_path):
    """The address of a scheduler on loopback, and the processes of its two workers."""
    pytest.importorskip("distributed")
    address_file = tmp_path / "scheduler.json"
    on_loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "DATABASE"))}

    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *on_loopback, "--scheduler-file", address_file]
            process = stack.enter_context(subprocess.Popen(command, env=environment))
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        workers = [start("worker", "--nthreads", "1", "--no-nanny", "--local-directory", tmp_path) for _ in range(2)]
        while not (address_file.exists() and address_file.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.1)
        yield json.loads(address_file.read_text())["address"], workers


def test_a_cluster_finishes_a_harvest_though_a_worker_is_killed(db, cluster, tmp_path):
    from distributed import Client

    address, processes = cluster
    archive = write_warc(tmp_path / "a.warc", list_replies(120))

    class KillsAWorker:
        def advanced(self, size, totals):
            processes[0].kill()

        def failed(self, failure):
            pytest.fail(failure.reason)

    with Client(address, set_as_default=False) as client, closing(ClusterWorkers(address)) as workers:
        client.wait_for_workers(2, timeout=120)
        totals = Harvest(workers, KillsAWorker()).run([archive])
        imported = client.run(eval, "{'django', 'topk', 'vocab', 'extraction'} & set(__import__('sys').modules)")

    assert (totals.pages, totals.lists, StoredList.objects.count()) == (120, 120, 120)
    assert list(imported.values()) == [{"extraction"}]


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(WorkersError, match="extra 'cluster'"):
        ClusterWorkers("tcp://127.0.0.1:0")
