"""Support vector machines, from the dual (q7).

Labels are +1 and -1, and both occur. gram[i][j] is the kernel of examples i and j.
"""

import numpy as np

from worlds.learners import Array


def solve_dual(gram: Array, labels: Array, c: float) -> Array:
    """Return alphas from 0 to c, with sum(alphas * labels) = 0, that maximise the dual."""
    # BEGIN SOLUTION
    # Sequential minimal optimisation (SMO), on the maximal violating pair at each step.
    # It works on the signed alphas, called betas, whose sum stays 0.
    low, high = np.minimum(0, c * labels), np.maximum(0, c * labels)
    betas = np.zeros(len(labels))
    while True:
        slopes = labels - gram @ betas
        i = np.where(betas < high, slopes, -np.inf).argmax()
        j = np.where(betas > low, slopes, np.inf).argmin()
        gap = slopes[i] - slopes[j]
        if gap < 1e-6:
            return np.asarray(betas * labels)
        curvature = gram[i, i] + gram[j, j] - 2 * gram[i, j]
        step = min(high[i] - betas[i], betas[j] - low[j])
        if curvature * step > gap:
            step = gap / curvature
        betas[i] += step
        betas[j] -= step
    # END SOLUTION


def intercept(gram: Array, labels: Array, c: float, alphas: Array) -> float:
    """Return an intercept b that goes with these optimal alphas. Where several do, any will do."""
    # BEGIN SOLUTION
    # The Karush-Kuhn-Tucker conditions: each example bounds b from one side or from both.
    # With b = on_margin[i], example i would lie exactly on its margin.
    on_margin = labels - gram @ (alphas * labels)
    may_be_outside, may_be_inside = alphas < 1e-8, alphas > c - 1e-8
    # Raising b moves the positive examples outwards, and the negative ones inwards.
    allows_lower_b = np.where(labels == 1, may_be_inside, may_be_outside)
    allows_higher_b = np.where(labels == 1, may_be_outside, may_be_inside)
    least, most = on_margin[~allows_lower_b].max(), on_margin[~allows_higher_b].min()
    return float(least + most) / 2
    # END SOLUTION


def weight_vector(points: Array, labels: Array, alphas: Array) -> Array:
    """For the linear kernel, return the w with f(x) = w . x + b. `points` has one to a row."""
    # BEGIN SOLUTION
    return np.asarray((alphas * labels) @ points)
    # END SOLUTION
