"""q2 and q3: keeping a belief up to date as readings arrive and time passes."""

from collections.abc import Sequence

import numpy as np

from worlds.hunt import Floats, Moves
from worlds.maze import Cell, manhattan


def reading_likelihood(
    cells: Sequence[Cell], forager: Cell, reading: int, sensor: Floats
) -> Floats:
    """Return, for each of `cells`, the probability of this reading if the chaser is there.

    `sensor[distance, reading]` is P(reading | Manhattan distance). The forager's own cell gets 0.
    """
    # BEGIN SOLUTION
    likelihood = np.zeros(len(cells))
    for i, cell in enumerate(cells):
        if cell != forager:
            likelihood[i] = sensor[manhattan(forager, cell), reading]
    return likelihood
    # END SOLUTION


def observe(belief: Floats, likelihood: Floats) -> Floats | None:
    """Return the belief after a reading, or None if `belief` makes that reading impossible."""
    # BEGIN SOLUTION
    joint = belief * likelihood
    total = float(joint.sum())
    if total == 0:
        return None
    return joint / total
    # END SOLUTION


def elapse(belief: Floats, moves: Moves) -> Floats:
    """Return the belief one step later. `moves[i]` lists (j, probability of going from i to j)."""
    # BEGIN SOLUTION
    later = np.zeros(len(belief))
    for i, options in enumerate(moves):
        for j, probability in options:
            later[j] += belief[i] * probability
    return later
    # END SOLUTION


def forward_matrix(transition: Floats, likelihood: Floats) -> Floats:
    """Return the matrix M for which `M @ belief` is the next belief, before it is normalised."""
    # BEGIN SOLUTION
    return np.diag(likelihood) @ transition.T
    # END SOLUTION


def forward(prior: Floats, transition: Floats, likelihoods: Floats) -> Floats:
    """Return one belief per reading: P(X_t | e_1, ..., e_t) for t = 1, ..., T.

    `prior` is P(X_0), and `likelihoods[t - 1, i]` is P(e_t | X_t = i).
    """
    # BEGIN SOLUTION
    # The forward algorithm: the textbook's FORWARD, once for each reading.
    belief, beliefs = prior, []
    for likelihood in likelihoods:
        belief = likelihood * (belief @ transition)
        belief = belief / belief.sum()
        beliefs.append(belief)
    return np.array(beliefs)
    # END SOLUTION
