"""Retrains the models from folders of labelled pages and prints their figures, cross-validated by site."""

import argparse
import json
from pathlib import Path

from threadpoolctl import threadpool_limits

from extraction.ranking.models import WEIGHTS
from extraction.thesis.model import WEIGHTS as THESIS_WEIGHTS
from extraction.training.ablation import ablation
from extraction.training.corpus import read_corpus
from extraction.training.figures import calibration
from extraction.training.fitting import EVERY_FOLD, Trainer
from extraction.training.reporting import corpus_parser, exit_status, report, show_failures
from extraction.training.thesis.report import retrain
from extraction.training.validation import examples_from, out_of_fold


def main() -> int:
    options = _arguments()
    corpora = [read_corpus(folder) for folder in options.corpus]
    ships = not (options.predictions or options.ablation or options.at_least)
    examples = examples_from([page for corpus in corpora for page in corpus], options.seed)
    models = Trainer(examples, options.seed).fit()
    results = out_of_fold(examples, models)
    if options.failures:
        show_failures(results)
    measured = report(results)
    for confidence, count, right in calibration(results):
        print(f"  {count:3} pages whose best list has a mean confidence of {confidence:.2f}: {right:.2f} are right")
    if ships:
        models[EVERY_FOLD].save(WEIGHTS)
    if options.predictions:
        rows = ({"id": each.page.id, "items": [{"name": name} for name in each.names]} for each in results)
        options.predictions.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    if options.ablation:
        for name, changed in ablation(examples, models, options.seed):
            report(changed, name)
    if ships or dict(options.at_least).keys() - measured.keys():
        # The classifier picks its words from one language, so it learns from the first folder alone.
        measured |= retrain(corpora[0], options.seed, THESIS_WEIGHTS if ships else None)
    return exit_status(measured, options.at_least)


def _arguments() -> argparse.Namespace:
    parser = corpus_parser("python -m extraction.training", __doc__)
    parser.epilog = "With --predictions, --ablation or --at-least, the shipped weights are left as they are."
    parser.add_argument("--predictions", type=Path, metavar="FILE", help="write each page's out-of-fold items here")
    parser.add_argument("--ablation", action="store_true", help="also measure what each part adds")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


if __name__ == "__main__":
    # The matrices are small: threads only slow the fits down, and change the last digits from machine to machine.
    with threadpool_limits(1):
        raise SystemExit(main())
