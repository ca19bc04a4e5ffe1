"""Logistic and softmax regression, trained by gradient descent (q5)."""

from collections.abc import Callable

import numpy as np

from worlds.classifiers import Array

# weights, a batch of examples, their labels -> the loss and its gradient
Objective = Callable[[Array, Array, Array], tuple[float, Array]]


def logistic_loss(weights: Array, examples: Array, labels: Array, l2: float) -> tuple[float, Array]:
    """Return (loss, gradient) for labels 0 and 1, where P(1 | x) = sigmoid(weights . x).

    The loss is the mean of -ln P(label | example), plus l2 / 2 times the sum of squared weights.
    """
    # BEGIN SOLUTION
    # Logistic regression: cross-entropy loss with L2 regularisation.
    scores = examples @ weights
    log_total = np.logaddexp(0, scores)
    loss = np.mean(log_total - labels * scores) + l2 / 2 * np.sum(weights**2)
    errors = np.exp(scores - log_total) - labels
    return float(loss), errors @ examples / len(examples) + l2 * weights
    # END SOLUTION


def softmax_loss(weights: Array, examples: Array, labels: Array, l2: float) -> tuple[float, Array]:
    """The same for labels 0, 1, 2 and so on, where P(c | x) is softmax(weights @ x)[c]."""
    # BEGIN SOLUTION
    # Multinomial logistic regression, with the same loss.
    scores = examples @ weights.T
    log_p = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    truth = np.eye(len(weights))[labels]
    loss = -np.sum(truth * log_p) / len(examples) + l2 / 2 * np.sum(weights**2)
    errors = np.exp(log_p) - truth
    return float(loss), errors.T @ examples / len(examples) + l2 * weights
    # END SOLUTION


def descend(
    objective: Objective,
    weights: Array,
    examples: Array,
    labels: Array,
    epochs: int,
    batch_size: int,
    rate: float,
    decay: float,
) -> Array:
    """Run mini-batch gradient descent from `weights`, without shuffling, and return the weights.

    Step t, counted from 0 and never reset, uses the learning rate `rate / (1 + decay * t)`.
    """
    # BEGIN SOLUTION
    # Minibatch gradient descent with a decaying learning rate.
    step = 0
    for _epoch in range(epochs):
        for start in range(0, len(examples), batch_size):
            batch = slice(start, start + batch_size)
            _, gradient = objective(weights, examples[batch], labels[batch])
            weights = weights - rate / (1 + decay * step) * gradient
            step += 1
    return weights
    # END SOLUTION
