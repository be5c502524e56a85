"""Precision and recall of matching names across sources, on the corpus's model-labelled pairs."""

import json

from benchmarks.replay import CORPUS, conclude
from topk.answers.same_item import same_item


def main() -> None:
    pairs = [json.loads(line) for line in (CORPUS / "same_item.jsonl").read_text("utf-8").splitlines()]
    matched = [pair["same"] for pair in pairs if same_item(pair["a"], pair["b"])]
    precision = 100 * sum(matched) / len(matched)
    recall = 100 * sum(matched) / sum(pair["same"] for pair in pairs)
    conclude({f"precision {precision:.1f}": precision >= 95, f"recall {recall:.1f}": recall >= 75})


if __name__ == "__main__":
    main()
