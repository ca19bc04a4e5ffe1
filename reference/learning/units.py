"""Boolean functions from McCulloch-Pitts units (q5).

A unit is a pair (weights, threshold). It gives 1 if its weighted sum is at least the threshold, and
0 otherwise. A network is a list of layers, each a list of units; the last layer has just one.
"""

from worlds.learners import Network, Unit


def gate(name: str, n: int) -> Unit:
    """Return one unit that computes "and", "or", "nand", "nor" or "majority" of n inputs."""
    # BEGIN SOLUTION
    return {
        "and": ([1] * n, n),
        "or": ([1] * n, 1),
        "nand": ([-1] * n, 1 - n),
        "nor": ([-1] * n, 0),
        "majority": ([1] * n, n // 2 + 1),
    }[name]
    # END SOLUTION


def network_for(n: int, true_rows: list[tuple[int, ...]]) -> Network:
    """Return a network of n inputs that gives 1 on just the listed rows of 0s and 1s."""
    # BEGIN SOLUTION
    # Disjunctive normal form: a conjunction for each true row, then their disjunction.
    detectors = [([1 if bit else -1 for bit in row], sum(row)) for row in true_rows]
    return [detectors, [gate("or", len(detectors))]]
    # END SOLUTION


def parity_network(n: int) -> Network:
    """Return a network of at most 2n + 1 units that gives 1 when an odd number of inputs are 1."""
    # BEGIN SOLUTION
    # Hidden unit c fires when c or more inputs are on, so signs that alternate leave the parity.
    counts = range(1, n + 1)
    at_least = [([1] * n, count) for count in counts]
    alternating = [1 if count % 2 else -1 for count in counts]
    return [at_least, [(alternating, 1)]]
    # END SOLUTION
