"""A query on 100,000 generated lists against the same on 10,000.

python -m benchmarks.library                     on SQLite
.ci/with-postgres python -m benchmarks.library   on PostgreSQL; DATABASE_URL must name an empty database
"""

import datetime
import os
import random
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial

import django

from extraction.archives.entries import make_entry
from extraction.records import Item, Page, RankedList
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_query

SIZES = (10_000, 100_000)
MAX_SLOWDOWN = 3
QUERIES = 30
ROWS = 10
BATCH = 1000

# Few words for many lists, so that each word matches thousands of them: the hard case for an index.
CRITERIA = ["best", "tallest", "largest", "oldest", "cheapest", "fastest", "longest", "worst"]
THINGS = "buildings bridges films laptops rivers hotels parks museums games trains schools beaches".split()  # noqa: SIM905
KINDS = "modern historic family luxury budget indoor electric private".split()  # noqa: SIM905
PLACES = "Canada France Japan Brazil Kenya India Spain Peru Norway Egypt Chile Italy".split()  # noqa: SIM905


def invented_page(number: int) -> Page:
    chance = random.Random(number)
    concept = f"{chance.choice(KINDS)} {chance.choice(THINGS)}"
    parse = Parse(10, concept, chance.choice(CRITERIA), str(chance.randint(2015, 2026)), chance.choice(PLACES))
    title = f"Top 10 {parse.criterion} {concept} in {parse.location} in {parse.time}"
    items = tuple(Item(rank, f"Name {chance.randrange(50_000)}") for rank in range(1, ROWS + 1))
    ranked = RankedList(title, items, confidence=0.95, layout="headings", numbered=True)
    return Page(f"http://site{number % 5000}.test/{number}", title, parse, main=ranked)


def invented_queries() -> list[str]:
    """Exact titles, broad questions and loose ones, in equal shares."""
    pages = [invented_page(number) for number in range(QUERIES // 3)]
    broad = [f"{page.parse.criterion} {str(page.parse.concept).split()[1]}" for page in pages]
    loose = [f"which {page.parse.concept} are worth a look in {page.parse.location}" for page in pages]
    return [page.title for page in pages] + broad + loose


def median_ms(ask: Callable[[str], object], clock: Callable[[], float]) -> float:
    """The median over the queries, of the best of five tries."""
    tries = (timeit.repeat(partial(ask, text), timer=clock, number=1, repeat=5) for text in invented_queries())
    return 1000 * statistics.median(map(min, tries))


def check_answers(size: int) -> None:
    """Ends the run unless the library holds every list, finds pages for every query and answers every exact title."""
    from topk.answers.asking import answer
    from topk.library.models import StoredList
    from topk.questions import Question

    if (stored := StoredList.objects.count()) != size:
        sys.exit(f"The library holds {stored:,} lists of {size:,}.")
    for number, text in enumerate(invented_queries()):
        found = answer(Question(text))
        if not found.links:
            sys.exit(f"No page was found for “{text}” among {size:,} lists.")
        is_title = number < QUERIES // 3
        if is_title and not (found.winner and found.winner.page.title == text and len(found.items) == ROWS):
            sys.exit(f"“{text}” was not answered by the list of that title, among {size:,} lists.")


def measure() -> bool:
    from django.db import connection

    from topk.answers.asking import answer
    from topk.library.harvested import add_entries
    from topk.library.lookup import find
    from topk.library.models import StoredList
    from topk.library.store import writing
    from topk.questions import Question
    from topk.serving.database import prepare_database
    from vocab.snapshot import current_vocabulary

    prepare_database()
    if StoredList.objects.exists():
        sys.exit("This benchmark fills the library, so it needs an empty database.")
    vocabulary, now = current_vocabulary(), datetime.datetime.now(datetime.UTC)
    stages = {
        "search alone": lambda text: find(text, parse_query(text, vocabulary), vocabulary, 10),
        "whole answer": lambda text: answer(Question(text)),
    }
    # SQLite works in this process, so CPU time covers all of it and is steadier than the wall clock.
    clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
    timings = []
    for start, size in zip((0, *SIZES), SIZES, strict=False):
        for first in range(start, size, BATCH):
            with writing():
                add_entries([make_entry(invented_page(n), now, vocabulary) for n in range(first, first + BATCH)])
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by the time anyone asks
        check_answers(size)
        timings.append({name: median_ms(ask, clock) for name, ask in stages.items()})
    small, large = timings
    for name in stages:
        print(
            f"{connection.vendor}, {name}: {small[name]:.1f} ms on {SIZES[0]:,} lists, {large[name]:.1f} ms on"
            f" {SIZES[1]:,}: {large[name] / small[name]:.2f} times (at most {MAX_SLOWDOWN})"
        )
    return all(large[name] <= MAX_SLOWDOWN * small[name] for name in stages)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"TOPK_DATA_DIR": folder, "TOPK_SEARCH": "library", "TOPK_FETCH_FROM": "loopback"}
        os.environ |= {"TOPK_ANSWER_TTL": "0", "DJANGO_SETTINGS_MODULE": "topk.settings"}
        django.setup()
        return not measure()


if __name__ == "__main__":
    sys.exit(main())
