import json
from dataclasses import replace

import numpy as np
import pytest

from extraction.models.linear import Linear
from extraction.ranking.models import WEIGHTS, shipped_models
from extraction.training import fitting
from extraction.training.corpus import LabelledPage
from extraction.training.figures import figures
from extraction.training.fitting import Trainer
from extraction.training.regression import fit_linear
from extraction.training.validation import examples_from, out_of_fold
from tests.support.pages import NAMES, PROSE, TITLE, each, page

ARTICLE = "How a waterfall is made"
LISTED = page(each("<h2>{n}. {name} – worth the walk</h2>{prose}") + f"<h2>How we chose</h2>{PROSE}")
UNLISTED = page(each("<h2>{name}</h2>{prose}", ["Why water falls", "How ledges form", "What ice does"]), title=ARTICLE)


@pytest.fixture(scope="module")
def examples():
    pages = [LabelledPage(f"l{n}", f"site{n}", "topk", TITLE, tuple(NAMES), True, LISTED) for n in range(10)]
    pages += [LabelledPage(f"u{n}", f"site{n}", "none", ARTICLE, (), False, UNLISTED) for n in range(10)]
    return examples_from(pages, seed=0)


def test_a_site_and_the_pages_made_from_it_stay_in_one_fold(examples):
    assert len({(each.page.site, each.fold) for each in examples}) == 10
    assert {each.page.origin for each in examples} == {"saved", "altered", "written"}


def test_training_learns_an_easy_corpus_and_scores_only_saved_pages(examples, monkeypatch):
    for recipe in ("NAMER", "TRIMMER", "SCREENER", "SHORTLISTER", "JUDGE"):
        monkeypatch.setattr(fitting, recipe, replace(getattr(fitting, recipe), trees=8, rate=0.4))
    results = out_of_fold(examples, Trainer(examples, seed=0).fit())
    assert len(results) == 20
    assert figures(results)["topk_recall"] == figures(results)["topk_precision"] == 100


def test_a_feature_may_not_count_against_its_trend():
    matrix = np.random.default_rng(0).normal(size=(200, 3))
    labels = (matrix @ [1, 1, -1] > 0).astype(float)
    fitted = fit_linear(matrix, labels, np.ones(200), "abc", 1.0, {"a": 1, "c": 1})
    linear = Linear.from_data(json.loads(json.dumps(fitted.to_data())))
    assert linear.features == ("a", "b")
    low, high = linear.log_odds([{"a": -1, "b": 0}, {"a": 1, "b": 0}])
    assert low < 0 < high


def test_the_shipped_weights_are_plain_data_that_loads_whole(tmp_path):
    shipped_models().save(tmp_path / "weights.json")
    assert json.loads((tmp_path / "weights.json").read_bytes()) == json.loads(WEIGHTS.read_bytes())
