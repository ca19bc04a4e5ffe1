"""Hopfield networks and their stochastic form (q6).

A state has +1 or -1 for each unit. The field of unit i is the sum of weights[i][j] * state[j].
"""

import math

import numpy as np

from worlds.learners import Array


def store(patterns: Array) -> Array:
    """Return the Hebbian weights for these patterns, one to a row. No unit is joined to itself."""
    # BEGIN SOLUTION
    # Hebb's rule.
    weights = patterns.T @ patterns
    np.fill_diagonal(weights, 0)
    return np.asarray(weights)
    # END SOLUTION


def energy(weights: Array, state: Array) -> float:
    """Return minus the sum of weights[i][j] * state[i] * state[j], each pair of units once."""
    # BEGIN SOLUTION
    return float(-(state @ weights @ state) / 2)
    # END SOLUTION


def settle(weights: Array, state: Array) -> list[int]:
    """Flip one unit at a time until none opposes its field. Return the units flipped, in order."""
    # BEGIN SOLUTION
    # Asynchronous updates, each of which lowers the energy.
    state, flips = state.copy(), []
    while opposed := np.flatnonzero(state * (weights @ state) < 0).tolist():
        unit = opposed[0]
        state[unit] = -state[unit]
        flips.append(unit)
    return flips
    # END SOLUTION


def on_probability(field: float, temperature: float) -> float:
    """Return the chance that a unit with this field becomes +1. Beware of overflow."""
    # BEGIN SOLUTION
    # The same as 1 / (1 + exp(-2 * field / temperature)), but it cannot overflow.
    return (1 + math.tanh(field / temperature)) / 2
    # END SOLUTION


def anneal(
    weights: Array, state: Array, temperatures: list[float], rng: np.random.Generator
) -> Array:
    """At each temperature in turn, redraw unit 0, then unit 1, and so on. Return the last state."""
    # BEGIN SOLUTION
    # Simulated annealing, with one sweep of Gibbs sampling at each temperature.
    state = state.copy()
    for temperature in temperatures:
        for unit in range(len(state)):
            chance = on_probability(weights[unit] @ state, temperature)
            state[unit] = 1 if rng.random() < chance else -1
    return state
    # END SOLUTION
