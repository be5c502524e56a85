"""python -m topk.training CORPUS: fits the judge's two models, and prints their cross-validated figures."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold

from extraction import Page
from extraction.models.forest import as_matrix, chances
from extraction.models.linear import Blend
from extraction.titles.defaults import default_vocabulary
from extraction.training.boosting import Recipe, as_forest, fit_booster
from extraction.training.regression import fit_linear
from topk.judging.judge import LEAST_MATCH, LEAST_ORDER
from topk.judging.models import WEIGHTS, Models
from topk.questions import Plan, read_plan
from topk.training.corpus import TABLES, Index, Labelled, is_set_aside, read_pages, search_questions, table_questions
from topk.training.examples import TODAY, Example, match_examples, order_examples, rarity_in
from topk.training.trends import TRENDS

FREEDOM = 0.3  # scikit-learn's C
RECIPE = Recipe(trees=120, depth=3, rate=0.08, smallest_leaf=15, feature_share=0.3, trends=TRENDS)
FOLDS = 5
STRANGERS = 0.3  # the share of table questions that are also put to another page, where nothing is right


def train(corpus: Path, pages: Mapping[str, Page], tables: Mapping[str, Page]) -> Models:
    pages, tables = ({name: page for name, page in each.items() if not is_set_aside(name)} for each in (pages, tables))
    questions = [each for each in table_questions(corpus / "wikitables") if each.group in tables]
    chance, examples = random.Random(0), []
    for question in questions:
        names = [question.group, *chance.choices(list(tables), k=chance.random() < STRANGERS)]
        examples += [each for name in names for each in order_examples(question, _plan(question), name, tables[name])]
    _report("order", examples, questions, LEAST_ORDER)
    order = _fit(examples)

    models, index = Models(order, order, rarity_in(pages.values())), Index(pages.items())
    questions, examples = [each for each in search_questions(corpus) if not is_set_aside(each.group)], []
    for question in questions:
        plan = _plan(question)
        names = [name for name in index.search(plan.keywords) if name not in question.unjudged]
        names = [question.group] if question.group.startswith(TABLES) else names
        examples += [
            each
            for name in names
            for each in match_examples(
                question, plan, name, pages.get(name) or tables[name.removeprefix(TABLES)], models
            )
        ]
    _report("match", examples, questions, LEAST_MATCH)
    return replace(models, match=_fit(examples))


def _plan(question: Labelled) -> Plan:
    return read_plan(question.text, default_vocabulary(), today=TODAY)


def _fit(examples: Sequence[Example]) -> Blend:
    names = list(examples[0].features)
    labels = np.array([example.is_right for example in examples], dtype=float)
    matrix, weights = as_matrix([example.features for example in examples], names), np.ones(len(labels))
    forest = as_forest(fit_booster(matrix, labels, weights, names, RECIPE, seed=0), names)
    return Blend(forest, fit_linear(matrix, labels, weights, names, FREEDOM, TRENDS))


def _report(name: str, examples: Sequence[Example], questions: Sequence[Labelled], least: float) -> None:
    """Prints how often the likeliest example of a question is right, with each page left out of its own fit."""
    best: dict[int, tuple[float, bool]] = {}
    groups = [example.question.group for example in examples]
    for fitted, left_out in GroupKFold(FOLDS).split(groups, groups=groups):
        model, tested = _fit([examples[place] for place in fitted]), [examples[place] for place in left_out]
        for example, chance in zip(tested, chances(model.log_odds([each.features for each in tested])), strict=True):
            best[id(example.question)] = max(best.get(id(example.question), (0.0, False)), (chance, example.is_right))
    given = Counter(is_right for chance, is_right in best.values() if chance >= least)
    answerable = sum(bool(question.firsts) for question in questions)
    print(f"{name}: {given[True] / answerable:.1%} right of {answerable}, precision {given[True] / given.total():.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    options = parser.parse_args()
    models = train(options.corpus, read_pages(options.corpus), read_pages(options.corpus / "wikitables"))
    if options.write:
        WEIGHTS.write_text(json.dumps(models.to_data(), separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
