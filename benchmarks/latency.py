"""How long a query takes beside the round trips that it cannot avoid, and how long a repeat takes."""

import argparse
import time
from statistics import median

import requests

from benchmarks.replay import conclude, corpus_queries, replay_web, served, site, work_was_done

UNAVOIDABLE_ROUND_TRIPS = 3  # search, robots.txt, page
MOST_OVER_ROUND_TRIPS = 1.3
LEAST_REPEATS_PER_COLD = 50
LEAST_ANSWERED = 0.8
QUERIES_PER_START = 4
SETTLING_ROUND_TRIPS = 2  # for the downloads that an answer did not wait for, which are not the repeat's


def timed_get(url: str, **parameters: str) -> tuple[float, requests.Response]:
    started = time.perf_counter()
    reply = requests.get(url, parameters, timeout=60)
    reply.raise_for_status()
    return time.perf_counter() - started, reply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=int, default=200, help="milliseconds added to every reply")
    parser.add_argument("--queries", type=int, default=40)
    options = parser.parse_args()

    floors, colds, repeats, outcomes, refetched, differing = [], [], [], [], 0, 0
    queries = corpus_queries()[: options.queries]
    # Pages are not cached, and the site restarts every few queries, before it knows many a robots.txt.
    for start in range(0, len(queries), QUERIES_PER_START):
        with replay_web(options.latency) as web, site(web, TOPK_PAGE_TTL="0") as topk:
            floors.append(UNAVOIDABLE_ROUND_TRIPS * timed_get(f"{web.url}/robots.txt")[0])
            for query in queries[start : start + QUERIES_PER_START]:
                cold, first = timed_get(f"{topk.url}/api/v1/answer", q=query)
                time.sleep(SETTLING_ROUND_TRIPS * options.latency / 1000)
                before = served(web)["pages"]
                repeat, second = timed_get(f"{topk.url}/api/v1/answer", q=query)
                refetched += served(web)["pages"] - before
                differing += first.json()["items"] != second.json()["items"]
                outcomes.append((query, bool(first.json()["items"])))
                colds.append(cold)
                repeats.append(repeat)

    floor, cold, repeat = median(floors), median(colds), median(repeats)
    cold_figure = f"a cold query takes {cold / floor:.2f} times the three round trips ({cold:.2f} s)"
    repeat_figure = f"a repeat takes 1/{cold / repeat:.0f} of a cold query ({1000 * repeat:.0f} ms)"
    conclude(
        work_was_done("queries", outcomes, LEAST_ANSWERED)
        | {
            cold_figure: cold <= MOST_OVER_ROUND_TRIPS * floor,
            repeat_figure: repeat < cold / LEAST_REPEATS_PER_COLD,
            f"repeats fetched {refetched} pages": refetched == 0,
            f"{differing} repeats had other rows": differing == 0,
        }
    )


if __name__ == "__main__":
    main()
