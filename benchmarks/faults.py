"""Queries against a web where one site in four misbehaves: python -m benchmarks.faults [--queries 40]

Each must be back by its deadline plus half a second, fetch nothing against robots.txt, and leave no thread or socket.
"""

import argparse
import statistics
import time
from collections import Counter

import psutil
import requests

from benchmarks.replay import conclude, corpus_queries, replay_web, served, site, work_was_done

GRACE = 0.5
LEAST_ANSWERED = 0.5  # many a query has one good page, and that may be on a faulty site


def holdings(process: psutil.Process) -> tuple[int, int]:
    """Threads and sockets."""
    return process.num_threads(), len(process.net_connections())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--queries", type=int, default=40)
    parser.add_argument("--deadline", type=float, default=3)
    options = parser.parse_args()

    seconds, outcomes, reasons = [], [], Counter[str]()
    with replay_web(latency_ms=100, faults=True) as web, site(web, TOPK_DEADLINE=str(options.deadline)) as topk:
        process = psutil.Process(topk.pid)
        before = holdings(process)
        for query in corpus_queries()[: options.queries]:
            started = time.monotonic()
            reply = requests.get(f"{topk.url}/api/v1/answer", {"q": query}, headers={"Connection": "close"}, timeout=60)
            seconds.append(time.monotonic() - started)
            reply.raise_for_status()
            outcomes.append((query, bool(reply.json()["items"])))
            reasons.update(link["reason"] for link in reply.json()["links"] if not link["kept"])
        time.sleep(GRACE)
        after, against_robots = holdings(process), served(web)["pages_against_robots"]

    print("Commonest reasons for dropping a link:")
    for reason, count in reasons.most_common(15):
        print(f"{count:6} {reason}")
    timing = f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s, deadline {options.deadline} s"
    conclude(
        work_was_done("queries", outcomes, LEAST_ANSWERED)
        | {
            timing: max(seconds) <= options.deadline + GRACE,
            f"{against_robots} pages fetched against robots.txt": against_robots == 0,
            f"threads: {before[0]} before, {after[0]} after": after[0] <= before[0],
            f"sockets: {before[1]} before, {after[1]} after": after[1] <= before[1],
        }
    )


if __name__ == "__main__":
    main()
