import gzip
import json

import pytest

from extraction.training.score import main
from tests.support.pages import NAMES, each, page


@pytest.fixture
def corpus(tmp_path):
    """Two copies of one page, of which the second is labelled with other names."""
    folder = tmp_path / "falls"
    (folder / "pages").mkdir(parents=True)
    labels = {"right": NAMES, "wrong": [name[::-1] for name in NAMES]}
    rows = [{"id": name, "site": "almanac.example", "kind": "topk", "items": items} for name, items in labels.items()]
    (folder / "pages.jsonl").write_text("\n".join(map(json.dumps, rows)))
    for name in labels:
        (folder / "pages" / f"{name}.html.gz").write_bytes(gzip.compress(page(each("<h2>{n}. {name}</h2>{prose}"))))
    return str(folder)


def test_figures_and_failures_are_printed(corpus, capsys):
    assert main([corpus, "--failures"]) == 0
    failure, figures = capsys.readouterr().out.splitlines()
    assert failure.startswith("wrong (topk): found 5")
    assert figures.startswith("falls: topk_precision 50.0, topk_recall 50.0")


@pytest.mark.parametrize(("floor", "status"), [("topk_recall=50", 0), ("falls.topk_recall=51", 1), ("other=1", 1)])
def test_a_figure_under_its_floor_fails(corpus, floor, status):
    assert main([corpus, "--at-least", floor]) == status
