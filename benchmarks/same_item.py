"""Precision and recall of matching names across sources, on the corpus's model-labelled pairs."""

import json

from benchmarks.replay import CORPUS, conclude
from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_title
from topk.sources.names import same_item, topic_of


def read(file_name: str) -> list[dict]:
    return [json.loads(line) for line in (CORPUS / file_name).read_text("utf-8").splitlines()]


def main() -> None:
    pairs, pages = read("same_item.jsonl"), read("pages.jsonl")

    def topic(pair: dict) -> frozenset[str]:
        """As in an answer, the topic comes from the titles of the pages that list the names."""
        titles = (page["page_title"] for page in pages if {pair["a"], pair["b"]} & set(page.get("items") or ()))
        return topic_of(parse_title(title, default_vocabulary()) for title in titles)

    matched = [pair["same"] for pair in pairs if same_item(pair["a"], pair["b"], topic(pair))]
    precision = 100 * sum(matched) / len(matched)
    recall = 100 * sum(matched) / sum(pair["same"] for pair in pairs)
    conclude({f"precision {precision:.1f}": precision >= 95, f"recall {recall:.1f}": recall >= 75})


if __name__ == "__main__":
    main()
