"""q9: likelihood weighting."""

from collections.abc import Sequence
from random import Random

from sampling import pick

from worlds.bayesnet import Network
from worlds.factor import Assignment, Domains, Factor


def weighted_sample(net: Network, evidence: Assignment, rng: Random) -> tuple[Assignment, float]:
    """Return a value for every variable, with the evidence held fixed, and the sample's weight."""
    # BEGIN SOLUTION
    # The textbook's WEIGHTED-SAMPLE.
    sample, weight = dict(evidence), 1.0
    for variable in net.variables:
        if variable in evidence:
            weight *= net.probability(variable, sample)
        else:
            sample[variable] = pick(net.distribution(variable, sample), rng.random())
    return sample, weight
    # END SOLUTION


def weighted_estimate(query: Domains, samples: Sequence[tuple[Assignment, float]]) -> Factor | None:
    """Return the share of the weight in each row of the query; None if there is no weight."""
    # BEGIN SOLUTION
    # The counting in the textbook's LIKELIHOOD-WEIGHTING.
    total = sum(weight for _, weight in samples)
    if total == 0:
        return None
    shares = Factor(query)
    for sample, weight in samples:
        shares[sample] += weight / total
    return shares
    # END SOLUTION
