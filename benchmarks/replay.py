"""Starts and stops what a benchmark runs against, all on loopback: the corpus as a small web, and the site."""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil
import requests

ROOT = Path(__file__).resolve().parent.parent
CORPUS = Path(os.environ.get("CORPUS", ROOT.parent / "shared" / "corpus"))
REPLAY_WEB = CORPUS.parent / "tools" / "replay_web.py"
TOPK = [sys.executable, str(ROOT / "manage.py")]


@dataclass(frozen=True)
class Server:
    url: str  # without a final slash
    pid: int


@contextmanager
def replay_web(latency_ms: int = 0, faults: bool = False) -> Iterator[Server]:
    if not REPLAY_WEB.exists():
        sys.exit(f"This benchmark needs the corpus and {REPLAY_WEB.name}; set CORPUS to the corpus's folder.")
    options = ["--port", "0", "--latency", str(latency_ms), *(["--faults"] if faults else [])]
    with _server([sys.executable, str(REPLAY_WEB), *options], dict(os.environ)) as server:
        yield server


def served(web: Server) -> dict[str, int]:
    """What the replayed web has served so far: searches, robots, pages and pages_against_robots."""
    return requests.get(f"{web.url}/stats", timeout=10).json()


def corpus_queries() -> list[str]:
    """In a fixed shuffled order, so that the first few are of every type."""
    queries = list(_answerable())
    return random.Random(0).sample(queries, len(queries))


@cache
def _answerable() -> dict[str, bool]:
    records = map(json.loads, (CORPUS / "queries.jsonl").read_text("utf-8").splitlines())
    return {record["query"]: bool(record["accept"]) for record in records}


def work_was_done(kind: str, outcomes: Iterable[tuple[str, bool]], least_share: float) -> dict[str, bool]:
    """A finding for `conclude`, from each corpus query that was asked and whether a table came back."""
    tables = [has_table for query, has_table in outcomes if _answerable()[query]]
    finding = f"{sum(tables)} of {len(tables)} {kind} that the corpus can answer got a table"
    return {finding: bool(tables) and sum(tables) >= least_share * len(tables)}


def with_workers(server: Server) -> list[psutil.Process]:
    process = psutil.Process(server.pid)
    return [process, *process.children()]


def conclude(findings: dict[str, bool]) -> None:
    """Prints each finding with its verdict, and fails if any is bad."""
    for finding, good in findings.items():
        print("ok  " if good else "FAIL", finding)
    sys.exit(not all(findings.values()))


@contextmanager
def environment(web: Server | None = None, **variables: str) -> Iterator[dict[str, str]]:
    """The variables for a `topk` process that has an empty data folder and reaches nothing but loopback."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TOPK_", "DATABASE_URL"))}
    search = {"TOPK_SEARCH": "searxng", "TOPK_SEARXNG_URL": web.url} if web else {"TOPK_SEARCH": "library"}
    with tempfile.TemporaryDirectory(prefix="topk-benchmark-") as folder:
        own = {"TOPK_DATA_DIR": folder, "TOPK_FETCH_FROM": "loopback", "TOPK_RATE_LIMIT": "0"}
        yield inherited | own | search | variables


@contextmanager
def site(web: Server | None = None, checkout: Path = ROOT, /, **variables: str) -> Iterator[Server]:
    """`topk serve` on a free port, searching `web`. Keywords are settings: site(web, TOPK_DEADLINE="3")."""
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port", "0"]
    with environment(web, PYTHONPATH=str(checkout), **variables) as env, _server(command, env) as server:
        yield server


@contextmanager
def _server(command: list[str], env: dict[str, str]) -> Iterator[Server]:
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout and re.search(r"http://[\d.]+:\d+", process.stdout.readline())
            if not address:
                sys.exit(f"{' '.join(command)} did not start.")
            yield Server(address.group(), process.pid)
        finally:
            process.terminate()
