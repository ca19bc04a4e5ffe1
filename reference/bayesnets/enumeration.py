"""q5: answering queries by adding up the joint distribution."""

from collections.abc import Sequence

from factors import normalise
from networks import joint_probability

from worlds.bayesnet import Network
from worlds.factor import Assignment, Factor, assignments


def enumerate_query(net: Network, query: Sequence[str], evidence: Assignment) -> Factor:
    """Return P(query | evidence), a factor over the query variables."""
    # BEGIN SOLUTION
    # Inference by enumeration: the sums of the textbook's ENUMERATION-ASK, as one loop.
    unobserved = {x: net.domains[x] for x in net.variables if x not in evidence}
    sums = Factor({x: net.domains[x] for x in query})
    for row in assignments(unobserved):
        sums[row] += joint_probability(net, row | evidence)
    return normalise(sums)
    # END SOLUTION


def most_likely(net: Network, query: Sequence[str], evidence: Assignment) -> Assignment:
    """Return the values of the query variables that are likeliest together, given the evidence."""
    # BEGIN SOLUTION
    posterior = enumerate_query(net, query, evidence)
    return max(assignments(posterior.domains), key=lambda row: posterior[row])
    # END SOLUTION
