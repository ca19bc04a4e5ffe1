"""q7: a particle filter. Particles are an array of states, in any order."""

import numpy as np
from numpy.random import Generator

from worlds.hunt import Floats, Ints


def move(particles: Ints, transition: Floats, rng: Generator) -> Ints:
    """Return the particles one step later. Each moves at random, independently of the others."""
    # BEGIN SOLUTION
    cumulative = transition[particles].cumsum(axis=1)
    draws = rng.random((len(particles), 1))
    return np.asarray((draws < cumulative).argmax(axis=1))
    # END SOLUTION


def weigh(particles: Ints, likelihood: Floats) -> Floats:
    """Return each particle's weight, not normalised: the probability of the reading there."""
    # BEGIN SOLUTION
    return likelihood[particles]
    # END SOLUTION


def resample(particles: Ints, weights: Floats, rng: Generator) -> Ints:
    """Return as many particles, drawn from these in proportion to `weights` (not all zero)."""
    # BEGIN SOLUTION
    # The textbook's WEIGHTED-SAMPLE-WITH-REPLACEMENT.
    return rng.choice(particles, size=len(particles), p=weights / weights.sum())
    # END SOLUTION


def step(particles: Ints, transition: Floats, likelihood: Floats, rng: Generator) -> Ints:
    """Move, weigh and resample.

    If every weight is zero, draw as many new particles, in proportion to `likelihood`.
    """
    # BEGIN SOLUTION
    # The textbook's PARTICLE-FILTERING.
    moved = move(particles, transition, rng)
    weights = weigh(moved, likelihood)
    if not weights.any():
        return rng.choice(len(likelihood), size=len(moved), p=likelihood / likelihood.sum())
    return resample(moved, weights, rng)
    # END SOLUTION


def estimate(particles: Ints, states: int) -> Floats:
    """Return the belief that the particles stand for: the share of them in each of the states."""
    # BEGIN SOLUTION
    return np.bincount(particles, minlength=states) / len(particles)
    # END SOLUTION
