"""How long `topk ask` takes on the samples, nearly all of it start-up, beside another checkout of topk."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.replay import conclude

MOST_OF_BASELINE = 0.5
FIRST_ROW = "Burj Khalifa"
SMALLEST_K = 3


def cpu_seconds_to_ask(checkout: Path, scratch: Path, k: int) -> float:
    """Processor time, which other programs disturb less than the clock's. A new `k` misses the cache of answers."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "TOPK_"))} | {
        "PYTHONPATH": str(checkout),
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "TOPK_DATA_DIR": str(scratch / "data"),
        "TOPK_FETCH_FROM": "loopback",
        "TOPK_SEARCH": "samples",
    }
    command = [sys.executable, "manage.py", "ask", "--json", f"top {k} tallest buildings"]
    before = os.times()
    output = subprocess.run(command, cwd=checkout, env=environment, stdout=subprocess.PIPE, check=True).stdout
    after = os.times()
    names = [item["name"] for item in json.loads(output)["items"]]
    if len(names) != k or names[0] != FIRST_ROW:
        sys.exit(f"{checkout} gave no answer, or a wrong one: {names}")
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("baseline", type=Path, help="a checkout of commit 57aa450, whose dependencies are installed")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 8))
    options = parser.parse_args()

    checkouts = {"this": Path(__file__).resolve().parents[1], "baseline": options.baseline.resolve()}
    seconds: dict[str, list[float]] = {name: [] for name in checkouts}
    with tempfile.TemporaryDirectory() as scratch:
        for k in range(SMALLEST_K, SMALLEST_K + 1 + options.rounds):
            for name, checkout in checkouts.items():
                seconds[name].append(cpu_seconds_to_ask(checkout, Path(scratch, name), k))
    # The first round makes the database and the bytecode.
    this, baseline = (min(seconds[name][1:]) for name in checkouts)
    print(f"topk ask: {this:.2f} s against {baseline:.2f} s, {this / baseline:.2f} of the baseline")
    conclude({f"at most {MOST_OF_BASELINE} of the baseline": this / baseline <= MOST_OF_BASELINE})


if __name__ == "__main__":
    main()
