"""Choosing the strength of smoothing on held-out data (q3)."""

from collections.abc import Callable

import numpy as np

from worlds.classifiers import Array

Classifier = Callable[[Array], Array]  # examples, one to a row -> a label for each
Trainer = Callable[[Array, Array, float], Classifier]  # examples, labels, k -> a classifier


def tune_smoothing(
    train: Trainer, examples: Array, labels: Array, held_out: int, candidates: list[float]
) -> tuple[list[float], Classifier]:
    """Try each candidate k: train on all but the last `held_out` examples, and test on those.

    Return (accuracies, classifier): each candidate's held-out accuracy, from 0 to 1, and a
    classifier trained on all the examples with a most accurate k.
    """
    # BEGIN SOLUTION
    # Model selection by holdout cross-validation.
    cut = len(examples) - held_out
    accuracies = []
    for k in candidates:
        classify = train(examples[:cut], labels[:cut], k)
        accuracies.append(float(np.mean(classify(examples[cut:]) == labels[cut:])))
    best = candidates[int(np.argmax(accuracies))]
    return accuracies, train(examples, labels, best)
    # END SOLUTION
