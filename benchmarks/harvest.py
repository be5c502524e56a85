"""How a harvest scales: two cores against one, and memory on an archive ten times the size. Linux only.

python -m benchmarks.harvest [cores] [memory]
"""

import gzip
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from benchmarks.replay import CORPUS, TOPK, environment

MIN_SPEED_UP = 1.7
MAX_MEMORY_GROWTH = 1.15
PAGES_FOR_CORES = 2000
PAGES_FOR_MEMORY = 200
MIN_SHARE_STORED = 0.5  # of the pages read; two in three of the corpus's hold a list
MAX_SHARE_FAILED = 0.01


@dataclass(frozen=True)
class Run:
    totals: dict[str, int]
    stored_pages: int
    seconds: float
    writer_cpu: float
    worker_cpu: float
    peak_mb: float  # of the largest process
    database_mb: float


def write_archive(path: Path, count: int) -> Path:
    """The corpus, over and over. Each round marks its headings and cells, so that its lists are new to the library."""
    files = sorted((CORPUS / "pages").glob("*.html.gz"), key=lambda file: file.name[::-1])
    with path.open("wb") as file:
        writer = WARCWriter(file)
        for number in range(count):
            lap, index = divmod(number, len(files))
            body = gzip.decompress(files[index].read_bytes())
            body = re.sub(rb"</(?:h[234]|td)>", b" " + b"x" * lap + rb"\g<0>", body)
            reply = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], protocol="HTTP/1.1")
            url = f"http://site{index}.test/{lap}"
            writer.write_record(writer.create_warc_record(url, "response", io.BytesIO(body), http_headers=reply))
    return path


def harvest(archive: Path, pages: int, cores: int, *options: str) -> Run:
    """Times the whole command, with all its processes held to that many cores, and checks what it stored."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    with environment() as env:
        subprocess.run([*TOPK, "export"], env=env, check=True)  # creates the database
        started = time.perf_counter()
        process = subprocess.Popen(
            [*TOPK, "harvest", "--json", *options, archive],
            env=env,
            stdout=subprocess.PIPE,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        output = process.stdout.read() if process.stdout else b""
        os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
        seconds = time.perf_counter() - started
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        own_user, own_system, *workers = (int(tick) / os.sysconf("SC_CLK_TCK") for tick in ticks)
        _, status, usage = os.wait4(process.pid, 0)
        stored = sum(file.stat().st_size for file in Path(env["TOPK_DATA_DIR"]).glob("*.sqlite3*"))
        export = subprocess.run([*TOPK, "export", "--no-html"], env=env, check=True, capture_output=True).stdout
    if status:
        sys.exit(f"The harvest ended with status {os.waitstatus_to_exitcode(status)}.")
    totals, stored_pages = json.loads(output), export.count(b"\n")
    check_work(totals, stored_pages, pages)
    return Run(totals, stored_pages, seconds, own_user + own_system, sum(workers), usage.ru_maxrss / 1024, stored / 1e6)


def check_work(totals: dict[str, int], stored_pages: int, pages: int) -> None:
    if totals["pages"] + totals["skipped"] + totals["failed"] != pages or totals["failed"] > MAX_SHARE_FAILED * pages:
        sys.exit(f"The harvest did not read the archive's {pages} pages: {totals}")
    if not stored_pages or not MIN_SHARE_STORED * totals["pages"] <= stored_pages <= totals["lists"]:
        sys.exit(f"The library holds {stored_pages} pages after a harvest that reported {totals}")


def cores(folder: Path) -> bool:
    archive = write_archive(folder / "cores.warc.gz", PAGES_FOR_CORES)
    one, two = (harvest(archive, PAGES_FOR_CORES, count) for count in (1, 2))
    filtered = harvest(archive, PAGES_FOR_CORES, 2, "--topk-only")
    if one.stored_pages != two.stored_pages:
        sys.exit(f"One core stored {one.stored_pages} pages, and two cores {two.stored_pages}.")
    for name, run in (("one core", one), ("two cores", two), ("two cores, --topk-only", filtered)):
        print(
            f"{name}: {run.seconds:.1f} s, {PAGES_FOR_CORES / run.seconds:.0f} pages/s; CPU {run.worker_cpu:.1f} s in"
            f" workers, {run.writer_cpu:.1f} s in start-up and writer; {run.database_mb:.0f} MB stored; {run.totals}"
        )
    print(f"two cores are {one.seconds / two.seconds:.2f} times as fast as one (at least {MIN_SPEED_UP})")
    return one.seconds / two.seconds >= MIN_SPEED_UP


def memory(folder: Path) -> bool:
    sizes = (PAGES_FOR_MEMORY, 10 * PAGES_FOR_MEMORY)
    small, large = (harvest(write_archive(folder / f"{size}.warc.gz", size), size, 2) for size in sizes)
    growth = large.peak_mb / small.peak_mb
    print(
        f"peak memory: {small.peak_mb:.0f} MB on {sizes[0]} pages, {large.peak_mb:.0f} MB on {sizes[1]}:"
        f" {growth:.2f} times (at most {MAX_MEMORY_GROWTH})"
    )
    return growth <= MAX_MEMORY_GROWTH


def main() -> int:
    checks = {"cores": cores, "memory": memory}
    if not (CORPUS / "pages").is_dir():
        sys.exit("This benchmark needs the corpus; set CORPUS to its folder.")
    with tempfile.TemporaryDirectory() as folder:
        passed = [checks[name](Path(folder)) for name in sys.argv[1:] or checks]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
