"""Linear regression (q4). weights[0] is the intercept, and `inputs` has no column of ones.

Both functions aim at the least of

    (mean over the examples of (guess - target)²) + penalty * (sum of weights[j]² for j >= 1)
"""

import numpy as np

from worlds.learners import Array, predict


def fit_exactly(inputs: Array, targets: Array, penalty: float) -> Array:
    """Return weights with the least loss, in closed form. Where several tie, any will do."""
    # BEGIN SOLUTION
    # Ridge regression, by the normal equations.
    design = np.column_stack([np.ones(len(inputs)), inputs])
    shrinkage = penalty * np.eye(design.shape[1])
    shrinkage[0, 0] = 0
    left = design.T @ design / len(inputs) + shrinkage
    right = design.T @ targets / len(inputs)
    return np.asarray(np.linalg.lstsq(left, right, rcond=None)[0])
    # END SOLUTION


def fit_by_descent(
    inputs: Array, targets: Array, penalty: float, weights: Array, rate: float, steps: int
) -> Array:
    """Return the weights after `steps` steps of gradient descent, each on all the examples."""
    # BEGIN SOLUTION
    # Batch gradient descent.
    for _ in range(steps):
        errors = predict(weights, inputs) - targets
        slopes = inputs.T @ errors / len(inputs) + penalty * weights[1:]
        gradient = 2 * np.array([errors.mean(), *slopes])
        weights = weights - rate * gradient
    return weights
    # END SOLUTION
