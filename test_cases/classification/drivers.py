"""Runs beside student code. Every call gets fresh arrays, so a function may change them."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from grader.worker.api import Run
from worlds.classifiers import Array, Node

Given = dict[str, Any]


def reals(values: object) -> Array:
    return np.array(values, dtype=float)


def integers(values: object) -> Array:
    return np.array(values, dtype=int)


def pair(run: Run, value: Any, function: str, parts: str) -> tuple[Any, Any]:
    """A result that the driver must take apart before it can go on."""
    if not (isinstance(value, (tuple, list)) and len(value) == 2):
        run.reject("not_a_pair", f"{function} must return a pair, ({parts}).")
    return value[0], value[1]


def call(run: Run, given: tuple[str, list[Any]]) -> object:
    function, arguments = given
    return run.load(function)(*deepcopy(arguments))


def bayes_reads_digits(run: Run, given: Given) -> object:
    fit, posterior = run.load("bayes.fit_pixels"), run.load("bayes.pixel_posterior")
    results = []
    for size in given["sizes"]:
        model = fit(
            integers(given["train"][:size]), integers(given["labels"][:size]), 10, given["k"]
        )
        prior, ink = map(reals, pair(run, model, "fit_pixels", "prior, ink"))
        rows = [posterior(prior.copy(), ink.copy(), image) for image in integers(given["test"])]
        results.append((ink, stacked(rows)))
    return results


def bayes_sorts_letters(run: Run, given: Given) -> object:
    fit, posterior = run.load("bayes.fit_words"), run.load("bayes.word_posterior")
    results = []
    for size in given["sizes"]:
        letters = [letter.split() for letter in given["train"][:size]]
        model = fit(letters, integers(given["labels"][:size]), 3, given["k"])
        prior, table = pair(run, model, "fit_words", "prior, likelihood")
        words, chances = list(table), reals(list(table.values()))
        rows = [
            posterior(reals(prior), dict(zip(words, chances.copy())), letter.split())
            for letter in given["test"]
        ]
        results.append(stacked(rows))
    return results


def stacked(rows: list[Any]) -> object:
    """One array is much cheaper to send. Rows that make none are left for the judge to explain."""
    try:
        table = np.array(rows)
    except (TypeError, ValueError):
        return rows
    # Asked for floats, numpy would pass off the None of a forgotten return as NaN.
    return reals(table) if table.dtype.kind in "biuf" else rows


@dataclass(frozen=True)
class RemoteClassifier:
    """A classifier that the judge keeps. An example is a row that holds just its own number."""

    run: Run
    number: int

    def __call__(self, examples: object) -> Array:
        return integers(self.run.ask("classify", self.number, integers(examples).ravel()))

    def __deepcopy__(self, memo: object) -> RemoteClassifier:
        """Like any function, it is its own copy. The line to the judge cannot be copied."""
        return self


def tuning(run: Run, given: Given) -> object:
    def train(examples: object, labels: object, k: float) -> RemoteClassifier:
        return RemoteClassifier(run, run.ask("train", integers(examples).ravel(), labels, k))

    labels = integers(given["labels"])
    examples = np.arange(len(labels)).reshape(-1, 1)
    result = run.load()(train, examples, labels, given["held_out"], list(given["candidates"]))
    accuracies, classifier = pair(run, result, "tune_smoothing", "accuracies, classifier")
    return accuracies, classifier.number if isinstance(classifier, RemoteClassifier) else None


def _first(given: Given, count: int | None = None) -> tuple[Array, Array, Array]:
    """The starting weights, and the first `count` examples and labels."""
    examples, labels = given["examples"][:count], given["labels"][:count]
    return reals(given["weights"]), reals(examples), integers(labels)


def perceptron(run: Run, given: Given) -> object:
    kind = "binary" if np.ndim(given["weights"]) == 1 else "multiclass"
    train = run.load(f"perceptron.{kind}_perceptron")
    return [train(*_first(given, count), epochs) for count, epochs in given["stops"]]


def regression_loss(run: Run, given: Given) -> object:
    kind = "logistic" if np.ndim(given["weights"]) == 1 else "softmax"
    return run.load(f"regression.{kind}_loss")(*_first(given), given["l2"])


def pull(weights: Array, examples: Array, labels: Array) -> tuple[float, Array]:
    """An objective to follow on paper: half the squared distance to the mean of label * example."""
    gap = reals(weights) - np.mean(reals(labels)[:, None] * reals(examples), axis=0)
    return float(gap @ gap / 2), gap


def descent(run: Run, given: Given) -> object:
    descend = run.load("regression.descend")
    objective = pull if "l2" not in given else partial(_softmax_objective, run, given["l2"])
    schedule = given["batch_size"], given["rate"], given["decay"]
    return [
        descend(objective, *_first(given, count), epochs, *schedule)
        for count, epochs in given["stops"]
    ]


def _softmax_objective(run: Run, l2: float, weights: Array, examples: Array, labels: Array) -> Any:
    softmax_loss = run.load("regression.softmax_loss")
    result = softmax_loss(reals(weights), reals(examples), integers(labels), l2)
    loss, gradient = pair(run, result, "softmax_loss", "loss, gradient")
    return loss, reals(gradient)


def scan_features(run: Run, given: Given) -> object:
    describe = run.load()
    rows = []
    for scan in given["scans"] / 255:
        row = describe(scan)
        # A copy, in case the function fills in one array again and again.
        rows.append(row.copy() if isinstance(row, (list, np.ndarray)) else row)
    return stacked(rows)


def entropy(run: Run, given: Given) -> object:
    before = run.load("trees.entropy")(integers(given["labels"]))
    gain = run.load("trees.information_gain")
    columns = integers(given["examples"]).T
    return before, [gain(column.copy(), integers(given["labels"])) for column in columns]


def as_data(run: Run, tree: Any) -> Given:
    if not isinstance(tree, Node):
        run.reject("not_a_node", f"your tree has a {type(tree).__name__} where a Node belongs.")
    if not isinstance(tree.children, dict):
        run.reject("not_a_node", "a node's children must be a dict from values to nodes.")
    children = {value: as_data(run, child) for value, child in tree.children.items()}
    return {"counts": tree.counts, "attribute": tree.attribute, "children": children}


def as_node(data: Given) -> Node:
    children = {value: as_node(child) for value, child in data.get("children", {}).items()}
    return Node(list(data["counts"]), data.get("attribute"), children)


def learn_tree(run: Run, given: Given) -> object:
    examples, labels = integers(given["examples"]), integers(given["labels"])
    return as_data(run, run.load("trees.learn_tree")(examples, labels, given["num_labels"]))


def chi_squared(run: Run, given: Given) -> object:
    return run.load("trees.chi_squared")(as_node(given["tree"]))


def prune(run: Run, given: Given) -> object:
    return as_data(run, run.load("trees.prune")(as_node(given["tree"]), given["significance"]))


def train_network(run: Run, given: Given) -> object:
    examples, labels = reals(given["pixels"]) / 16, integers(given["labels"])
    return run.load()(examples, labels, 10, np.random.default_rng(run.seed))
