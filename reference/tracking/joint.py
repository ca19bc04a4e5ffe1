"""q9: a particle filter for dynamic Bayes nets.

Particles are an array with a row for each particle and a column for each of `dbn.names`.
"""

from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from worlds.dbn import DBN, Node
from worlds.hunt import Floats, Ints


def scatter(dbn: DBN, count: int, rng: Generator) -> Ints:
    """Return `count` independent samples of the state at time 0."""
    # BEGIN SOLUTION
    now: dict[str, Ints] = {}
    for node in dbn.start:
        now[node.name] = draw(rows(node, now, {}), count, rng)
    return np.column_stack([now[name] for name in dbn.names])
    # END SOLUTION


def move(dbn: DBN, particles: Ints, rng: Generator) -> Ints:
    """Return the particles one slice later. Each moves at random, independently of the others."""
    # BEGIN SOLUTION
    before = dict(zip(dbn.names, particles.T))
    now: dict[str, Ints] = {}
    for node in dbn.transition:
        now[node.name] = draw(rows(node, now, before), len(particles), rng)
    return np.column_stack([now[name] for name in dbn.names])
    # END SOLUTION


def weigh(dbn: DBN, particles: Ints, evidence: Mapping[str, int]) -> Floats:
    """Return each particle's weight, not normalised: the probability of the evidence given it."""
    # BEGIN SOLUTION
    now = dict(zip(dbn.names, particles.T))
    weights = np.ones(len(particles))
    for node in dbn.sensors:
        if node.name in evidence:
            weights *= rows(node, now, {})[..., evidence[node.name]]
    return weights
    # END SOLUTION


def step(dbn: DBN, particles: Ints, evidence: Mapping[str, int], rng: Generator) -> Ints:
    """Move, weigh and resample whole particles. If every weight is zero, scatter as many anew."""
    # BEGIN SOLUTION
    # The textbook's PARTICLE-FILTERING.
    moved = move(dbn, particles, rng)
    weights = weigh(dbn, moved, evidence)
    if not weights.any():
        return scatter(dbn, len(moved), rng)
    chosen = rng.choice(len(moved), size=len(moved), p=weights / weights.sum())
    return moved[chosen]
    # END SOLUTION


# BEGIN SOLUTION
def rows(node: Node, now: Mapping[str, Ints], before: Mapping[str, Ints]) -> Floats:
    """For each particle, the row of the node's table that its parents' values pick."""
    values = [now[name] if offset == 0 else before[name] for name, offset in node.parents]
    return node.table[tuple(values)]


def draw(distributions: Floats, count: int, rng: Generator) -> Ints:
    """One value for each particle, from its own row or from a row that all of them share."""
    return np.asarray((rng.random((count, 1)) < distributions.cumsum(axis=-1)).argmax(axis=1))


# END SOLUTION
