import pytest

from extraction.thesis.model import Evidence, Thesis
from extraction.training.boosting import Recipe
from extraction.training.thesis import fitting
from extraction.training.thesis.examples import folds, read_examples
from extraction.training.thesis.report import label_f1, retrain
from tests.support.thesis import corpus, essay, listicle


@pytest.fixture(autouse=True)
def small_locator(monkeypatch):
    monkeypatch.setattr(fitting, "LOCATOR", Recipe(trees=8, depth=2, rate=0.5, smallest_leaf=5))


def test_retraining_prints_baselines_and_saves_repeatable_weights(tmp_path, capsys):
    figures = retrain(corpus(6), seed=1, weights=tmp_path / "a.json")
    assert figures["classifier_f1"] > 90
    assert figures["locator_f1"] > 90
    assert "Y everywhere" in capsys.readouterr().out
    fitting.fit_thesis(read_examples(corpus(6)), seed=1).save(tmp_path / "b.json")
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    thesis = Thesis.load(tmp_path / "a.json")
    assert thesis.list_chance(Evidence.of(essay())) < 0.5 < thesis.list_chance(Evidence.of(listicle()))


def test_no_site_is_on_both_sides_of_a_fold():
    for train, test in folds(read_examples(corpus(3)), seed=1):
        assert {example.site for example in train}.isdisjoint(example.site for example in test)


def test_words_are_chosen_for_what_they_tell():
    terms = fitting.informative_terms(read_examples(corpus(5)))
    assert "body:conclusion" in terms
    assert "body:quiet" not in terms


def test_label_f1():
    assert label_f1("YYNN", "YNYN") == 50
