"""Clients that mix fresh and repeated queries without pause: python -m benchmarks.load [--clients 20] [--seconds 120]

They must see no 500, the server's memory must stay flat, and /healthz must keep answering.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import psutil
import requests

from benchmarks.replay import Server, conclude, corpus_queries, replay_web, site
from topk.deadline import Deadline

FRESH_SHARE = 0.3
POPULAR_QUERIES = 10
FLAT = 1.1  # the most that memory may grow from the second third of the run to the last


@dataclass(frozen=True)
class Reply:
    kind: str
    status: int  # 0: no reply at all
    seconds: float


def timed_get(kind: str, url: str, **parameters: str) -> Reply:
    started = time.monotonic()
    try:
        status = requests.get(url, parameters, timeout=30).status_code
    except requests.RequestException:
        status = 0
    return Reply(kind, status, time.monotonic() - started)


def run_client(number: int, topk: Server, run: Deadline) -> list[Reply]:
    chance, queries, replies = random.Random(number), corpus_queries(), []
    while run.remaining:
        url = topk.url + chance.choice(["/", "/api/v1/answer"])
        if chance.random() < FRESH_SHARE:
            # Excluding a site that does not exist makes the query new and changes nothing else.
            query = f"{chance.choice(queries)} -site:{number}-{len(replies)}.example"
            replies.append(timed_get("fresh", url, q=query))
        else:
            replies.append(timed_get("repeated", url, q=chance.choice(queries[:POPULAR_QUERIES])))
    return replies


def describe(kind: str, replies: list[Reply]) -> str:
    seconds = sorted(reply.seconds for reply in replies if reply.kind == kind)
    statuses = dict(Counter(reply.status for reply in replies if reply.kind == kind))
    return f"{kind:9} median {statistics.median(seconds):.2f} s, slowest {seconds[-1]:.2f} s, statuses {statuses}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=120)
    options = parser.parse_args()

    probes, megabytes = [], []
    with replay_web(latency_ms=200) as web, site(web) as topk, ThreadPoolExecutor(options.clients) as pool:
        run, process = Deadline(options.seconds), psutil.Process(topk.pid)
        clients = [pool.submit(run_client, number, topk, run) for number in range(options.clients)]
        while run.remaining:
            probes.append(timed_get("healthz", f"{topk.url}/healthz"))
            megabytes.append(process.memory_info().rss / 2**20)
            time.sleep(0.5)
        replies = [reply for client in clients for reply in client.result()]

    for kind in ("fresh", "repeated", "healthz"):
        print(describe(kind, replies + probes))
    third = len(megabytes) // 3
    first, second, last = (statistics.median(megabytes[start : start + third]) for start in (0, third, 2 * third))
    failures = sum(reply.status not in (200, 503) for reply in replies)
    conclude(
        {
            f"{failures} of {len(replies)} replies neither an answer nor busy": failures == 0,
            f"memory by thirds of the run: {first:.0f}, {second:.0f}, {last:.0f} MB": last <= second * FLAT,
            f"/healthz answered all {len(probes)} probes": all(probe.status == 200 for probe in probes),
        }
    )


if __name__ == "__main__":
    main()
