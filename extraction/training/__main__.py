"""Retrains the models from a corpus folder and prints their figures, cross-validated by site."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from threadpoolctl import threadpool_limits

from extraction.ranking.models import WEIGHTS
from extraction.thesis.model import WEIGHTS as THESIS_WEIGHTS
from extraction.training.ablation import ablation
from extraction.training.corpus import read_corpus
from extraction.training.figures import calibration, figures
from extraction.training.fitting import EVERY_FOLD, Trainer
from extraction.training.thesis.report import retrain
from extraction.training.validation import examples_from, out_of_fold


def main() -> int:
    options = _arguments()
    pages = read_corpus(options.corpus)
    ships = not (options.predictions or options.ablation or options.at_least)
    examples = examples_from(pages, options.seed)
    models = Trainer(examples, options.seed).fit()
    results = out_of_fold(examples, models)
    measured = figures(results)
    _show("Ranker", measured)
    for confidence, count, right in calibration(results):
        print(f"  {count:3} pages whose best list has a mean confidence of {confidence:.2f}: {right:.2f} are right")
    if ships:
        models[EVERY_FOLD].save(WEIGHTS)
    if options.predictions:
        rows = ({"id": each.page.id, "items": [{"name": name} for name in each.names]} for each in results)
        options.predictions.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    if options.ablation:
        for name, changed in ablation(examples, models, options.seed):
            _show(name, changed)
    if ships or options.at_least.keys() - measured.keys():
        measured |= retrain(pages, options.seed, THESIS_WEIGHTS if ships else None)
    missed = {name: floor for name, floor in options.at_least.items() if measured.get(name, 0) < floor}
    if missed:
        _show("Under these floors", missed)
    return bool(missed)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m extraction.training",
        description=__doc__,
        epilog="With --predictions, --ablation or --at-least, the shipped weights are left as they are.",
    )
    parser.add_argument("corpus", type=Path, help="a folder with pages.jsonl and pages/ID.html.gz")
    parser.add_argument("--predictions", type=Path, metavar="FILE", help="write each page's out-of-fold items here")
    parser.add_argument("--ablation", action="store_true", help="also measure what each part adds")
    parser.add_argument("--at-least", nargs="+", default=[], type=_floor, metavar="NAME=VALUE", help="fail under these")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if not (options.corpus / "pages.jsonl").is_file():
        parser.error(f"{options.corpus} holds no pages.jsonl")
    options.at_least = dict(options.at_least)
    return options


def _floor(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    return name, float(value)


def _show(label: str, values: Mapping[str, float]) -> None:
    print(f"{label}:", ", ".join(f"{name} {value}" for name, value in values.items()), flush=True)


if __name__ == "__main__":
    # The matrices are small: threads only slow the fits down, and change the last digits from machine to machine.
    with threadpool_limits(1):
        raise SystemExit(main())
