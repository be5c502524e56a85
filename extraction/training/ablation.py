"""What each part adds: the cross-validated results with one part taken out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from extraction.models import Forest
from extraction.ranking import Models
from extraction.training.examples import Example
from extraction.training.figures import Result
from extraction.training.fitting import Trainer
from extraction.training.validation import out_of_fold


def ablation(
    examples: Sequence[Example], models: Mapping[int, Models], seed: int
) -> Iterator[tuple[str, list[Result]]]:
    """The ranking models are fitted again for each row; the trimmer and the namer are kept."""
    namers = {fold: each.namer for fold, each in models.items()}
    trimmers = {fold: each.trimmer for fold, each in models.items()}

    def measure(changed: Sequence[Example], trimmers: Mapping[int, Forest] = trimmers) -> list[Result]:
        return out_of_fold(changed, Trainer(changed, seed).fit_rankers(trimmers, namers))

    yield "without tag-path clusters", measure([_without_clusters(each) for each in examples])
    indifferent = {fold: replace(each, leaves=np.zeros_like(each.leaves)) for fold, each in trimmers.items()}
    yield "without the trimmer", measure(examples, indifferent)
    yield "without altered pages", measure([each for each in examples if each.page.origin != "altered"])
    unwritten = Trainer([each for each in examples if each.page.origin != "written"], seed)
    refitted = unwritten.fit_rankers(trimmers, namers)
    yield "without written pages", out_of_fold(examples, refitted) + out_of_fold(examples, refitted, "written")
    yield "with written pages", out_of_fold(examples, models, "written")


def _without_clusters(example: Example) -> Example:
    candidates = [
        replace(each, found_by=each.found_by - {"cluster"}, proposals=each.proposals - 1)
        if "cluster" in each.found_by
        else each
        for each in example.survey.candidates
        if each.found_by != {"cluster"}
    ]
    return example.with_survey(replace(example.survey, candidates=candidates))
