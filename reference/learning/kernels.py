"""Polynomial kernels and Mercer's condition (q8)."""

# BEGIN SOLUTION
import math
from collections import Counter
from itertools import combinations_with_replacement

# END SOLUTION
import numpy as np

from worlds.learners import Array


def polynomial_kernel(x: Array, z: Array, degree: int, offset: float) -> float:
    """Return (x . z + offset) to the power `degree`."""
    # BEGIN SOLUTION
    return float((x @ z + offset) ** degree)
    # END SOLUTION


def feature_map(x: Array, degree: int, offset: float) -> Array:
    """Return features of x whose dot product with those of any z is the polynomial kernel."""
    # BEGIN SOLUTION
    # The multinomial theorem: a feature for each monomial, scaled by the root of its coefficient.
    extended = [*x, math.sqrt(offset)]
    features = []
    for term in combinations_with_replacement(range(len(extended)), degree):
        repeats = math.prod(math.factorial(count) for count in Counter(term).values())
        orders = math.factorial(degree) / repeats
        features.append(math.sqrt(orders) * math.prod(extended[place] for place in term))
    return np.array(features)
    # END SOLUTION


def mercer_witness(gram: Array) -> Array | None:
    """Return a vector v with v . (gram @ v) < 0, or None if the symmetric matrix has none."""
    # BEGIN SOLUTION
    # An eigenvector with a negative eigenvalue shows that the matrix is not positive semidefinite.
    values, vectors = np.linalg.eigh(gram)
    lowest = values.argmin()
    return vectors[:, lowest] if values[lowest] < -1e-6 else None
    # END SOLUTION
