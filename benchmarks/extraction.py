"""Extraction's speed beside that of other readers of HTML, and how its time and memory grow with the page.

python -m benchmarks.extraction CORPUS
"""

import argparse
import multiprocessing
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from itertools import product
from pathlib import Path
from statistics import mean

import trafilatura
from lxml import etree
from resiliparse.extract.html2text import extract_plain_text
from resiliparse.parse.encoding import detect_encoding
from resiliparse.parse.html import HTMLTree

from extraction import extract
from extraction.markup.document import read_document
from extraction.training.corpus import LabelledPage, read_corpus

LEAST_SPEEDUP = 1.5
MOST_STEEPENING = 1.3  # 1 is linear; quadratic growth gives 2.5
TYPICAL_PAGES = 9
ROUNDS = 3
WARM_UP = b"<title>Top 3 lakes of Canada</title><h1>Top 3 lakes</h1>" + b"<h2>1. A lake: deep</h2><p>It is.</p>" * 3


def cpu_seconds(read: Callable[[bytes], object], body: bytes) -> float:
    start = time.process_time()
    read(body)
    return time.process_time() - start


def resiliparse_text(body: bytes) -> object:
    return extract_plain_text(HTMLTree.parse_from_bytes(body, detect_encoding(body)), main_content=True)


def speedup(pages: list[LabelledPage]) -> float:
    """The readers take turns on each page, so that a busy machine slows all alike. None has seen the page before."""
    extracted = []
    readers: dict[str, Callable[[bytes], object]] = {
        "topk": lambda body: extracted.append(extract(body)),
        "topk, every field": lambda _: extracted.pop().finish(),
        "trafilatura": trafilatura.extract,
        "resiliparse": resiliparse_text,
        "lxml, parsing only": etree.HTML,
    }
    totals = dict.fromkeys(readers, 0.0)
    for read in readers.values():
        read(WARM_UP)
    for page in pages:
        for name, read in readers.items():
            totals[name] += cpu_seconds(read, page.body)
    totals["topk, every field"] += totals["topk"]
    for name, total in totals.items():
        print(f"{name:20} {len(pages) / total:6.1f} pages per CPU second, {totals['trafilatura'] / total:5.2f} times")
    return totals["trafilatura"] / totals["topk"]


def enlarged(body: bytes, times: int) -> bytes:
    """The page with its body's content repeated."""
    root = read_document(body)
    for content in root.iterfind("body"):
        content.extend([deepcopy(child) for _ in range(times - 1) for child in content])
    return b"\xef\xbb\xbf" + etree.tostring(root, method="html", encoding="utf-8")


def peak_megabytes(body: bytes) -> float:
    """What one page adds to a warm process's resident memory, lxml's share included. Linux only."""

    def kilobytes(name: str) -> int:
        status = Path("/proc/self/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in status if line.startswith(name))

    extract(WARM_UP)
    before = kilobytes("VmRSS")
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    extract(body).finish()
    return (kilobytes("VmHWM") - before) / 1000


def growth(pages: list[LabelledPage]) -> tuple[float, float]:
    """How time and memory steepen when list pages of middling size are made up to ten times as long.

    Each figure is a mean, since a median may be a different page at each size.
    """
    by_size = sorted((page.body for page in pages if page.names), key=len)
    typical = by_size[(len(by_size) - TYPICAL_PAGES) // 2 :][:TYPICAL_PAGES]
    bodies = {times: [enlarged(body, times) for body in typical] for times in (1, 2, 5, 10)}
    # The sizes take turns on each page, so that a busy machine slows all alike.
    timings = defaultdict(list)
    for _, page, times in product(range(ROUNDS), range(TYPICAL_PAGES), bodies):
        timings[times, page].append(cpu_seconds(extract, bodies[times][page]))
    seconds = {times: mean(min(timings[times, page]) for page in range(TYPICAL_PAGES)) for times in bodies}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh_processes:
        megabytes = {times: mean(fresh_processes.map(peak_megabytes, bodies[times][::4])) for times in bodies}
    for times in bodies:
        size = mean(map(len, bodies[times])) / 1000
        print(f"{times:2} times the body: {size:5.0f} kB {1000 * seconds[times]:5.0f} ms {megabytes[times]:5.1f} MB")
    return steepening(seconds), steepening(megabytes)


def steepening(cost: dict[int, float]) -> float:
    """What a further copy costs late against early. A plain ratio would be skewed by fixed costs and spare heap."""
    return ((cost[10] - cost[5]) / 5) / ((cost[5] - cost[1]) / 4)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    pages = read_corpus(parser.parse_args().corpus)
    ratio = speedup(pages)
    print(f"{ratio:.2f} times the speed of trafilatura {trafilatura.__version__}")
    time_growth, memory_growth = growth(pages)
    print(f"a late copy of the body costs {time_growth:.2f} times an early one in time, {memory_growth:.2f} in memory")
    return int(ratio < LEAST_SPEEDUP or max(time_growth, memory_growth) > MOST_STEEPENING)


if __name__ == "__main__":
    raise SystemExit(main())
