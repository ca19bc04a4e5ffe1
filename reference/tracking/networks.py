"""q8: exact inference in dynamic Bayes nets. Read worlds/dbn.py first.

A joint belief is an array of shape `dbn.shape`, with one axis for each of `dbn.names`.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from worlds.dbn import DBN, Node
from worlds.hunt import Floats

Variable = tuple[str, int]  # a name and a time


def unroll(dbn: DBN, steps: int) -> dict[Variable, tuple[list[Variable], Floats]]:
    """Return the ordinary Bayes net for times 0 to `steps`: each variable's parents and table."""
    # BEGIN SOLUTION
    network = {}
    for time in range(steps + 1):
        for node in dbn.start if time == 0 else dbn.transition + dbn.sensors:
            parents = [(name, time + offset) for name, offset in node.parents]
            network[node.name, time] = (parents, node.table)
    return network
    # END SOLUTION


def start_belief(dbn: DBN) -> Floats:
    """Return the joint distribution of the state variables at time 0."""
    # BEGIN SOLUTION
    return sum_product([(node.table, axes(dbn, node)) for node in dbn.start], keep=now(dbn))
    # END SOLUTION


def rollup(dbn: DBN, belief: Floats, evidence: Mapping[str, int]) -> Floats:
    """Return the joint belief one slice later. `evidence` has the sensors that reported in it."""
    # BEGIN SOLUTION
    # Rollup filtering: add a slice, then sum out the one before.
    before = [axis + len(dbn.names) for axis in now(dbn)]
    factors = [(belief, before)]
    for node in dbn.transition:
        factors.append((node.table, axes(dbn, node)))
    for node in dbn.sensors:
        if node.name in evidence:
            factors.append((node.table[..., evidence[node.name]], axes(dbn, node)))
    joint = sum_product(factors, keep=now(dbn))
    return joint / float(joint.sum())
    # END SOLUTION


# BEGIN SOLUTION
def sum_product(factors: list[tuple[Floats, list[int]]], keep: list[int]) -> Floats:
    """Multiply tables whose axes are labelled, and sum out every label that is not kept."""
    operands: list[Any] = [part for factor in factors for part in factor]
    return np.asarray(np.einsum(*operands, keep))


def now(dbn: DBN) -> list[int]:
    """Labels for the axes of the current slice. Those of the slice before come after them."""
    return list(range(len(dbn.names)))


def axes(dbn: DBN, node: Node) -> list[int]:
    """The labels of the state variables in a node's table."""
    labels = [dbn.names.index(name) - offset * len(dbn.names) for name, offset in node.parents]
    return [*labels, dbn.names.index(node.name)] if node.name in dbn.names else labels


# END SOLUTION
