"""q8: prior sampling and rejection sampling."""

from collections.abc import Sequence
from random import Random

from worlds.bayesnet import Network
from worlds.factor import Assignment, Distribution, Domains, Factor


def pick(distribution: Distribution, u: float) -> str:
    """Return the value in whose share of [0, 1) the uniform draw `u` falls."""
    # BEGIN SOLUTION
    # Inverse transform sampling.
    possible = [value for value in distribution if distribution[value] > 0]
    reached = 0.0
    for value in possible:
        reached += distribution[value]
        if u < reached:
            return value
    # Rounding can leave the sum a hair short of 1.
    return possible[-1]
    # END SOLUTION


def prior_sample(net: Network, rng: Random) -> Assignment:
    """Return a value for every variable, drawn from the network's joint distribution."""
    # BEGIN SOLUTION
    # The textbook's PRIOR-SAMPLE.
    sample: Assignment = {}
    for variable in net.variables:
        sample[variable] = pick(net.distribution(variable, sample), rng.random())
    return sample
    # END SOLUTION


def rejection_samples(
    net: Network, evidence: Assignment, attempts: int, rng: Random
) -> list[Assignment]:
    """Make so many attempts at a prior sample, and return those that agree with the evidence."""
    # BEGIN SOLUTION
    # The textbook's REJECTION-SAMPLING, without the counting, which `estimate` does.
    samples = [prior_sample(net, rng) for _ in range(attempts)]
    return [s for s in samples if all(s[x] == value for x, value in evidence.items())]
    # END SOLUTION


def estimate(query: Domains, samples: Sequence[Assignment]) -> Factor | None:
    """Return the share of the samples in each row of the query; None if there are no samples."""
    # BEGIN SOLUTION
    if not samples:
        return None
    shares = Factor(query)
    for sample in samples:
        shares[sample] += 1 / len(samples)
    return shares
    # END SOLUTION
