"""Cross-validated figures for both models beside their baselines, and the retraining that prints them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from sklearn.metrics import f1_score

from extraction.thesis.locator import as_labels
from extraction.thesis.model import WEIGHTS
from extraction.thesis.sequences import STRUCTURAL
from extraction.training.corpus import LabelledPage
from extraction.training.thesis.examples import Example, folds, read_examples
from extraction.training.thesis.fitting import fit_locator, fit_thesis, informative_terms, learners, page_matrix


def retrain(pages: Iterable[LabelledPage], seed: int, weights: Path | None = WEIGHTS) -> dict[str, float]:
    """Prints the figures, saves weights fitted on every page unless `weights` is None, and returns the main figures."""
    examples = read_examples(pages)
    classifier, locator = classifier_figures(examples, seed), locator_figures(examples, seed)
    print(f"Page classifier: F1 on {len(examples)} pages, cross-validated by site")
    for name, figure in classifier.items():
        print(f"  {name:<44}{figure:5.1f}")
    located = sum(example.located is not None for example in examples)
    print(f"Locator: F1 over all windows and mean F1 a page, on {located} pages, cross-validated by site")
    for name, (pooled, by_page) in locator.items():
        print(f"  {name:<44}{pooled:5.1f} {by_page:5.1f}")
    if weights:
        fit_thesis(examples, seed).save(weights)
    return {"classifier_f1": classifier["SVM"], "locator_f1": locator["windows with context, with the chain"][0]}


def classifier_figures(examples: Sequence[Example], seed: int) -> dict[str, float]:
    truth: list[bool] = []
    guesses: dict[str, list[bool]] = defaultdict(list)
    for train, test in folds(examples, seed):
        terms, labels = informative_terms(train), [example.has_list for example in train]
        known, unknown = page_matrix(train, terms), page_matrix(test, terms)
        for name, learner in learners(seed).items():
            guesses[name].extend(learner.fit(known, labels).predict(unknown))
        for name, width in (("nine features only", len(STRUCTURAL)), ("nine and the head word", len(STRUCTURAL) + 1)):
            svm = learners(seed)["SVM"].fit(known[:, :width], labels)
            guesses[f"SVM, {name}"].extend(svm.predict(unknown[:, :width]))
        for example in test:
            truth.append(example.has_list)
            guesses["baseline: has a list or table tag"].append(example.has_list_tag)
            says_so = any(not words.isdisjoint(("list", "table")) for words in example.page.words.values())
            guesses['baseline: has the word "list" or "table"'].append(says_so)
    return {name: round(100 * f1_score(truth, guessed), 1) for name, guessed in guesses.items()}


def locator_figures(examples: Sequence[Example], seed: int) -> dict[str, tuple[float, float]]:
    truths: list[str] = []
    guesses: dict[str, list[str]] = defaultdict(list)
    for train, test in folds(examples, seed):
        pages = [example.located for example in test if example.located]
        for name, features in (("windows with context", None), ("windows, nine features only", STRUCTURAL)):
            locator = fit_locator(train, seed, features)
            for page in pages:
                log_odds = locator.log_odds(page.windows)
                guesses[f"{name}, with the chain"].append(locator.chain.smooth(log_odds.tolist()))
                guesses[name].append(as_labels(log_odds > 0))
        truths += [page.truth for page in pages]
        guesses["baseline: list and table tags"] += [page.by_list_tags for page in pages]
        guesses["baseline: Y everywhere"] += ["Y" * len(page.truth) for page in pages]
    return {
        name: (
            round(label_f1("".join(truths), "".join(guessed)), 1),
            round(sum(map(label_f1, truths, guessed)) / len(truths), 1),
        )
        for name, guessed in guesses.items()
    }


def label_f1(truth: str, guessed: str) -> float:
    hits = sum(true == guess == "Y" for true, guess in zip(truth, guessed, strict=True))
    return 200 * hits / max(1, truth.count("Y") + guessed.count("Y"))
