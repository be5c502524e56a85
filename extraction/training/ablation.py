"""What each part adds: the cross-validated figures with one part taken out or put in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from extraction.candidates.candidate import Candidate
from extraction.models.forest import Forest, Numbers, Row
from extraction.ranking.models import Models
from extraction.thesis.model import Evidence
from extraction.training.examples import Example
from extraction.training.figures import figures
from extraction.training.fitting import Trainer
from extraction.training.thesis.examples import read_examples
from extraction.training.thesis.fitting import fit_thesis
from extraction.training.validation import out_of_fold

Advice = tuple[float, Numbers, Numbers]  # the classifier's chance; each line's by the locator, and after the chain


def ablation(
    examples: Sequence[Example], models: Mapping[int, Models], seed: int
) -> Iterator[tuple[str, dict[str, float]]]:
    """The ranking models are fitted again for each row; the trimmer and the namer are kept."""
    namers = {fold: each.namer for fold, each in models.items()}
    trimmers = {fold: each.trimmer for fold, each in models.items()}

    def measure(changed: Sequence[Example], trimmers: Mapping[int, Forest] = trimmers) -> dict[str, float]:
        return figures(out_of_fold(changed, Trainer(changed, seed).fit_rankers(trimmers, namers)))

    advice = _thesis_advice(examples, seed)
    for name, features in (
        ("the classifier", _by_classifier),
        ("the locator", _by_locator),
        ("the locator and its chain", _by_chain),
    ):
        advised = [each.with_survey(replace(each.survey, adviser=partial(features, advice[each]))) for each in examples]
        yield f"with {name}", measure(advised)
    yield "without tag-path clusters", measure([_without_clusters(each) for each in examples])
    indifferent = {fold: replace(each, leaves=np.zeros_like(each.leaves)) for fold, each in trimmers.items()}
    yield "without the trimmer", measure(examples, indifferent)
    yield "without invented pages", measure([each for each in examples if not each.page.invented])


def _thesis_advice(examples: Sequence[Example], seed: int) -> dict[Example, Advice]:
    folds = {each.page.id: each.fold for each in examples}
    known = read_examples(each.page for each in examples)
    theses = {
        fold: fit_thesis([each for each in known if folds[each.id] != fold], seed) for fold in set(folds.values())
    }
    advice = {}
    for each in examples:
        survey, thesis = each.survey, theses[each.fold]
        evidence = Evidence(survey.root, survey.outline, survey.subject, survey.metadata.description)
        advice[each] = (thesis.list_chance(evidence), *thesis.line_scores(evidence))
    return advice


def _by_classifier(advice: Advice, _: Candidate) -> Row:
    return {"classifier": advice[0]}


def _by_locator(advice: Advice, candidate: Candidate) -> Row:
    return _overlap(advice[1], candidate)


def _by_chain(advice: Advice, candidate: Candidate) -> Row:
    return _overlap(advice[2], candidate)


def _overlap(located: Numbers, candidate: Candidate) -> Row:
    places = [entry.line.index for entry in candidate.entries]
    if not located.any():
        return {"located": 0, "covers_located": 0}
    return {
        "located": located[places].mean(),
        "covers_located": located[places[0] : places[-1] + 1].sum() / located.sum(),
    }


def _without_clusters(example: Example) -> Example:
    candidates = [
        replace(each, found_by=each.found_by - {"cluster"}, proposals=each.proposals - 1)
        if "cluster" in each.found_by
        else each
        for each in example.survey.candidates
        if each.found_by != {"cluster"}
    ]
    return example.with_survey(replace(example.survey, candidates=candidates))
