"""Writes a corpus that has all the pages but only one part of the questions, for score.py's --corpus.

python -m benchmarks.corpus_part CORPUS FOLDER [--fitted]
"""

import argparse
import json
from pathlib import Path

from topk.training.corpus import is_set_aside

QUESTION_FILES = ("questions.jsonl", "queries.jsonl", "traps.jsonl")


def write_part(source: Path, target: Path, set_aside: bool) -> None:
    target.mkdir(parents=True)
    for path in source.iterdir():
        if path.name == "wikitables":
            write_part(path, target / path.name, set_aside)
        elif path.name in QUESTION_FILES:
            lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
            kept = [line for line in lines if is_set_aside(group_of(json.loads(line))) == set_aside]
            (target / path.name).write_text("".join(kept), encoding="utf-8")
        else:
            (target / path.name).symlink_to(path.resolve())


def group_of(question: dict) -> str:
    return question.get("page") or min(question["accept"], default=question["query"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fitted", action="store_true", help="the part that the judge is fitted to, not the other")
    options = parser.parse_args()
    write_part(options.corpus, options.folder, not options.fitted)
