"""Fits the page classifier and the locator."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy.special import xlogy
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from extraction.models import Numbers
from extraction.thesis.chain import Chain
from extraction.thesis.classifier import Classifier
from extraction.thesis.locator import Locator
from extraction.thesis.model import Thesis
from extraction.training.boosting import Recipe, as_forest, fit_booster
from extraction.training.thesis.examples import Example

TERMS = 15
FEWEST_SITES = 5  # a word on fewer is rare
STOP_WORDS = ENGLISH_STOP_WORDS - {"top"}
LOCATOR = Recipe(trees=120, depth=4, rate=0.07, smallest_leaf=60)


def fit_thesis(examples: Sequence[Example], seed: int) -> Thesis:
    return Thesis(fit_classifier(examples, seed), fit_locator(examples, seed))


def informative_terms(examples: Sequence[Example]) -> list[str]:
    """The words that have the most mutual information with the class."""
    seen: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    by_site: dict[str, set[str]] = {}
    for example in examples:
        terms = [f"{source}:{word}" for source, words in example.page.words.items() for word in words - STOP_WORDS]
        seen[example.has_list].update(terms)
        by_site.setdefault(example.site, set()).update(terms)
    sites = Counter(term for terms in by_site.values() for term in terms)
    common = sorted(term for term, count in sites.items() if count >= FEWEST_SITES)
    classes = np.array([[sum(example.has_list is side for example in examples)] for side in seen])
    present = np.array([[seen[side][term] for term in common] for side in seen])
    joint = np.array([present, classes - present]) / len(examples)  # present or absent × class × term
    independent = joint.sum(axis=1, keepdims=True) * classes / len(examples)
    information = (xlogy(joint, joint) - xlogy(joint, independent)).sum(axis=(0, 1))
    return [common[index] for index in np.argsort(-information, kind="stable")[:TERMS]]


def learners(seed: int) -> dict[str, Pipeline]:
    models = {
        "SVM": SVC(kernel="linear", C=0.1),
        "logistic regression": LogisticRegression(max_iter=1000),
        "decision tree": DecisionTreeClassifier(max_depth=5, min_samples_leaf=5, random_state=seed),
    }
    return {name: make_pipeline(StandardScaler(), model) for name, model in models.items()}


def page_matrix(examples: Sequence[Example], terms: Sequence[str]) -> Numbers:
    return np.array([example.page.vector(terms) for example in examples])


def fit_classifier(examples: Sequence[Example], seed: int) -> Classifier:
    terms = informative_terms(examples)
    matrix, labels = page_matrix(examples, terms), [example.has_list for example in examples]
    pipeline = learners(seed)["SVM"].fit(matrix, labels)
    sigmoid = LogisticRegression().fit(pipeline.decision_function(matrix)[:, None], labels)
    scaler, svm, slope = pipeline[0], pipeline[1], sigmoid.coef_.item()
    weights = slope * svm.coef_[0] / scaler.scale_
    bias = slope * svm.intercept_.item() + sigmoid.intercept_.item() - weights @ scaler.mean_
    return Classifier(terms, weights.round(5).tolist(), round(float(bias), 5))


def fit_locator(examples: Sequence[Example], seed: int, features: Sequence[str] | None = None) -> Locator:
    pages = [example.located for example in examples if example.located]
    features = features or list(pages[0].windows.features)
    matrix = np.array([np.concatenate([page.windows.features[name] for page in pages]) for name in features]).T
    labels = np.array([label == "Y" for page in pages for label in page.truth], dtype=np.float64)
    # Long pages have many windows but are each only one example of a layout.
    weights = np.concatenate([np.full(len(page.truth), len(page.truth) ** -0.5) for page in pages])
    booster = fit_booster(matrix, labels, weights / weights.mean(), features, LOCATOR, seed)
    return Locator(as_forest(booster, features), Chain.estimate(page.truth for page in pages))
