"""Prints the accuracies in docs/projects/classification.md. Needs scikit-learn.

From the course folder:  python -m benchmarks.classification_accuracy
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from tabulate import tabulate

from test_cases.classification import datasets

REFERENCE = Path(__file__).parents[1] / "reference" / "classification"


def sklearn(name: str, **options: Any) -> Any:
    module, _, model = name.partition(".")
    return getattr(import_module(f"sklearn.{module}"), model)(**options)


def accuracies() -> Iterator[list[object]]:
    """The reference as post_office.py runs it, beside scikit-learn on the same split."""
    office, bayes, features = map(import_module, ["post_office", "bayes", "features"])
    clean = datasets.digit_split(1, 1000, 797)
    dark = datasets.digit_split(1, 1000, 797, negatives=True)
    binary = datasets.black_and_white

    def row(name: str, readings: Any, model: Any, split: Any, encode: Any) -> list[object]:
        theirs = model.fit(encode(split.train), split.train_labels).predict(encode(split.test))
        ours = np.mean(split.test_labels == readings)
        return [name, ours, np.mean(theirs == split.test_labels), repr(model)]

    readings = office.train_bayes(clean.train, clean.train_labels, 1)(clean.test)
    yield row("q1", readings, sklearn("naive_bayes.BernoulliNB"), clean, binary)

    letters = datasets.letter_split(1, 300, 300)
    model = bayes.fit_words(letters.train, letters.train_labels, 3, 1)
    readings = [bayes.word_posterior(*model, letter).argmax() for letter in letters.test]
    words = sorted(model[1])

    def counts(texts: list[list[str]]) -> list[list[int]]:
        return [[text.count(word) for word in words] for text in texts]

    yield row("q2", readings, sklearn("naive_bayes.MultinomialNB"), letters, counts)

    search = sklearn(
        "model_selection.GridSearchCV",
        estimator=sklearn("naive_bayes.BernoulliNB"),
        param_grid={"alpha": [1e-10, 0.01, 0.1, 1, 10, 100]},
        cv=[(np.arange(800), np.arange(800, 1000))],
    )
    yield [*row("q3", office.tuned_bayes(clean)[0], search, clean, binary)[:3], "GridSearchCV"]

    model = sklearn("linear_model.Perceptron", max_iter=20, tol=None, shuffle=False)
    yield row("q4", office.perceptrons(clean)[0], model, clean, datasets.with_bias)
    model = sklearn("linear_model.LogisticRegression", C=10, max_iter=1000, fit_intercept=False)
    yield row("q5", office.softmax(clean)[0], model, clean, datasets.with_bias)

    scans, labels = datasets.scans(1, 1797)
    table = np.array([features.scan_features(scan) for scan in scans / 255])
    theirs = import_module("sklearn.model_selection").cross_val_score(
        sklearn("neighbors.NearestCentroid"),
        table,
        labels,
        cv=sklearn("model_selection.LeaveOneOut"),
    )
    ours = np.mean(datasets.nearest_centroid(table, labels) == labels)
    yield ["q6", ours, theirs.mean(), "NearestCentroid(), leaving one out"]

    model = sklearn("tree.DecisionTreeClassifier", criterion="entropy", random_state=0)
    yield row("q7", office.tree(clean)[0], model, clean, binary)
    for name, pruned in (("q7, noisy labels", False), ("q8, noisy labels", True)):
        readings = office.tree(clean, smudged=True, pruned=pruned)[0]
        yield [name, np.mean(readings == clean.test_labels), None, ""]
    model = sklearn(
        "neural_network.MLPClassifier", hidden_layer_sizes=64, max_iter=2000, random_state=0
    )
    yield row("q10", office.deep(dark)[0], model, dark, lambda pixels: pixels / 16)


def main() -> None:
    sys.path.insert(0, str(REFERENCE))
    print(tabulate(accuracies(), ["", "reference", "scikit-learn", "its model"], floatfmt=".3f"))


if __name__ == "__main__":
    main()
