"""The server under clients that never pause: python -m benchmarks.load [crowd | cores]

crowd: 20 clients mix fresh and repeated queries. They must see no 500 and no late answer, the server's memory must stay
flat, and /healthz must keep answering.
cores: 6 clients ask the same fresh queries of this server and of a baseline, which is another checkout of topk or else
this one without worker processes.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import requests

from benchmarks.replay import ROOT, Server, conclude, corpus_queries, replay_web, site, with_workers, work_was_done
from topk.config import Config
from topk.deadline import Deadline
from topk.serving.capacity import QUEUE_SECONDS

LATENCY_MS = 200
FRESH_SHARE = 0.3
POPULAR_QUERIES = 10
FLAT = 1.1  # the most that memory may grow from the second third of the run to the last
LEAST_ANSWERED = 0.75
LEAST_CORES_BUSY = 1.7
LEAST_GAIN = 1.6
API = "/api/v1/answer"


@dataclass(frozen=True)
class Reply:
    kind: str
    query: str
    status: int  # 0: no reply at all
    seconds: float
    has_table: bool


def timed_get(kind: str, url: str, query: str = "", novelty: str = "") -> Reply:
    # Excluding a site that does not exist makes the query new and changes nothing else.
    asked = f"{query} -site:{novelty}.example" if novelty else query
    started = time.monotonic()
    try:
        reply = requests.get(url, {"q": asked}, timeout=30)
    except requests.RequestException:
        return Reply(kind, query, 0, time.monotonic() - started, False)
    seconds = time.monotonic() - started
    has_table = reply.ok and bool(reply.json()["items"] if url.endswith(API) else '<table class="ranked' in reply.text)
    return Reply(kind, query, reply.status_code, seconds, has_table)


def tables_came(kind: str, replies: list[Reply]) -> dict[str, bool]:
    outcomes = [(reply.query, reply.has_table) for reply in replies if reply.kind == kind]
    return work_was_done(f"{kind} queries", outcomes, LEAST_ANSWERED)


def run_client(number: int, topk: Server, run: Deadline) -> list[Reply]:
    chance, queries = random.Random(number), corpus_queries()
    replies: list[Reply] = []
    while run.remaining:
        url = topk.url + chance.choice(["/", API])
        if chance.random() < FRESH_SHARE:
            replies.append(timed_get("fresh", url, chance.choice(queries), novelty=f"{number}-{len(replies)}"))
        else:
            replies.append(timed_get("repeated", url, chance.choice(queries[:POPULAR_QUERIES])))
    return replies


def describe(kind: str, replies: list[Reply]) -> str:
    seconds = sorted(reply.seconds for reply in replies if reply.kind == kind)
    statuses = dict(Counter(reply.status for reply in replies if reply.kind == kind))
    return f"{kind:9} median {statistics.median(seconds):.2f} s, slowest {seconds[-1]:.2f} s, statuses {statuses}"


def crowd(client_count: int, seconds: float) -> dict[str, bool]:
    probes, megabytes = [], []
    with replay_web(LATENCY_MS) as web, site(web) as topk, ThreadPoolExecutor(client_count) as pool:
        run = Deadline(seconds)
        clients = [pool.submit(run_client, number, topk, run) for number in range(client_count)]
        while run.remaining:
            probes.append(timed_get("healthz", f"{topk.url}/healthz"))
            megabytes.append(sum(process.memory_info().rss for process in with_workers(topk)) / 2**20)
            time.sleep(0.5)
        replies = [reply for client in clients for reply in client.result()]

    for kind in ("fresh", "repeated", "healthz"):
        print(describe(kind, replies + probes))
    third = len(megabytes) // 3
    first, second, last = (statistics.median(megabytes[start : start + third]) for start in (0, third, 2 * third))
    failures = sum(reply.status not in (200, 503) for reply in replies)
    lateness = max(reply.seconds for reply in replies) / (Config.model_fields["deadline"].default + QUEUE_SECONDS)
    return {
        **tables_came("fresh", replies),
        **tables_came("repeated", replies),
        f"{failures} of {len(replies)} replies neither an answer nor busy": failures == 0,
        f"the slowest reply takes {lateness:.2f} times the deadline plus the queue": lateness <= 1,
        f"memory, with the workers', by thirds: {first:.0f}, {second:.0f}, {last:.0f} MB": last <= second * FLAT,
        f"/healthz answered all {len(probes)} probes": all(probe.status == 200 for probe in probes),
    }


@dataclass(frozen=True)
class Throughput:
    answers_a_second: float
    cores_busy: float
    tables: dict[str, bool]


def cpu_seconds(topk: Server) -> float:
    return sum(process.cpu_times().user + process.cpu_times().system for process in with_workers(topk))


def throughput(kind: str, client_count: int, query_count: int, checkout: Path = ROOT, /, **settings: str) -> Throughput:
    queries = list(islice(cycle(corpus_queries()), query_count))
    with (
        replay_web(LATENCY_MS) as web,
        site(web, checkout, **settings) as topk,
        ThreadPoolExecutor(client_count) as pool,
    ):
        clock, cpu_before = Deadline(0), cpu_seconds(topk)
        replies = list(pool.map(partial(timed_get, kind, topk.url + API), queries, map(str, range(query_count))))
        seconds, cpu = clock.elapsed, cpu_seconds(topk) - cpu_before
    answers = sum(reply.status == 200 for reply in replies)
    rates = f"{answers / seconds:.2f} fresh answers a second, {cpu / seconds:.2f} cores busy"
    print(f"{kind:9} {rates}, {1000 * cpu / query_count:.0f} ms of CPU each")
    return Throughput(answers / seconds, cpu / seconds, tables_came(kind, replies))


def cores(client_count: int, query_count: int, baseline: Path) -> dict[str, bool]:
    alone = throughput("baseline", client_count, query_count, baseline, TOPK_WORKERS="0")
    pooled = throughput("pooled", client_count, query_count)
    gain = pooled.answers_a_second / alone.answers_a_second
    return {
        **alone.tables,
        **pooled.tables,
        f"{pooled.cores_busy:.2f} cores busy": pooled.cores_busy >= LEAST_CORES_BUSY,
        f"{gain:.2f} times the fresh answers a second of the baseline": gain >= LEAST_GAIN,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trial", nargs="?", choices=["crowd", "cores"], default="crowd")
    parser.add_argument("--clients", type=int)
    parser.add_argument("--seconds", type=float, default=120, help="of the crowd")
    parser.add_argument("--queries", type=int, default=150, help="to each server, for the cores")
    parser.add_argument("--baseline", type=Path, default=ROOT, help="a checkout of commit 57aa450, for the cores")
    options = parser.parse_args()
    if options.trial == "crowd":
        conclude(crowd(options.clients or 20, options.seconds))
    else:
        conclude(cores(options.clients or 6, options.queries, options.baseline.resolve()))


if __name__ == "__main__":
    main()
