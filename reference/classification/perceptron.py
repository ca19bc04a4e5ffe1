"""Perceptrons (q4). A bias, where there is one, is the weight of a feature that is always 1."""

import numpy as np

from worlds.classifiers import Array


def binary_perceptron(weights: Array, examples: Array, labels: Array, epochs: int) -> Array:
    """Start from `weights`, go through the examples in order `epochs` times, return the weights.

    There is one weight for each feature, and each label is +1 or -1.
    """
    # BEGIN SOLUTION
    # The perceptron learning rule.
    for _ in range(epochs):
        for example, label in zip(examples, labels):
            if label * (weights @ example) <= 0:
                weights = weights + label * example
    return weights
    # END SOLUTION


def multiclass_perceptron(weights: Array, examples: Array, labels: Array, epochs: int) -> Array:
    """The same for labels 0, 1, 2 and so on. weights[c] is the row of weights for label c."""
    # BEGIN SOLUTION
    # The multiclass perceptron learning rule.
    weights = weights.copy()
    for _ in range(epochs):
        for example, label in zip(examples, labels):
            guess = np.argmax(weights @ example)
            if guess != label:
                weights[label] += example
                weights[guess] -= example
    return weights
    # END SOLUTION
