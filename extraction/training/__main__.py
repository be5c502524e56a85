"""Retrains the models from a corpus folder and prints their figures, cross-validated by site."""

import argparse
import json
from pathlib import Path

from extraction.ranking.models import WEIGHTS
from extraction.training.corpus import read_corpus
from extraction.training.figures import figures
from extraction.training.fitting import EVERY_FOLD, Trainer
from extraction.training.validation import examples_from, out_of_fold


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m extraction.training", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with pages.jsonl and pages/ID.html.gz")
    parser.add_argument("--predictions", type=Path, help="write out-of-fold results here and keep the shipped weights")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    examples = examples_from(read_corpus(options.corpus), options.seed)
    models = Trainer(examples, options.seed).fit()
    results = out_of_fold(examples, models)
    print(", ".join(f"{name} {value}" for name, value in figures(results).items()))
    if options.predictions:
        rows = ({"id": page.id, "items": [{"name": name} for name in names]} for page, names in results)
        options.predictions.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    else:
        models[EVERY_FOLD].save(WEIGHTS)


if __name__ == "__main__":
    main()
