"""How long a query takes beside the round trips that it cannot avoid, and how long a repeat takes."""

import argparse
import time
from statistics import median

import requests

from benchmarks.replay import conclude, corpus_queries, replay_web, served, site

UNAVOIDABLE_ROUND_TRIPS = 3  # search, robots.txt, page


def seconds_for(url: str, **parameters: str) -> float:
    started = time.perf_counter()
    requests.get(url, parameters, timeout=60).raise_for_status()
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=int, default=200, help="milliseconds added to every reply")
    parser.add_argument("--queries", type=int, default=40)
    options = parser.parse_args()

    floors, colds, repeats, refetched = [], [], [], 0
    queries = corpus_queries()[: options.queries]
    # Pages are not cached, and the site restarts every few queries, before it knows many a robots.txt.
    for start in range(0, len(queries), 4):
        with replay_web(options.latency) as web, site(web, TOPK_PAGE_TTL="0") as topk:
            floors.append(UNAVOIDABLE_ROUND_TRIPS * seconds_for(f"{web.url}/robots.txt"))
            for query in queries[start : start + 4]:
                colds.append(seconds_for(f"{topk.url}/api/v1/answer", q=query))
                before = served(web)["pages"]
                repeats.append(seconds_for(f"{topk.url}/api/v1/answer", q=query))
                refetched += served(web)["pages"] - before

    floor, cold, repeat = median(floors), median(colds), median(repeats)
    conclude(
        {
            f"a cold query takes {cold / floor:.2f} times the three round trips ({cold:.2f} s)": cold <= 2 * floor,
            f"a repeat takes 1/{cold / repeat:.0f} of a cold query ({1000 * repeat:.0f} ms)": repeat < cold / 20,
            f"repeats fetched {refetched} pages": refetched == 0,
        }
    )


if __name__ == "__main__":
    main()
