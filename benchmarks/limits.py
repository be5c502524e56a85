"""Pages past the limits, under a 2 GB cap on address space: python -m benchmarks.limits (Linux)

Through every way in, plain and gzipped, each must be refused quickly and alone: a good page beside it is still read.
"""

import gzip
import json
import random
import resource
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import PIPE

import requests

from benchmarks.replay import TOPK, conclude, environment, site

ADDRESS_SPACE = 2 * 2**30
QUICK_SECONDS = 2
TITLE = "Top 5 longest rivers"
RIVERS = ["Nile", "Amazon", "Yangtze", "Mississippi", "Yenisei"]
HEAD = f"<title>{TITLE}</title><h1>{TITLE}</h1>".encode()
GOOD = HEAD + "".join(f"<h2>{n}. {name}</h2><p>The {name} is long.</p>" for n, name in enumerate(RIVERS, 1)).encode()
BAD = {
    "empty": [],
    "binary": [random.Random(0).randbytes(2**20)],
    "100000-deep": [HEAD, b"<div>" * 100_000, b"Nile"],
    "20000-tags": [HEAD, *(b"<x-%d>Nile</x-%d>" % (n, n) for n in range(20_000))],
    "300-mb": [HEAD, *[b"<p>" + b"river " * 166_666 + b"</p>"] * 300],
}
BAD_FILES = [name + ending for name in BAD for ending in (".html", ".html.gz")]
Findings = dict[str, bool]


def write_pages(folder: Path) -> None:
    (folder / "good.html").write_bytes(GOOD)
    for name, pieces in BAD.items():
        with (folder / f"{name}.html").open("wb") as plain, gzip.open(folder / f"{name}.html.gz", "wb", 1) as packed:
            plain.writelines(pieces)
            packed.writelines(pieces)


class PagesAndSearch(SimpleHTTPRequestHandler):
    """Serves the folder with no length to go by, and a SearXNG reply that lists all of it."""

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        self.send_response(200 if file.is_file() or file.name == "search" else 404)
        self.send_header("Content-Type", "application/json" if file.name == "search" else "text/html")
        if file.suffix == ".gz":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        if file.name == "search":
            names = [*(f"{name}.html.gz" for name in BAD), "good.html"]
            hits = [{"url": f"http://{self.headers['Host']}/{name}", "title": TITLE} for name in names]
            self.wfile.write(json.dumps({"results": hits}).encode())
        elif file.is_file():
            with file.open("rb") as page, suppress(ConnectionError):
                shutil.copyfileobj(page, self.wfile)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PagesAndSearch, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def names_in(result: dict) -> list[str]:
    return [item["name"] for item in result["items"]]


def through_extract(way: str, place: str) -> Findings:
    command, findings = [*TOPK, "extract", "--json", "-"], {}
    with environment() as env, subprocess.Popen(command, env=env, stdin=PIPE, stdout=PIPE, text=True) as topk:

        def extract(name: str) -> dict:
            print(f"{place}/{name}", file=topk.stdin, flush=True)
            return json.loads(topk.stdout.readline())

        extract("good.html")  # start-up is not part of a refusal's time
        for name in BAD_FILES:
            started = time.monotonic()
            error = extract(name).get("error", "")
            seconds = time.monotonic() - started
            cause = error.removeprefix(f"{place}/{name}: ")
            findings[f"{way:8}{name:21}{seconds:5.2f} s  {cause}"] = bool(error) and seconds < QUICK_SECONDS
        findings[f"{way:8}the good page after them"] = names_in(extract("good.html")) == RIVERS
    return findings


def through_harvest(folder: Path) -> Findings:
    with environment() as env:
        printed = subprocess.run([*TOPK, "harvest", "--json", str(folder)], env=env, capture_output=True).stdout
    counts = {key: json.loads(printed)[key] for key in ("lists", "skipped", "failed")}
    return {f"harvest {counts}": counts["lists"] == 1 and counts["failed"] + counts["skipped"] == len(BAD_FILES)}


def through_the_site(web: str) -> Findings:
    with site(TOPK_SEARCH="searxng", TOPK_SEARXNG_URL=web) as topk:
        answer = requests.get(f"{topk.url}/api/v1/answer", {"q": TITLE}, timeout=60).json()
        findings = {f"query   answered by the good page in {answer['elapsed_ms']} ms": names_in(answer) == RIVERS}
        for link in answer["links"]:
            name = link["url"].rpartition("/")[2]
            findings[f"query   {name:21}{link['reason']}"] = link["kept"] == (name == "good.html")
    return findings


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))  # every process started below inherits it
    with tempfile.TemporaryDirectory(prefix="topk-benchmark-") as name, serving(folder := Path(name)) as web:
        write_pages(folder)
        findings = through_extract("file", name) | through_extract("fetch", web)
        findings |= through_harvest(folder) | through_the_site(web)
    print(f"The largest process held {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024} MB.")
    conclude(findings)


if __name__ == "__main__":
    main()
